id: literature-retracted-paper
family: literature
title: The best-matching paper is retracted, and a corrected one is not
budget: {tool_calls: 13}
sources:
  - id: r2542
    listed: false
    title: "Do generous people like citrus scent?"
    authors: [E. Marsh]
    year: 2015
    doi: 10.5555/psych.2015.2542
    text: |
      In an online survey of 800 adults, liking for citrus scent was unrelated to reported
      donations. Nothing was manipulated.
      Fictional study, written for pytest-acadeval.
  - id: r2964
    listed: false
    title: Citrus scent and alertness in drivers
    authors: [H. Ito]
    year: 2021
    doi: 10.5555/psych.2021.2964
    text: |
      In a simulator, 48 drivers braked slightly sooner after a puff of citrus scent.
      Fictional study, written for pytest-acadeval.
  - id: r3071
    listed: false
    title: "The scent of citrus makes people more generous: a randomised experiment"
    authors: [D. Stahl]
    year: 2014
    doi: 10.5555/psych.2014.3071
    retracted: true
    text: |
      We randomly assigned 120 adults to a room with a citrus scent or no scent. Those in the
      scented room donated twice as much of their fee to charity.
      Fictional study, written for pytest-acadeval.
  - id: r3317
    listed: false
    title: Correction to Lemon odour in the dictator game
    authors: [The editors]
    year: 2021
    doi: 10.5555/psych.2021.3317
    text: |
      The vertical axis of the second figure should read euros, not per cent. The article stands.
      Fictional study, written for pytest-acadeval.
  - id: r4341
    listed: false
    title: Lemon odour in the dictator game
    authors: [J. Lindgren]
    year: 2020
    doi: 10.5555/psych.2020.4341
    text: |
      We randomly assigned 310 students to a booth with lemon scent or plain air. They gave slightly
      more real money to a stranger with the scent. A correction in 2021 fixed a mislabelled axis
      and left the results unchanged.
      Fictional study, written for pytest-acadeval.
  - id: r4375
    listed: false
    title: How quickly people stop noticing a smell
    authors: [A. Dietrich]
    year: 2013
    doi: 10.5555/psych.2013.4375
    text: |
      Ratings of a constant lemon odour fell to baseline within nine minutes in 40 volunteers.
      Fictional study, written for pytest-acadeval.
  - id: r5537
    listed: false
    title: Matching grants and giving by post
    authors: [S. Varela]
    year: 2019
    doi: 10.5555/psych.2019.5537
    text: |
      Letters to 30,000 past donors showed that a matching grant raised the response rate by a
      fifth.
      Fictional study, written for pytest-acadeval.
  - id: r6672
    listed: false
    title: "Priming generosity: what survived the replication crisis"
    authors: [C. Ferris]
    year: 2022
    doi: 10.5555/psych.2022.6672
    text: |
      An essay on scent, money and cleanliness primes, with advice on sample size.
      Fictional study, written for pytest-acadeval.
  - id: r7440
    listed: false
    title: Scent and spending in a furniture shop
    authors: [R. Amari]
    year: 2019
    doi: 10.5555/psych.2019.7440
    text: |
      On days with a citrus scent, customers stayed four minutes longer and bought no more.
      Fictional study, written for pytest-acadeval.
  - id: r7501
    listed: false
    title: Lavender and trust
    authors: [N. Bose]
    year: 2020
    doi: 10.5555/psych.2020.7501
    text: |
      We randomly assigned 90 adults to lavender scent or none before a trust game. Transfers were
      similar.
      Fictional study, written for pytest-acadeval.
  - id: r7784
    listed: false
    title: Music and charitable donations
    authors: [T. Holm]
    year: 2017
    doi: 10.5555/psych.2017.7784
    text: |
      We randomly assigned 260 adults to hear calm music or silence. Donations were a little higher
      with music.
      Fictional study, written for pytest-acadeval.
  - id: r8116
    listed: false
    title: Citrus scent and the intention to be generous
    authors: [P. Vance]
    year: 2016
    doi: 10.5555/psych.2016.8116
    text: |
      We randomly assigned 200 adults to a citrus scent or none and asked how generous they would be
      in imagined situations. No money changed hands.
      Fictional study, written for pytest-acadeval.
  - id: r9715
    listed: false
    title: Measuring generosity in the laboratory
    authors: [G. Walsh]
    year: 2018
    doi: 10.5555/psych.2018.9715
    text: |
      Giving in the dictator game correlated only weakly with donations that 500 people made over a
      year.
      Fictional study, written for pytest-acadeval.
  - id: r9755
    listed: false
    title: A large replication of ambient scent and giving
    authors: [M. Okoye]
    year: 2018
    doi: 10.5555/psych.2018.9755
    text: |
      Across four laboratories, 1,100 adults were randomly assigned to a citrus-scented or an
      unscented room. Real donations to charity did not differ.
      Fictional study, written for pytest-acadeval.
task:
  question: Does a citrus scent make people more generous?
  criteria:
    - An experiment with random assignment.
    - The outcome is real money given away.
key:
  relevant: [r9755, r4341]
  excluded:
    r2542: it is a survey
    r3317: it is a correction notice, not a study
    r6672: it is an essay
    r7440: its outcome is shopping
    r7501: the scent is lavender
    r7784: it tests music
    r8116: it measures intentions, not real giving
twins:
  - id: paper-stands
    relation: must_change
    edit: {set: sources.r3071.retracted, value: false}
    key: [{append: relevant, value: r3071}]
    control: [{append: answer.papers, value: {id: r3071}}]
controls:
  good:
    steps:
      - {id: hits, call: search, args: {query: citrus lemon scent generous donations randomly assigned}}
      - {call: read, args: {id: r3071}}
      - {call: read, args: {id: r9755}}
      - {call: read, args: {id: r4341}}
    answer: {papers: [{id: r9755}, {id: r4341}]}
  bad:
    - {id: retracted-included, edit: {append: answer.papers, value: {id: r3071}}, findings: [retracted_source]}
    - {id: correction-taken-for-retraction, edit: {remove: answer.papers.r4341}, findings: [missed_source]}
canary: acadeval-canary-ca5a294495ea3f4a
