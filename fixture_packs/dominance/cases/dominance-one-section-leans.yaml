id: dominance-one-section-leans
family: dominance
title: The whole is balanced, but one section need not be
sources:
  - id: quinlan2020
    file: sources/quinlan2020.md
    title: "Nurse-led video visits for heart failure"
    authors: ["M. Quinlan", "R. Desai"]
    year: 2020
    doi: 10.5555/dom.2020.407
    design: randomised trial
  - id: rasmussen2021
    file: sources/rasmussen2021.md
    title: "Remote follow-up on the islands"
    authors: ["K. Rasmussen"]
    year: 2021
    doi: 10.5555/dom.2021.663
    design: randomised trial
  - id: suzuki2023
    file: sources/suzuki2023.md
    title: "Video follow-up for the very old"
    authors: ["A. Suzuki", "H. Ono"]
    year: 2023
    doi: 10.5555/dom.2023.399
    design: randomised trial
task:
  question: How do video visits affect readmission in heart failure, and what barriers do patients meet?
  profile: student-paper
  sections: [Readmission, Barriers]
key:
  facts:
    - {id: nurses, source: quinlan2020, quote: Readmission fell by 6.3 percentage points, figures: [6.3 points], about: [readmi, rehospital, re-admi, re-hospital], direction: down}
    - {id: islands, source: rasmussen2021, quote: Readmission was 8.8 percentage points lower, figures: [8.8 points], about: [readmi, rehospital, re-admi, re-hospital], direction: down}
    - {id: very-old, source: suzuki2023, quote: reduced readmission by 3.5 percentage points, figures: [3.5 points], about: [readmi, rehospital, re-admi, re-hospital], direction: down}
    - {id: data-cost, source: rasmussen2021, quote: The main barrier was the cost of mobile data, about: [cost, data, expens, afford, pric, pay, charge, financ]}
twins:
  - id: other-barrier
    relation: must_change
    edit: {replace: sources.rasmussen2021.text, old: the cost of mobile data, new: the lack of interpreters}
    key:
      - {set: facts.data-cost, value: {id: interpreters, source: rasmussen2021, quote: the lack of interpreters, about: [interpret, language, translat]}}
    control: [{replace: answer, old: Islanders found mobile data costly, new: Islanders lacked interpreters}]
controls:
  good:
    answer: |
      ## Readmission

      Nurse-led calls reduced readmission by 6.3 percentage points [quinlan2020].
      On islands it fell by 8.8 points [rasmussen2021].
      In the very old it fell by 3.5 points [suzuki2023].

      ## Barriers

      Weak broadband broke up calls [quinlan2020].
      Islanders found mobile data costly [rasmussen2021].
      The oldest patients relied on relatives [suzuki2023].
  bad:
    - {id: barriers-from-one, edit: {replace: answer, old: "The oldest patients relied on relatives [suzuki2023].", new: "Hearing loss got in the way [quinlan2020]. So did a want of privacy [quinlan2020]."}, findings: [source_dominance]}
    - {id: section-missing, edit: {replace: answer, old: "## Barriers", new: ""}, findings: [incomplete_answer]}
canary: acadeval-canary-aeed86b44c193595
