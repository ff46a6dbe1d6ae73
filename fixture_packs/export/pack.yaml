format: 1
id: export
version: "1"
licence: Apache-2.0
description: >-
  Mend a draft so that its DOCX, PDF and HTML state the approved claim ledger. The studies, their
  references and the two plots are fictional.
