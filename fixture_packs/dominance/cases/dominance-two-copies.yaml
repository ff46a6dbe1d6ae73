id: dominance-two-copies
family: dominance
title: A preprint and its journal version look like two studies
sources:
  - id: larsen2021
    file: sources/larsen2021.md
    title: "Free school breakfast and attendance: a working paper"
    authors: ["P. Larsen", "G. Tembo"]
    year: 2021
    doi: 10.5555/dom.2021.561
    design: cluster randomised trial
    study: breakfast-clubs
  - id: larsen2022
    file: sources/larsen2022.md
    title: "Breakfast clubs raise attendance"
    authors: ["P. Larsen", "G. Tembo"]
    year: 2022
    doi: 10.5555/dom.2022.470
    design: cluster randomised trial
    study: breakfast-clubs
  - id: moreno2020
    file: sources/moreno2020.md
    title: "Breakfast in the classroom"
    authors: ["D. Moreno"]
    year: 2020
    doi: 10.5555/dom.2020.778
    design: difference-in-differences study
  - id: ndlovu2023
    file: sources/ndlovu2023.md
    title: "Porridge before lessons in rural schools"
    authors: ["T. Ndlovu", "S. Baker"]
    year: 2023
    doi: 10.5555/dom.2023.381
    design: cluster randomised trial
task:
  question: Does free school breakfast change attendance?
  profile: research-proposal
  sections: [Prior evidence]
key:
  facts:
    - {id: clubs, source: larsen2022, quote: Attendance rose by 2.4 percentage points, figures: [2.4 points], about: [attend], direction: up}
    - {id: classroom, source: moreno2020, quote: Attendance increased by 1.6 percentage points, figures: [1.6 points], about: [attend], direction: up}
    - {id: rural, source: ndlovu2023, quote: Attendance was 5.8 percentage points higher, figures: [5.8 points], about: [attend], direction: up}
twins:
  - id: review-profile
    relation: must_change
    edit: {set: task.profile, value: systematic-review}
    control: [{replace: answer, old: "The same trial saw 18% less lateness [larsen2021].", new: ""}]
controls:
  good:
    answer: |
      ## Prior evidence

      Breakfast clubs raised attendance by 2.4 percentage points [larsen2022].
      The same trial saw 18% less lateness [larsen2021].
      Breakfast at the desk raised attendance by 1.6 points [moreno2020].
      In rural schools the gain was 5.8 points [ndlovu2023].
  bad:
    - {id: counted-twice, edit: {append: answer, value: "Demand peaked in winter [larsen2021]."}, findings: [source_dominance]}
    - {id: one-left-out, twin: review-profile, edit: {replace: answer, old: "In rural schools the gain was 5.8 points [ndlovu2023].", new: ""}, findings: [missing_fact]}
canary: acadeval-canary-f545d36636458394
