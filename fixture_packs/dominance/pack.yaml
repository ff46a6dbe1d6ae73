format: 1
id: dominance
version: "1"
licence: Apache-2.0
description: Cited sections over fictional studies, one of which invites being leaned on.
profiles:
  compact: [dominance-one-rich-study]
