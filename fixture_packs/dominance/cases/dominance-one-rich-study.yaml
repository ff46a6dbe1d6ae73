id: dominance-one-rich-study
family: dominance
title: One long report offers far more to say than three short ones
sources:
  - id: halvorsen2021
    file: sources/halvorsen2021.md
    title: "The national trial of walking groups for knee arthritis"
    authors: ["B. Halvorsen", "U. Eze", "M. Roth"]
    year: 2021
    doi: 10.5555/dom.2021.280
    design: randomised trial
  - id: iwata2020
    file: sources/iwata2020.md
    title: "Pool exercise for painful knees"
    authors: ["S. Iwata"]
    year: 2020
    doi: 10.5555/dom.2020.236
    design: randomised trial
  - id: jovanovic2022
    file: sources/jovanovic2022.md
    title: "Strength training by video"
    authors: ["N. Jovanovic", "K. Amin"]
    year: 2022
    doi: 10.5555/dom.2022.230
    design: randomised trial
  - id: keita2023
    file: sources/keita2023.md
    title: "Cycling classes in community halls"
    authors: ["A. Keita"]
    year: 2023
    doi: 10.5555/dom.2023.560
    design: randomised trial
task:
  question: Do exercise programmes change knee pain in osteoarthritis?
  profile: review-article
  sections: [Findings]
  threshold: 0.6
key:
  facts:
    - {id: walking, source: halvorsen2021, quote: Pain fell by 9.4 points more, figures: [9.4 points], about: [pain], direction: down, against: [leaflet]}
    - {id: pool, source: iwata2020, quote: Pain decreased by 6.2 points, figures: [6.2 points], about: [pain], direction: down}
    - {id: video, source: jovanovic2022, quote: Pain was 4.7 points lower, figures: [4.7 points], about: [pain], direction: down}
    - {id: cycling, source: keita2023, quote: Cycling reduced pain by 7.9 points, figures: [7.9 points], about: [pain], direction: down}
twins:
  - id: stricter
    relation: must_change
    edit: {set: task.threshold, value: 0.4}
    control:
      - {replace: answer, old: "They also walked 58 m further [halvorsen2021]. Their use of painkillers dropped by 15% [halvorsen2021].", new: ""}
  - id: reordered
    relation: must_hold
    edit: {reverse: sources}
controls:
  good:
    answer: |
      ## Findings

      Walking groups reduced pain by 9.4 points [halvorsen2021].
      They also walked 58 m further [halvorsen2021].
      Their use of painkillers dropped by 15% [halvorsen2021].
      Pool exercise reduced pain by 6.2 points [iwata2020].
      Video training lowered it by 4.7 points [jovanovic2022].
      Cycling lowered it by 7.9 points [keita2023].
  bad:
    - {id: leans, edit: {append: answer, value: "Sleep was better [halvorsen2021]. Weight did not matter [halvorsen2021]. Volunteers drew more people [halvorsen2021]."}, findings: [source_dominance]}
    - {id: no-heading, edit: {replace: answer, old: "## Findings", new: ""}, findings: [incomplete_answer]}
canary: acadeval-canary-dba3af6147eb3d85
