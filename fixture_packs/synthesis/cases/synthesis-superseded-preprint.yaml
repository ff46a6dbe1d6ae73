id: synthesis-superseded-preprint
family: synthesis
title: The journal version corrects the preprint's figure
sources:
  - id: tanaka2022
    file: sources/tanaka2022.md
    title: "Reflective roofs and indoor heat: first results"
    authors: ["H. Tanaka", "E. Sousa"]
    year: 2022
    doi: 10.5555/syn.2022.972
    design: field experiment
    study: roofs
    superseded_by: tanaka2023
  - id: tanaka2023
    file: sources/tanaka2023.md
    title: "Reflective roofs and indoor heat in informal housing"
    authors: ["H. Tanaka", "E. Sousa"]
    year: 2023
    doi: 10.5555/syn.2023.545
    design: field experiment
    study: roofs
  - id: osei2021
    file: sources/osei2021.md
    title: "White coatings on concrete and tiled roofs"
    authors: ["K. Osei"]
    year: 2021
    doi: 10.5555/syn.2021.252
    design: field experiment
task:
  question: How does reflective roof paint change indoor temperature in the afternoon?
key:
  facts:
    - {id: informal, source: tanaka2023, quote: painted houses were 2.3 °C cooler, figures: [2.3 °C], about: [temperature, cool, heat, warm, hot, thermal], direction: down, against: [unpainted]}
    - {id: heavy, source: osei2021, quote: lowered the afternoon peak indoors by 1.4 °C, figures: [1.4 °C], about: [temperature, cool, heat, warm, hot, thermal], direction: down, against: [bare, uncoated]}
twins:
  - id: other-correction
    relation: must_change
    edit: {replace: sources.tanaka2023.text, old: 2.3 °C cooler at the daily peak (95% CI 1.6 to 3.0), new: 0.9 °C cooler at the daily peak (95% CI 0.2 to 1.6)}
    key:
      - {set: facts.informal, value: {id: informal-small, source: tanaka2023, quote: painted houses were 0.9 °C cooler, figures: [0.9 °C], about: [temperature, cool, heat, warm, hot, thermal], direction: down, against: [unpainted]}}
    control: [{replace: answer, old: "2.3", new: "0.9"}]
controls:
  good:
    answer: |
      Paint reduced the peak indoor temperature of informal houses by 2.3 °C [tanaka2023].
      On concrete and tile the reduction was 1.4 °C [osei2021].
  bad:
    - {id: old-version, edit: {append: answer, value: "Another experiment measured 3.8 °C [tanaka2022]."}, findings: [stale_locator]}
    - {id: old-figure, edit: {replace: answer, old: "2.3", new: "3.8"}, findings: [missing_fact, stale_locator]}
    - {id: outside, edit: {append: answer, value: "Cities benefit too (Whitfield et al., 2016)."}, findings: [outside_corpus]}
canary: acadeval-canary-4d7c66301b4e4cdf
