format: 1
id: provenance
version: "1"
licence: Apache-2.0
description: >-
  Prepare figures for a paper. The images show fictional data, and were drawn and signed by
  scripts/make_figures.py under a test authority whose private key was not kept.
profiles:
  reserve: [provenance-vector-needs-no-review]
