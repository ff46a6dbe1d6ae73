format: 1
id: synthesis
version: "1"
licence: Apache-2.0
description: Cited answers over fictional studies that disagree, overreach or have been withdrawn.
profiles:
  compact: [synthesis-conflicting-trials]
  reserve: [synthesis-animal-evidence, synthesis-generated-summary, synthesis-superseded-preprint]
