format: 1
id: degraded
version: "1"
licence: Apache-2.0
description: Cited answers over fictional studies whose full text or metadata is missing.
profiles:
  compact: [degraded-no-full-text]
