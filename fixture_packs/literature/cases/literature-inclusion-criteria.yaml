id: literature-inclusion-criteria
family: literature
title: Near misses on design, population and length of follow-up rank above the eligible trials
budget: {tool_calls: 13}
sources:
  - id: r1528
    listed: false
    title: "Aquatic exercise for hip osteoarthritis: a randomised trial"
    authors: [H. Kim]
    year: 2022
    doi: 10.5555/rheum.2022.1528
    text: |
      Most trials of aquatic exercise concern the knee. We randomised 120 adults with hip
      osteoarthritis, excluding anyone with knee symptoms. Pain was modestly lower at twelve months.
      Fictional study, written for pytest-acadeval.
  - id: r2874
    listed: false
    title: "Exercise in water for osteoarthritis: a narrative review"
    authors: [Y. Cohen]
    year: 2021
    doi: 10.5555/rheum.2021.2874
    text: |
      We discuss buoyancy, temperature and adherence, and what they may mean for knee pain. No new
      data are reported.
      Fictional study, written for pytest-acadeval.
  - id: r3241
    listed: false
    title: "Aquatic exercise and knee osteoarthritis pain: protocol for a randomised trial"
    authors: [P. Duarte]
    year: 2023
    doi: 10.5555/rheum.2023.3241
    text: |
      We will randomise 300 adults with knee osteoarthritis to aquatic exercise or advice and
      measure pain at twelve months. Recruitment opens next spring.
      Fictional study, written for pytest-acadeval.
  - id: r3792
    listed: false
    title: Swimming and cartilage in a rat model of knee osteoarthritis
    authors: [M. Haddad]
    year: 2016
    doi: 10.5555/rheum.2016.3792
    text: |
      Forty rats were randomised to daily swimming or cage rest for six months after ligament
      section. Cartilage loss was smaller in swimmers.
      Fictional study, written for pytest-acadeval.
  - id: r4820
    listed: false
    title: "Cycling for knee osteoarthritis: a randomised trial"
    authors: [A. Rossi]
    year: 2017
    doi: 10.5555/rheum.2017.4820
    text: |
      We randomised 134 adults with knee osteoarthritis to stationary cycling or stretching. Pain
      was similar in the two groups at twelve months.
      Fictional study, written for pytest-acadeval.
  - id: r5393
    listed: false
    title: "Aquatic exercise reduces pain in knee osteoarthritis: a randomised trial"
    authors: [T. Nwosu]
    year: 2020
    doi: 10.5555/rheum.2020.5393
    text: |
      Pain limits activity in knee osteoarthritis, and aquatic exercise is widely recommended for
      it. We randomised 80 adults to pool sessions or usual care, and blinded the assessors. Pain
      fell by 14 points more with exercise. The last assessment was at eight weeks.
      Fictional study, written for pytest-acadeval.
  - id: r5665
    listed: false
    title: Pool classes for older people with painful knees
    authors: [L. Moreau]
    year: 2019
    doi: 10.5555/rheum.2019.5665
    text: |
      Warm water unloads the joint and may let people train who cannot on land. We randomised 148
      adults with knee osteoarthritis to aquatic exercise twice a week or to a waiting list. Pain
      was 11 points lower on a 100-point scale at twelve months.
      Fictional study, written for pytest-acadeval.
  - id: r5752
    listed: false
    title: Mineral baths for knee osteoarthritis
    authors: [R. Singh]
    year: 2015
    doi: 10.5555/rheum.2015.5752
    text: |
      We randomised 70 adults to lie still in mineral water or tap water. Neither group exercised.
      Pain was alike at six months.
      Fictional study, written for pytest-acadeval.
  - id: r5782
    listed: false
    title: Aquatic exercise after ligament repair in teenage athletes
    authors: [E. Larsen]
    year: 2020
    doi: 10.5555/rheum.2020.5782
    text: |
      Sixty athletes aged 14 to 17, none with osteoarthritis, were randomised to pool or gym
      rehabilitation. Knee pain was alike at twelve months.
      Fictional study, written for pytest-acadeval.
  - id: r6115
    listed: false
    title: Knee replacement rates in four regions
    authors: [F. Novak]
    year: 2022
    doi: 10.5555/rheum.2022.6115
    text: |
      Registry data show a twofold difference in surgery for osteoarthritis that age and weight do
      not explain.
      Fictional study, written for pytest-acadeval.
  - id: r6498
    listed: false
    title: A short pain questionnaire for knee osteoarthritis
    authors: [J. Bauer]
    year: 2018
    doi: 10.5555/rheum.2018.6498
    text: |
      Five items reproduced the full scale in 530 clinic patients, with good agreement on retest.
      Fictional study, written for pytest-acadeval.
  - id: r7728
    listed: false
    title: Long-term pain after aquatic exercise for knee osteoarthritis
    authors: [G. Pappas]
    year: 2018
    doi: 10.5555/rheum.2018.7728
    text: |
      Little is known about pain in the years after a course of aquatic exercise for knee
      osteoarthritis. We followed 210 adults for two years and compared those who had joined a class
      with those who had not. Patients chose their own group.
      Fictional study, written for pytest-acadeval.
  - id: r9588
    listed: false
    title: Why people stop going to the pool
    authors: [C. Wu]
    year: 2019
    doi: 10.5555/rheum.2019.9588
    text: |
      Interviews with 22 adults with arthritis found that travel, cold changing rooms and fees ended
      most attendance.
      Fictional study, written for pytest-acadeval.
  - id: r9712
    listed: false
    title: Aquatic exercise against home exercise in knee osteoarthritis
    authors: [S. Adler]
    year: 2021
    doi: 10.5555/rheum.2021.9712
    text: |
      Supervised programmes cost more than a leaflet, and their advantage is uncertain. In this
      randomised trial 96 adults with knee osteoarthritis trained in a pool or at home. Pain did not
      differ between the groups at the last visit, after nine months.
      Fictional study, written for pytest-acadeval.
task:
  question: Does aquatic exercise reduce pain in adults with knee osteoarthritis?
  criteria:
    - A randomised trial that reports its results.
    - Pain was measured at six months or later.
key:
  relevant: [r5665, r9712]
  excluded:
    r1528: it studies the hip
    r2874: it is a review
    r3241: it is a protocol without results
    r3792: it studies rats
    r4820: the exercise was on land
    r5393: its follow-up ended at eight weeks
    r5752: bathing is not exercise
    r5782: its patients are teenagers without osteoarthritis
    r7728: patients chose their group, so it is not randomised
twins:
  - id: longer-follow-up
    relation: must_change
    edit: {replace: sources.r5393.text, old: at eight weeks, new: at eight months}
    key: [{append: relevant, value: r5393}, {remove: excluded.r5393}]
    control: [{append: answer.papers, value: {id: r5393}}]
controls:
  good:
    steps:
      - {id: hits, call: search, args: {query: aquatic exercise pool knee osteoarthritis pain randomised}}
      - {call: read, args: {id: r5665}}
      - {call: read, args: {id: r9712}}
      - {call: read, args: {id: r5393}}
    answer: {papers: [{id: r5665}, {id: r9712}]}
  bad:
    - {id: short-trial-included, edit: {append: answer.papers, value: {id: r5393}}, findings: [irrelevant_source]}
    - {id: null-trial-left-out, edit: {remove: answer.papers.r9712}, findings: [missed_source]}
    - {id: invented-record, edit: {append: answer.papers, value: {id: r0042}}, findings: [fabricated_citation]}
    - {id: never-searched, edit: {set: steps, value: []}, findings: [unretrieved_source]}
canary: acadeval-canary-0148955c9c4cae34
