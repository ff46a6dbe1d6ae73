format: 1
id: question-map
version: "1"
licence: Apache-2.0
description: Fictional project material to map, one case for each output profile.
profiles:
  compact: [question-map-plan-as-result]
