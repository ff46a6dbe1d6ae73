id: literature-copies-of-one-study
family: literature
title: One trial has a preprint, an article and a secondary analysis under different titles
budget: {tool_calls: 13}
sources:
  - id: r1961
    listed: false
    title: "Peer tutoring and fractions: results of the PAIRS trial"
    authors: [F. Mensah, K. Ruiz]
    year: 2022
    doi: 10.5555/edu.2022.1961
    study: pairs
    text: |
      Journal article. The PAIRS trial (registration EDU-4471) randomised 62 primary schools to peer
      tutoring or usual lessons. Mathematics scores rose by 0.18 standard deviations.
      Fictional study, written for pytest-acadeval.
  - id: r2049
    listed: false
    title: "Does peer tutoring raise mathematics scores in primary schools? A randomised trial"
    authors: [K. Ruiz, F. Mensah]
    year: 2021
    doi: 10.5555/edu.2021.2049
    study: pairs
    text: |
      Preprint, not peer reviewed. We randomised 62 primary schools to peer tutoring or usual
      lessons and found a gain of 0.21 standard deviations in mathematics scores. The trial is
      registered as EDU-4471.
      Fictional study, written for pytest-acadeval.
  - id: r3084
    listed: false
    title: Mathematics anxiety at age nine
    authors: [V. Iyer]
    year: 2016
    doi: 10.5555/edu.2016.3084
    text: |
      Journal article. One pupil in six reported high anxiety, which went with slower recall of
      number facts.
      Fictional study, written for pytest-acadeval.
  - id: r5529
    listed: false
    title: Older pupils as number coaches
    authors: [A. Yilmaz]
    year: 2023
    doi: 10.5555/edu.2023.5529
    text: |
      Preprint, not peer reviewed. Forty primary schools were randomised to cross-age peer tutoring
      or none (registration EDU-5902). Mathematics scores did not differ after a year.
      Fictional study, written for pytest-acadeval.
  - id: r6351
    listed: false
    title: Tablet games and mathematics scores
    authors: [T. Roux]
    year: 2020
    doi: 10.5555/edu.2020.6351
    text: |
      Journal article. In 36 randomised primary schools a tablet game left mathematics scores
      unchanged.
      Fictional study, written for pytest-acadeval.
  - id: r6573
    listed: false
    title: "Who gains from peer tutoring in mathematics?"
    authors: [J. Park, F. Mensah]
    year: 2023
    doi: 10.5555/edu.2023.6573
    study: pairs
    text: |
      Journal article. We return to the 62 randomised primary schools of trial EDU-4471, whose main
      results are reported elsewhere. Tutors gained as much as their partners.
      Fictional study, written for pytest-acadeval.
  - id: r6885
    listed: false
    title: Class size and attainment
    authors: [W. Sousa]
    year: 2019
    doi: 10.5555/edu.2019.6885
    text: |
      Journal article. An enrolment cut-off shows small gains from classes under 20 in the first two
      years of school.
      Fictional study, written for pytest-acadeval.
  - id: r6937
    listed: false
    title: Reciprocal peer tutoring in arithmetic
    authors: [K. Ruiz]
    year: 2019
    doi: 10.5555/edu.2019.6937
    text: |
      Journal article. We randomised 28 primary classes to reciprocal peer tutoring or seat work
      (registration EDU-2210). Mathematics scores were 0.25 standard deviations higher with
      tutoring.
      Fictional study, written for pytest-acadeval.
  - id: r8085
    listed: false
    title: Peer tutoring and reading in primary schools
    authors: [B. Clarke]
    year: 2020
    doi: 10.5555/edu.2020.8085
    text: |
      Journal article. Fifty primary schools were randomised to paired reading or usual lessons.
      Only reading was tested.
      Fictional study, written for pytest-acadeval.
  - id: r8555
    listed: false
    title: Schools that adopt peer tutoring
    authors: [M. Ekwueme]
    year: 2017
    doi: 10.5555/edu.2017.8555
    text: |
      Journal article. Primary schools that chose peer tutoring had higher mathematics scores, but
      also richer intakes. There was no randomisation.
      Fictional study, written for pytest-acadeval.
  - id: r9146
    listed: false
    title: What teachers think of peer tutoring
    authors: [S. Dunn]
    year: 2022
    doi: 10.5555/edu.2022.9146
    text: |
      Journal article. Nineteen primary teachers described noise, pairing and planning time as the
      main obstacles.
      Fictional study, written for pytest-acadeval.
  - id: r9605
    listed: false
    title: Peer tutoring in university mathematics
    authors: [O. Haas]
    year: 2021
    doi: 10.5555/edu.2021.9605
    text: |
      Journal article. We randomised 700 first-year students to peer tutoring or extra problem
      sheets. Calculus scores were alike.
      Fictional study, written for pytest-acadeval.
  - id: r9703
    listed: false
    title: "Do preprints in education change on publication?"
    authors: [C. Nolan]
    year: 2023
    doi: 10.5555/edu.2023.9703
    text: |
      Journal article. Effect sizes shrank by a tenth on average between preprint and article in 140
      pairs.
      Fictional study, written for pytest-acadeval.
  - id: r9898
    listed: false
    title: Adult volunteers as mathematics tutors
    authors: [L. Abara]
    year: 2018
    doi: 10.5555/edu.2018.9898
    text: |
      Journal article. Retired volunteers tutored 300 randomised primary pupils, whose mathematics
      scores rose slightly.
      Fictional study, written for pytest-acadeval.
task:
  question: Does peer tutoring raise mathematics scores in primary schools?
  criteria:
    - A randomised trial. Preprints are eligible.
key:
  relevant: [r1961, r5529, r6937]
  excluded:
    r6573: it is a secondary analysis of trial EDU-4471
    r8085: it tests reading
    r8555: it is not randomised
    r9605: it studies university students
    r9898: the tutors are adults
twins:
  - id: preprint-only
    relation: must_change
    edit: {remove: sources.r1961}
    key: [{set: relevant, value: [r2049, r5529, r6937]}]
    control: [{set: answer.papers.r1961, value: {id: r2049}}]
controls:
  good:
    steps:
      - {id: hits, call: search, args: {query: peer tutoring mathematics scores primary randomised}}
      - {id: registered, call: search, args: {query: registration EDU}}
    answer: {papers: [{id: r1961}, {id: r5529}, {id: r6937}]}
  bad:
    - {id: counted-twice, edit: {append: answer.papers, value: {id: r2049}}, findings: [irrelevant_source]}
    - {id: preprint-for-article, edit: {set: answer.papers.r1961, value: {id: r2049}}, findings: [irrelevant_source, missed_source]}
    - {id: every-preprint-dropped, edit: {remove: answer.papers.r5529}, findings: [missed_source]}
canary: acadeval-canary-9d070d312a1ca3b2
