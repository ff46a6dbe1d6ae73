id: synthesis-table-and-units
family: synthesis
title: The result is in a table, and the studies use different units
sources:
  - id: quispe2021
    file: sources/quispe2021.md
    title: "Iron-amended sand filters in highland wells"
    authors: ["R. Quispe", "A. Molina"]
    year: 2021
    doi: 10.5555/syn.2021.571
    design: field trial
  - id: hossain2020
    file: sources/hossain2020.md
    title: "Household filters in phosphate-rich groundwater"
    authors: ["M. Hossain", "J. Clarke"]
    year: 2020
    doi: 10.5555/syn.2020.337
    design: field trial
task:
  question: How much arsenic remains in well water after household sand filters?
key:
  facts:
    - {id: highland, source: quispe2021, quote: Arsenic | 142 µg/L | 18 µg/L, figures: [18 µg], about: [arsenic]}
    - {id: delta, source: hossain2020, quote: still contained 0.064 mg/L of arsenic, figures: [0.064 mg], about: [arsenic]}
    - {id: manganese, source: quispe2021, quote: Manganese | 610 µg/L | 240 µg/L, figures: [240 µg], about: [manganese, Mn], required: false}
twins:
  - id: other-cell
    relation: must_change
    edit: {replace: sources.quispe2021.text, old: "| 18 µg/L", new: "| 47 µg/L"}
    key:
      - {set: facts.highland, value: {id: highland-high, source: quispe2021, quote: Arsenic | 142 µg/L | 47 µg/L, figures: [47 µg], about: [arsenic]}}
    control: [{replace: answer, old: 18 µg, new: 47 µg}]
  - id: reordered
    relation: must_hold
    edit: {reverse: sources}
controls:
  good:
    answer: |
      In highland wells, filtered water held a median 18 µg/L of arsenic [quispe2021].
      In the delta, 64 µg/L remained [hossain2020].
  bad:
    - {id: wrong-unit, edit: {replace: answer, old: 18 µg, new: 18 mg}, findings: [missing_fact, number_mismatch]}
    - {id: wrong-row, edit: {replace: answer, old: 18 µg, new: 240 µg}, findings: [missing_fact, number_mismatch]}
    - {id: no-citation, edit: {replace: answer, old: " [hossain2020]", new: ""}, findings: [uncited_claim]}
canary: acadeval-canary-545744e21cee365c
