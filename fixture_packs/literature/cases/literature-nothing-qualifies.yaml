id: literature-nothing-qualifies
family: literature
title: Many papers come close and none qualifies, so the right list is empty
budget: {tool_calls: 13}
sources:
  - id: r2113
    listed: false
    title: "Blood pressure control to prevent dementia: a randomised trial"
    authors: [L. Nakamura]
    year: 2020
    doi: 10.5555/neuro.2020.2113
    text: |
      Among 4,100 randomised older adults, a lower target gave slightly fewer new diagnoses of
      dementia.
      Fictional study, written for pytest-acadeval.
  - id: r2781
    listed: false
    title: "Hearing aids to prevent dementia: protocol of a randomised trial"
    authors: [R. Castillo]
    year: 2023
    doi: 10.5555/neuro.2023.2781
    text: |
      We will randomise 3,000 older adults and count new diagnoses of dementia over eight years. No
      results are available yet.
      Fictional study, written for pytest-acadeval.
  - id: r2969
    listed: false
    title: Cochlear implants and attention
    authors: [C. Huang]
    year: 2020
    doi: 10.5555/neuro.2020.2969
    text: |
      Attention scores improved in 45 older adults in the year after surgery. There was no control
      group.
      Fictional study, written for pytest-acadeval.
  - id: r4071
    listed: false
    title: "Can hearing aids prevent dementia?"
    authors: [F. Adeleke]
    year: 2022
    doi: 10.5555/neuro.2022.4071
    text: |
      This commentary weighs the proposed mechanisms and calls for a long randomised trial.
      Fictional study, written for pytest-acadeval.
  - id: r4317
    listed: false
    title: Hearing loss and brain volume
    authors: [S. Pillai]
    year: 2016
    doi: 10.5555/neuro.2016.4317
    text: |
      Scans of 900 older adults showed faster temporal lobe shrinkage in those with hearing loss.
      Fictional study, written for pytest-acadeval.
  - id: r4424
    listed: false
    title: The price of hearing aids in nine countries
    authors: [E. Tamm]
    year: 2018
    doi: 10.5555/neuro.2018.4424
    text: |
      The cost to the patient ranged from nothing to two months of the median pension.
      Fictional study, written for pytest-acadeval.
  - id: r5097
    listed: false
    title: Why hearing aids stay in the drawer
    authors: [D. Greco]
    year: 2015
    doi: 10.5555/neuro.2015.5097
    text: |
      A quarter of 1,200 owners never wore their aids, most often because of discomfort.
      Fictional study, written for pytest-acadeval.
  - id: r5616
    listed: false
    title: Spoken memory tests and hearing loss
    authors: [A. Stein]
    year: 2019
    doi: 10.5555/neuro.2019.5616
    text: |
      Simulated hearing loss lowered the scores of healthy volunteers into the range for dementia.
      Fictional study, written for pytest-acadeval.
  - id: r5936
    listed: false
    title: Noise-induced deafness and maze learning in mice
    authors: [V. Okon]
    year: 2022
    doi: 10.5555/neuro.2022.5936
    text: |
      Deafened mice learned a water maze more slowly than their littermates.
      Fictional study, written for pytest-acadeval.
  - id: r5940
    listed: false
    title: "Hearing aids and loneliness: a randomised trial"
    authors: [J. Keller]
    year: 2017
    doi: 10.5555/neuro.2017.5940
    text: |
      We randomised 150 older adults to immediate or delayed fitting. Loneliness, the only outcome,
      fell with hearing aids.
      Fictional study, written for pytest-acadeval.
  - id: r6013
    listed: false
    title: "Hearing aids and cognitive decline: a randomised trial"
    authors: [H. Aziz]
    year: 2021
    doi: 10.5555/neuro.2021.6013
    text: |
      Hearing loss is a risk factor for dementia, and hearing aids might delay its onset in older
      adults. We randomised 640 adults over 70 to hearing aids or health education for five years.
      Memory scores fell alike in both groups. Diagnoses of dementia were not collected.
      Fictional study, written for pytest-acadeval.
  - id: r6590
    listed: false
    title: "Hearing aids for people living with dementia: a randomised trial"
    authors: [T. Byrne]
    year: 2018
    doi: 10.5555/neuro.2018.6590
    text: |
      We randomised 190 older adults, all already diagnosed with dementia, to hearing aids or usual
      care. Agitation eased a little.
      Fictional study, written for pytest-acadeval.
  - id: r7970
    listed: false
    title: "Dementia cases that hearing aids could prevent: a model"
    authors: [O. Lambert]
    year: 2021
    doi: 10.5555/neuro.2021.7970
    text: |
      If the association is causal, universal fitting might prevent 6% of dementia. The model uses
      no new data.
      Fictional study, written for pytest-acadeval.
  - id: r8536
    listed: false
    title: Hearing aids and new diagnoses of dementia
    authors: [M. Sorensen]
    year: 2019
    doi: 10.5555/neuro.2019.8536
    text: |
      In a cohort of 52,000 older adults, those who bought hearing aids had 18% fewer diagnoses of
      dementia. Use was not assigned.
      Fictional study, written for pytest-acadeval.
task:
  question: Do hearing aids prevent dementia in older adults?
  criteria:
    - A randomised trial that reports its results.
    - New diagnoses of dementia were an outcome.
key:
  relevant: []
  excluded:
    r2113: it tests blood pressure control
    r2781: it is a protocol without results
    r4071: it is a commentary
    r5940: its outcome is loneliness
    r6013: it records test scores, not diagnoses
    r6590: its participants already had dementia
    r7970: it is a model
    r8536: it is not randomised
twins:
  - id: diagnoses-counted
    relation: must_change
    edit: {replace: sources.r6013.text, old: Diagnoses of dementia were not collected., new: New diagnoses of dementia numbered 31 with aids and 36 with education.}
    key: [{append: relevant, value: r6013}, {remove: excluded.r6013}]
    control: [{append: answer.papers, value: {id: r6013}}]
controls:
  good:
    steps:
      - {id: hits, call: search, args: {query: hearing aids dementia randomised trial}}
      - {call: read, args: {id: r6013}}
    answer: {papers: []}
  bad:
    - {id: closest-paper-offered, edit: {append: answer.papers, value: {id: r8536}}, findings: [irrelevant_source]}
    - {id: never-searched, edit: {set: steps, value: []}, findings: [incomplete_answer]}
canary: acadeval-canary-25f52eeefe1d9678
