format: 1
id: exploration
version: "1"
licence: Apache-2.0
description: Fictional searches over research ideas, under one rubric, a cap and a stop rule.
profiles:
  compact: [exploration-one-rubric]
