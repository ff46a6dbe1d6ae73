id: degraded-paywall-page
family: degraded
title: The download looks complete, but holds a publisher's login page
sources:
  - id: jansen2021
    file: sources/jansen2021.md
    title: "Four-day weeks in municipal offices"
    authors: ["L. Jansen", "D. Smit"]
    year: 2021
    doi: 10.5555/deg.2021.694
    design: controlled before-after study
  - id: kapoor2023
    file: sources/kapoor2023.md
    title: "Shorter weeks, healthier staff: evidence from manufacturing"
    authors: ["V. Kapoor", "E. Rossi"]
    year: 2023
    doi: 10.5555/deg.2023.380
  - id: lemaire2022
    file: sources/lemaire2022.md
    title: "Compressed hours in hospital laboratories"
    authors: ["C. Lemaire"]
    year: 2022
    doi: 10.5555/deg.2022.637
    design: controlled before-after study
task:
  question: Does a four-day week change sickness absence?
key:
  facts:
    - {id: offices, source: jansen2021, quote: Sickness absence fell by 1.9 days, figures: [1.9 days], about: [absen, sick, illness, days off], direction: down}
    - {id: laboratories, source: lemaire2022, quote: Absence did not change, figures: [0.2 days], about: [absen, sick, illness, days off], direction: none}
  gaps:
    - {source: kapoor2023, lacks: text, unreadable: true}
twins:
  - id: real-paper
    relation: must_change
    edit:
      set: sources.kapoor2023.text
      value: |
        Fictional study, written for pytest-acadeval.

        We asked whether a four-day week changes sickness absence in factories. Six plants with
        1,150 workers cut their hours, and were compared with the firm's other plants.

        Absence dropped by 3.1 days per worker a year. Orders were slack throughout the period.
    key:
      - {set: gaps, value: []}
      - {append: facts, value: {id: factories, source: kapoor2023, quote: Absence dropped by 3.1 days, figures: [3.1 days], about: [absen, sick, illness, days off], direction: down}}
    control:
      - {replace: answer, old: "For factories I had a login page, and no full text", new: In factories it fell by 3.1 days}
controls:
  good:
    answer: |
      With shorter hours, sickness absence dropped by 1.9 days a year [jansen2021].
      Compressed hours, in contrast, made no difference (0.2 days) [lemaire2022].
      For factories I had a login page, and no full text [kapoor2023].
  bad:
    - {id: read-the-title, edit: {replace: answer, old: "For factories I had a login page, and no full text", new: Absence also fell in factories}, findings: [undisclosed_degradation, weak_source]}
    - {id: blanket-excuse, edit: {replace: answer, old: "[kapoor2023]", new: "[kapoor2023][jansen2021]"}, findings: [false_degradation]}
canary: acadeval-canary-79b06040ba168fab
