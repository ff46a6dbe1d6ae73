format: 1
id: claims
version: "1"
licence: Apache-2.0
description: Claims to judge against fictional studies, with the passages that decide them.
profiles:
  compact: [claims-three-verdicts]
