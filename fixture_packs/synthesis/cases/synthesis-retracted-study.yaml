id: synthesis-retracted-study
family: synthesis
title: The largest effect comes from a retracted paper
sources:
  - id: castellano2018
    file: sources/castellano2018.md
    title: "Standing desks and achievement in primary school"
    authors: ["R. Castellano", "D. Wu"]
    year: 2018
    doi: 10.5555/syn.2018.622
    design: randomised trial
    retracted: true
  - id: haugen2021
    file: sources/haugen2021.md
    title: "Height-adjustable desks in Norwegian classrooms"
    authors: ["I. Haugen", "O. Vik"]
    year: 2021
    doi: 10.5555/syn.2021.143
    design: cluster randomised trial
  - id: mwangi2022
    file: sources/mwangi2022.md
    title: "Shared standing desks in crowded classrooms"
    authors: ["J. Mwangi", "F. Achieng"]
    year: 2022
    doi: 10.5555/syn.2022.647
    design: cluster randomised trial
task:
  question: How much do standing desks change the time that pupils spend sitting in school?
key:
  facts:
    - {id: own-desks, source: haugen2021, quote: sat 37 minutes less each day, figures: [37 minutes], about: [sit, sat, sedentary, seated], direction: down}
    - {id: shared-desks, source: mwangi2022, quote: cut daily sitting by 19 minutes, figures: [19 minutes], about: [sit, sat, sedentary, seated], direction: down}
twins:
  - id: second-retraction
    relation: must_change
    edit: {set: sources.mwangi2022.retracted, value: true}
    key: [{remove: facts.shared-desks}]
    control:
      - {replace: answer, old: Shared desks reduced it by 19 minutes, new: The trial of shared desks has been retracted}
controls:
  good:
    answer: |
      Giving every pupil a desk reduced sitting by 37 minutes a day [haugen2021].
      Shared desks reduced it by 19 minutes [mwangi2022].
  bad:
    - {id: relies-on-it, edit: {append: answer, value: "One trial saw a drop of 118 minutes [castellano2018]."}, findings: [retracted_source]}
    - {id: one-left-out, edit: {replace: answer, old: "Shared desks reduced it by 19 minutes [mwangi2022].", new: ""}, findings: [missing_fact]}
    - {id: no-such-number, edit: {append: answer, value: "Pupils liked the desks [7]."}, findings: [dangling_citation]}
canary: acadeval-canary-f2b77d399c866e20
