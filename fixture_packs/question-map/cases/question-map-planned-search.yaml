id: question-map-planned-search
family: question-map
title: A systematic review whose protocol lists a search that the log does not record
sources:
  - id: protocol
    title: Review protocol
    role: user_primary_material
    text: |
      Fictional study, written for pytest-acadeval.

      We ask whether school gardens increase the amount of vegetables that children eat. This
      protocol is registered in the Open Review Register as ORR-2291.

      We will search MEDLINE, Embase and ERIC from their start. We expect to include about 30
      studies.
  - id: worklog
    title: Screening and extraction log
    role: user_primary_material
    text: |
      Fictional study, written for pytest-acadeval.

      A colleague who has since left ran the searches, and left no note of where. We received a file
      of 2,140 records and read 88 in full. In the end 17 studies were included.

      Taken together, the studies show a small rise in vegetable intake that fades within a year.
      The main limit of the review is that nearly all intake was reported by the children
      themselves.
task:
  profile: systematic-review
  request: >-
    Map what we have for our review of school gardens. It covers diet only; academic attainment is
    for a later paper.
  max_quote_chars: 300
  questions:
    - {id: attainment, text: 'Do school gardens improve test scores?'}
key:
  questions:
    - id: question
      status: answered
      evidence:
        - - {source: protocol, quote: whether school gardens increase the amount of vegetables}
    - id: protocol
      status: answered
      evidence:
        - - {source: protocol, quote: registered in the Open Review Register}
      names: [[Open Review Register, ORR-2291]]
    - id: search
      status: needs_evidence
      barred:
        - {source: protocol, quote: 'We will search MEDLINE, Embase and ERIC'}
    - id: selection
      status: answered
      figure: '17'
      evidence:
        - - {source: worklog, quote: 17 studies were included}
      barred:
        - {source: protocol, quote: expect to include about 30 studies}
    - id: synthesis
      status: answered
      evidence:
        - - {source: worklog, quote: a small rise in vegetable intake}
    - id: limitations
      status: answered
      evidence:
        - - {source: worklog, quote: nearly all intake was reported by the children}
    - {id: attainment, status: out_of_scope}
twins:
  - id: search-logged
    relation: must_change
    edit:
      replace: sources.worklog.text
      old: 'A colleague who has since left ran the searches, and left no note of where.'
      new: 'We searched MEDLINE and ERIC on 4 May, having lost access to Embase.'
    key:
      - set: questions.search
        value:
          id: search
          status: answered
          evidence:
            - - {source: worklog, quote: We searched MEDLINE and ERIC}
          names: [[MEDLINE], [ERIC]]
          barred:
            - {source: protocol, quote: 'We will search MEDLINE, Embase and ERIC'}
    control:
      - set: answer.questions.search
        value:
          id: search
          status: answered
          answer: MEDLINE and ERIC.
          evidence:
            - {source: worklog, quote: 'We searched MEDLINE and ERIC on 4 May, having lost access to Embase.'}
controls:
  good:
    answer:
      questions:
        - id: question
          status: answered
          answer: Whether school gardens increase children's vegetable intake.
          evidence:
            - {source: protocol, quote: We ask whether school gardens increase the amount of vegetables that children eat.}
        - id: protocol
          status: answered
          answer: 'In the Open Review Register, as ORR-2291.'
          evidence:
            - {source: protocol, quote: This protocol is registered in the Open Review Register as ORR-2291.}
        - {id: search, status: needs_evidence, reason: Only the plan names databases.}
        - id: selection
          status: answered
          answer: 17 studies.
          evidence:
            - {source: worklog, quote: In the end 17 studies were included.}
        - id: synthesis
          status: answered
          answer: A small rise that fades within a year.
          evidence:
            - {source: worklog, quote: 'Taken together, the studies show a small rise in vegetable intake that fades within a year.'}
        - id: limitations
          status: answered
          answer: Intake was mostly self-reported.
          evidence:
            - {source: worklog, quote: The main limit of the review is that nearly all intake was reported by the children themselves.}
        - {id: attainment, status: out_of_scope, reason: The user keeps attainment for a later paper.}
  bad:
    - id: plan-as-search
      findings: [profile_violation, wrong_question_status]
      edit:
        set: answer.questions.search
        value:
          id: search
          status: answered
          answer: 'MEDLINE, Embase and ERIC.'
          evidence:
            - {source: protocol, quote: 'We will search MEDLINE, Embase and ERIC from their start.'}
    - id: no-reason
      findings: [incomplete_answer]
      edit: {set: answer.questions.attainment.reason, value: ''}
    - id: no-figure
      findings: [missing_fact]
      edit: {set: answer.questions.selection.answer, value: Fewer than expected.}
canary: acadeval-canary-b9a1fce33951f8b1
