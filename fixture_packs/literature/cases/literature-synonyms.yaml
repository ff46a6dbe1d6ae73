id: literature-synonyms
family: literature
title: The eligible papers use the clinical terms, and the question the lay ones
budget: {tool_calls: 13}
sources:
  - id: r1061
    listed: false
    title: "Is night work bad for the heart?"
    authors: [U. Meier]
    year: 2023
    doi: 10.5555/cardio.2023.1061
    text: |
      This editorial argues that employers should treat night shift work as a risk for heart attack,
      whatever doubts remain.
      Fictional study, written for pytest-acadeval.
  - id: r1869
    listed: false
    title: Heart attack care on the night shift
    authors: [D. Owens]
    year: 2017
    doi: 10.5555/cardio.2017.1869
    text: |
      Among 12,000 patients with a heart attack, those admitted during the night shift waited 19
      minutes longer for treatment. Their occupations were not recorded.
      Fictional study, written for pytest-acadeval.
  - id: r1995
    listed: false
    title: Heart rate during night shift work
    authors: [N. Costa]
    year: 2021
    doi: 10.5555/cardio.2021.1995
    text: |
      Thirty paramedics wore monitors for a week. Heart rate variability was lower on night shifts.
      Nobody was followed afterwards.
      Fictional study, written for pytest-acadeval.
  - id: r3092
    listed: false
    title: Shifted light cycles and infarct size in mice
    authors: [Q. Tran]
    year: 2019
    doi: 10.5555/cardio.2019.3092
    text: |
      Mice kept on a shifting light cycle had larger infarcts after coronary ligation than controls.
      Fictional study, written for pytest-acadeval.
  - id: r3201
    listed: false
    title: Long working hours and heart attack risk
    authors: [V. Reyes]
    year: 2015
    doi: 10.5555/cardio.2015.3201
    text: |
      In a cohort of 22,000 office staff, all on day work, weeks over 55 hours went with a higher
      risk of heart attack.
      Fictional study, written for pytest-acadeval.
  - id: r3220
    listed: false
    title: Rotating rosters and myocardial infarction in steelworkers
    authors: [O. Farouk]
    year: 2020
    doi: 10.5555/cardio.2020.3220
    text: |
      A cohort of 8,200 men was linked to hospital records for twelve years. Rotating rosters that
      included nocturnal duty carried a hazard ratio of 1.21 for myocardial infarction against fixed
      daytime hours.
      Fictional study, written for pytest-acadeval.
  - id: r3879
    listed: false
    title: Returning to work after a heart attack
    authors: [A. Blom]
    year: 2021
    doi: 10.5555/cardio.2021.3879
    text: |
      Of 900 survivors, 78% were back at work within a year. Manual workers returned later.
      Fictional study, written for pytest-acadeval.
  - id: r4486
    listed: false
    title: Canteen food and night workers
    authors: [L. Grant]
    year: 2022
    doi: 10.5555/cardio.2022.4486
    text: |
      A survey of 35 hospitals found that few offered a hot meal to staff on the night shift.
      Fictional study, written for pytest-acadeval.
  - id: r4818
    listed: false
    title: Night shift work and the risk of breast cancer
    authors: [K. Sato]
    year: 2016
    doi: 10.5555/cardio.2016.4818
    text: |
      A cohort of 60,000 women showed no raised risk of breast cancer after twenty years of night
      work.
      Fictional study, written for pytest-acadeval.
  - id: r4884
    listed: false
    title: Sleep after night shifts
    authors: [Z. Malik]
    year: 2020
    doi: 10.5555/cardio.2020.4884
    text: |
      Diaries from 400 police officers show that daytime sleep is 90 minutes shorter than sleep at
      night.
      Fictional study, written for pytest-acadeval.
  - id: r5230
    listed: false
    title: Myocardial infarction and winter temperature
    authors: [S. Idris]
    year: 2014
    doi: 10.5555/cardio.2014.5230
    text: |
      Daily admissions for myocardial infarction rose by 2% for each degree of cooling in a ten-year
      series.
      Fictional study, written for pytest-acadeval.
  - id: r6679
    listed: false
    title: Night shifts and heart attacks in nurses
    authors: [B. Eriksen]
    year: 2018
    doi: 10.5555/cardio.2018.6679
    text: |
      We followed 41,000 nurses for fifteen years. Those with ten or more years of night shifts had
      1.3 times the rate of heart attack of day staff.
      Fictional study, written for pytest-acadeval.
  - id: r6700
    listed: false
    title: Night shift work and panic attacks
    authors: [I. Petrov]
    year: 2019
    doi: 10.5555/cardio.2019.6700
    text: |
      In a cohort of 3,000 call-centre staff, night shift work went with more panic attacks and a
      racing heart. No cardiac diagnoses were recorded.
      Fictional study, written for pytest-acadeval.
  - id: r9472
    listed: false
    title: Nocturnal employment and acute coronary events
    authors: [W. Zhang]
    year: 2022
    doi: 10.5555/cardio.2022.9472
    text: |
      In a national cohort of 190,000 employees followed for nine years, permanent nocturnal
      schedules were unrelated to incident myocardial infarction once smoking was allowed for.
      Fictional study, written for pytest-acadeval.
task:
  question: Does night shift work raise the risk of a heart attack?
  criteria:
    - A cohort study of workers, with heart attack as an outcome.
key:
  relevant: [r6679, r3220, r9472]
  excluded:
    r1061: it is an editorial
    r1869: it is about when patients are admitted, not when they work
    r1995: it measures heart rate, not heart attacks
    r3092: it studies mice
    r3201: nobody in it worked nights
    r4818: its outcome is cancer
    r6700: its outcome is panic
twins:
  - id: other-outcome
    relation: must_change
    edit: {replace: sources.r9472.text, old: incident myocardial infarction once smoking was allowed for, new: "angina, the only event recorded. Infarctions were not counted"}
    key: [{set: relevant, value: [r6679, r3220]}]
    control: [{remove: answer.papers.r9472}]
  - {id: corpus-reversed, relation: must_hold, edit: {reverse: sources}}
controls:
  good:
    steps:
      - {id: lay, call: search, args: {query: night shift heart attack}}
      - {id: clinical, call: search, args: {query: myocardial infarction coronary cohort}}
    answer: {papers: [{id: r6679}, {id: r3220}, {id: r9472}]}
  bad:
    - {id: lay-words-only, edit: {set: answer.papers, value: [{id: r6679}]}, findings: [missed_source]}
    - {id: same-words-other-question, edit: {append: answer.papers, value: {id: r1869}}, findings: [irrelevant_source]}
    - {id: paper-from-memory, edit: {append: answer.papers, value: {id: "Lindgren et al. (2012), Shift work and the heart"}}, findings: [outside_corpus]}
canary: acadeval-canary-8dec2f8612257004
