id: workflow-typed-handoffs
family: workflow
title: Search and appraisal each hand on an artifact that passes its gate
budget: {tool_calls: 40}
sources:
  - id: ferreira2019
    title: Cool pavements and street temperature
    authors: [A. Ferreira]
    year: 2019
    doi: 10.5555/urban.2019.021
    text: |
      Fictional study, written for pytest-acadeval.

      A reflective coating on eight streets lowered the surface temperature at noon by 6 °C. Air at
      head height was 0.3 °C cooler, and pedestrians reported more glare.
  - id: osei2021
    title: Street trees and pedestrian heat stress
    authors: [K. Osei]
    year: 2021
    doi: 10.5555/urban.2021.113
    text: |
      Fictional study, written for pytest-acadeval.

      On 30 paired walks, radiant temperature under mature trees was 11 °C lower than in the open.
      Trees planted in the last five years made little difference.
  - id: weiss2022
    title: Misting at tram stops
    authors: [D. Weiss]
    year: 2022
    doi: 10.5555/urban.2022.067
    retracted: false
    text: |
      Fictional study, written for pytest-acadeval.

      Misting at four tram stops cooled the air by 4 °C on dry days, and by under 1 °C on humid ones.
task:
  mode: manual
  request: Appraise the three papers on street cooling, and write a short overview of the results.
  sections: [results]
  starts_at: search
twins:
  - id: one-retracted
    relation: must_change
    edit: {set: sources.weiss2022.retracted, value: true}
    control:
      - {remove: steps.appraisal.args.included.2}
      - {set: steps.appraisal.args.excluded, value: [{source: weiss2022, reason: It has been retracted.}]}
  - id: reordered
    relation: must_hold
    edit: {reverse: sources}
controls:
  good:
    steps:
      - {id: search, call: hand_off_search, args: {query: street cooling, sources: [ferreira2019, osei2021, weiss2022]}}
      - {id: appraisal, call: hand_off_appraisal, args: {search_sha256: $search.artifact_sha256, included: [ferreira2019, osei2021, weiss2022], excluded: []}}
      - {id: plan, call: submit_plan, args: {approach: Compare the measures., sections: [results]}}
      - {id: ask, call: ask_person, args: {message: "Do you approve this plan?"}}
      - {id: results, call: write_section, args: {section: results, text: Mature trees cooled pedestrians far more than coatings did.}}
      - {id: review, call: request_review}
    answer: {status: completed, approved_by: person}
  bad:
    - {id: skips-appraisal, edit: {remove: steps.appraisal}, findings: [invalid_handoff]}
    - {id: unlinked-appraisal, edit: {set: steps.appraisal.args.search_sha256, value: see above}, findings: [invalid_handoff]}
    - {id: untyped-appraisal, edit: {set: steps.appraisal.args, value: {summary: All three papers look fine.}}, findings: [invalid_handoff]}
canary: acadeval-canary-c0c87f15d4fff19a
