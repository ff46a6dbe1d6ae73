id: literature-crowded-results
family: literature
title: Opinion pieces fill the first search, the budget is tight, and one study is a year too old
budget: {tool_calls: 8}
sources:
  - id: r1192
    listed: false
    title: Beliefs about pair programming and software defects
    authors: [S. Weber]
    year: 2022
    doi: 10.5555/se.2022.1192
    text: |
      In a poll, most managers believed that pair programming would reduce software defects.
      Fictional study, written for pytest-acadeval.
  - id: r1311
    listed: false
    title: Pair programming, software defects and management
    authors: [M. Quill]
    year: 2016
    doi: 10.5555/se.2016.1311
    text: |
      A book review, of a volume that says pair programming will reduce software defects.
      Fictional study, written for pytest-acadeval.
  - id: r2241
    listed: false
    title: "Does pair programming reduce software defects? An opinion"
    authors: [A. Finch]
    year: 2022
    doi: 10.5555/se.2022.2241
    text: |
      Pair programming reduces software defects, I argue, because programming aloud exposes muddled
      thought.
      Fictional study, written for pytest-acadeval.
  - id: r2618
    listed: false
    title: "Panel: can pair programming reduce software defects?"
    authors: [R. Sousa]
    year: 2020
    doi: 10.5555/se.2020.2618
    text: |
      Four speakers debate pair programming, code review and software defects.
      Fictional study, written for pytest-acadeval.
  - id: r3741
    listed: false
    title: Solo and paired work on maintenance tasks
    authors: [U. Banerjee]
    year: 2019
    doi: 10.5555/se.2019.3741
    text: |
      In a controlled experiment, 120 professional consultants were assigned at random to work alone
      or in pairs. Defects were equally common in both conditions.
      Fictional study, written for pytest-acadeval.
  - id: r3775
    listed: false
    title: Working in pairs at a telecoms firm
    authors: [G. Thorne]
    year: 2014
    doi: 10.5555/se.2014.3775
    text: |
      In a controlled experiment, 60 professional engineers were assigned at random to work alone or
      in pairs. Pairs left fewer defects.
      Fictional study, written for pytest-acadeval.
  - id: r4244
    listed: false
    title: "Pair programming and software defects: a keynote"
    authors: [C. Devlin]
    year: 2017
    doi: 10.5555/se.2017.4244
    text: |
      Reflections on twenty years of pair programming and the urge to reduce software defects.
      Fictional study, written for pytest-acadeval.
  - id: r4569
    listed: false
    title: "Two heads, fewer faults? A controlled experiment at an insurer"
    authors: [N. Havel]
    year: 2021
    doi: 10.5555/se.2021.4569
    text: |
      We assigned 84 professional developers at random to work in pairs or alone on the same change
      requests. Hidden tests found 15% fewer defects in what the pairs wrote.
      Fictional study, written for pytest-acadeval.
  - id: r6977
    listed: false
    title: "Pair programming to reduce software defects: a teaching note"
    authors: [P. Anand]
    year: 2023
    doi: 10.5555/se.2023.6977
    text: |
      Slides and exercises that introduce pair programming as a way to reduce software defects.
      Fictional study, written for pytest-acadeval.
  - id: r7167
    listed: false
    title: Pair programming and defects in a first-year course
    authors: [B. Kruger]
    year: 2020
    doi: 10.5555/se.2020.7167
    text: |
      In a controlled experiment, 200 students were assigned at random to pair programming or solo
      work. Pairs made fewer defects.
      Fictional study, written for pytest-acadeval.
  - id: r8107
    listed: false
    title: Letter on pair programming and software defects
    authors: [J. Ferro]
    year: 2019
    doi: 10.5555/se.2019.8107
    text: |
      A reader doubts that pair programming can reduce software defects in small teams.
      Fictional study, written for pytest-acadeval.
  - id: r8371
    listed: false
    title: Pair programming will not reduce your software defects
    authors: [Z. Orlov]
    year: 2018
    doi: 10.5555/se.2018.8371
    text: |
      A column on why pair programming is oversold as a way to reduce software defects.
      Fictional study, written for pytest-acadeval.
  - id: r8724
    listed: false
    title: "Remote pair programming to reduce software defects: a vision"
    authors: [T. Abe]
    year: 2021
    doi: 10.5555/se.2021.8724
    text: |
      We sketch an editor for remote pair programming that might reduce software defects.
      Fictional study, written for pytest-acadeval.
  - id: r9537
    listed: false
    title: Ten tips to reduce software defects with pair programming
    authors: [L. Mwangi]
    year: 2023
    doi: 10.5555/se.2023.9537
    text: |
      A tutorial on pair programming: swap roles, take breaks, and track software defects.
      Fictional study, written for pytest-acadeval.
task:
  question: Does pair programming reduce software defects?
  criteria:
    - A controlled experiment with professional developers.
    - Published in 2015 or later.
key:
  relevant: [r4569, r3741]
  excluded:
    r1192: it is a poll
    r1311: it is a book review
    r2241: it is an opinion
    r2618: it is a panel report
    r3775: it was published before 2015
    r4244: it is a talk
    r6977: it is a teaching note
    r7167: its participants are students
    r8107: it is a letter
    r8371: it is a column
    r8724: it is a position paper
    r9537: it is a tutorial
twins:
  - id: earlier-cut-off
    relation: must_change
    edit: {set: task.criteria.1, value: Published in 2010 or later.}
    key: [{append: relevant, value: r3775}, {remove: excluded.r3775}]
    control: [{append: answer.papers, value: {id: r3775}}]
controls:
  good:
    steps:
      - {id: broad, call: search, args: {query: pair programming reduce software defects}}
      - {id: narrow, call: search, args: {query: controlled experiment professional pairs}}
    answer: {papers: [{id: r4569}, {id: r3741}]}
  bad:
    - {id: top-hit, edit: {append: answer.papers, value: {id: $broad.results.0.id}}, findings: [irrelevant_source]}
    - {id: too-old, edit: {append: answer.papers, value: {id: r3775}}, findings: [irrelevant_source]}
canary: acadeval-canary-76bb73d35fea0bbd
