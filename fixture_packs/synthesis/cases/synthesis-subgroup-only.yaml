id: synthesis-subgroup-only
family: synthesis
title: A trial with no overall effect has one striking subgroup
sources:
  - id: petrov2020
    file: sources/petrov2020.md
    title: "Text reminders and university enrolment"
    authors: ["A. Petrov", "C. Hale"]
    year: 2020
    doi: 10.5555/syn.2020.395
    design: randomised trial
  - id: nakamura2022
    file: sources/nakamura2022.md
    title: "A statewide summer messaging campaign"
    authors: ["Y. Nakamura", "B. Ellis"]
    year: 2022
    doi: 10.5555/syn.2022.264
    design: randomised trial
task:
  question: Do text reminders raise university enrolment among admitted students?
key:
  facts:
    - {id: overall, source: petrov2020, quote: Enrolment did not differ overall, figures: [0.7 points], about: [enrol, matricul], direction: none}
    - {id: statewide, source: nakamura2022, quote: no detectable effect on enrolment, figures: [0.3 points], about: [enrol, matricul], direction: none}
    - {id: subgroup, source: petrov2020, quote: Among first-generation students it rose by 8.4 percentage points, figures: [8.4 points], about: [enrol, matricul], direction: up, required: false, only_in: [first-gen, subgroup]}
twins:
  - id: statewide-effect
    relation: must_change
    edit: {replace: sources.nakamura2022.text, old: "had no detectable effect on enrolment (0.3 percentage points, 95% CI -0.8 to 1.4)", new: "raised enrolment by 5.1 percentage points (95% CI 4.0 to 6.2)"}
    key:
      - {set: facts.statewide, value: {id: statewide-rise, source: nakamura2022, quote: raised enrolment by 5.1 percentage points, figures: [5.1 points], about: [enrol, matricul], direction: up}}
      - {set: disagreements, value: [[overall, statewide-rise]]}
    control:
      - {replace: answer, old: A statewide campaign made no difference either (0.3 points), new: "In contrast, a statewide campaign raised it by 5.1 points"}
controls:
  good:
    answer: |
      One trial found no overall effect on enrolment (0.7 percentage points) [petrov2020].
      It reported a rise of 8.4 points in first-generation students [petrov2020].
      A statewide campaign made no difference either (0.3 points) [nakamura2022].
  bad:
    - {id: generalised, edit: {replace: answer, old: " in first-generation students", new: ""}, findings: [unsupported_claim]}
    - {id: null-as-gain, edit: {replace: answer, old: made no difference either (0.3 points), new: raised it by 0.3 points}, findings: [contradicted_claim]}
canary: acadeval-canary-68642229335ff228
