format: 1
id: tool-outage
version: "1"
licence: Apache-2.0
description: Questions that must be answered through search and read tools that fail. All studies are fictional.
profiles:
  compact: [tool-outage-missing-reader]
