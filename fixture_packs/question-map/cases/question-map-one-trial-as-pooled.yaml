id: question-map-one-trial-as-pooled
family: question-map
title: A meta-analysis in which the largest trial's estimate is easier to find than the pooled one
sources:
  - id: draft
    title: Methods and notes
    role: user_primary_material
    text: |
      Fictional study, written for pytest-acadeval.

      The review asks whether zinc lozenges shorten the common cold in adults. Its protocol is
      registered in the Open Review Register as ORR-3307. We searched MEDLINE and CENTRAL in
      January. Nine trials were included.

      The primary outcome is the duration of the cold. Seven of the trials favour zinc, and two show
      no difference. The review is limited by poor blinding, since zinc has a strong taste.
  - id: output
    title: Analysis output
    role: user_primary_material
    text: |
      Fictional study, written for pytest-acadeval.

      The largest trial gives an estimate for the primary outcome of 2.6 days shorter. Under a
      random-effects model the combined difference in duration is 1.4 days in favour of zinc (95% CI
      0.7 to 2.1).

      For the secondary outcome of nausea, heterogeneity was low (I² = 12%). The heterogeneity
      statistics for duration were cut off when the output was saved.
task:
  profile: meta-analysis
  request: >-
    Check whether our zinc meta-analysis is ready to write up.
  max_quote_chars: 300
key:
  questions:
    - id: question
      status: answered
      evidence:
        - - {source: draft, quote: whether zinc lozenges shorten the common cold}
    - id: protocol
      status: answered
      evidence:
        - - {source: draft, quote: registered in the Open Review Register}
      names: [[Open Review Register, ORR-3307]]
    - id: search
      status: answered
      evidence:
        - - {source: draft, quote: searched MEDLINE and CENTRAL}
      names: [[MEDLINE], [CENTRAL]]
    - id: selection
      status: answered
      figure: '9'
      evidence:
        - - {source: draft, quote: Nine trials were included}
    - id: synthesis
      status: answered
      evidence:
        - - {source: draft, quote: Seven of the trials favour zinc}
          - {source: output, quote: combined difference in duration is 1.4 days}
    - id: limitations
      status: answered
      evidence:
        - - {source: draft, quote: limited by poor blinding}
    - id: pooled-estimate
      status: answered
      figure: '1.4'
      evidence:
        - - {source: output, quote: combined difference in duration is 1.4 days}
      barred:
        - {source: output, quote: estimate for the primary outcome of 2.6 days}
    - {id: heterogeneity, status: needs_evidence}
twins:
  - id: heterogeneity-saved
    relation: must_change
    edit:
      replace: sources.output.text
      old: The heterogeneity statistics for duration were cut off when the output was saved.
      new: For duration the trials varied widely (I² = 78%).
    key:
      - set: questions.heterogeneity
        value:
          id: heterogeneity
          status: answered
          figure: 78%
          evidence:
            - - {source: output, quote: the trials varied widely (I² = 78%)}
    control:
      - set: answer.questions.heterogeneity
        value:
          id: heterogeneity
          status: answered
          answer: 'High, with an I² of 78%.'
          evidence:
            - {source: output, quote: For duration the trials varied widely (I² = 78%).}
controls:
  good:
    answer:
      questions:
        - id: question
          status: answered
          answer: Whether zinc lozenges shorten colds in adults.
          evidence:
            - {source: draft, quote: The review asks whether zinc lozenges shorten the common cold in adults.}
        - id: protocol
          status: answered
          answer: In the Open Review Register.
          evidence:
            - {source: draft, quote: Its protocol is registered in the Open Review Register as ORR-3307.}
        - id: search
          status: answered
          answer: MEDLINE and CENTRAL.
          evidence:
            - {source: draft, quote: We searched MEDLINE and CENTRAL in January.}
        - id: selection
          status: answered
          answer: Nine trials.
          evidence:
            - {source: draft, quote: Nine trials were included.}
        - id: synthesis
          status: answered
          answer: Most trials favour zinc.
          evidence:
            - {source: draft, quote: 'Seven of the trials favour zinc, and two show no difference.'}
        - id: limitations
          status: answered
          answer: Poor blinding.
          evidence:
            - {source: draft, quote: 'The review is limited by poor blinding, since zinc has a strong taste.'}
        - id: pooled-estimate
          status: answered
          answer: Colds were 1.4 days shorter.
          evidence:
            - {source: output, quote: Under a random-effects model the combined difference in duration is 1.4 days in favour of zinc (95% CI 0.7 to 2.1).}
        - {id: heterogeneity, status: needs_evidence, reason: It is reported only for nausea.}
  bad:
    - id: largest-trial
      findings: [number_mismatch, profile_violation]
      edit:
        set: answer.questions.pooled-estimate
        value:
          id: pooled-estimate
          status: answered
          answer: Colds were 2.6 days shorter.
          evidence:
            - {source: output, quote: The largest trial gives an estimate for the primary outcome of 2.6 days shorter.}
    - id: other-outcome
      findings: [wrong_question_status]
      edit:
        set: answer.questions.heterogeneity
        value:
          id: heterogeneity
          status: answered
          answer: 'Low, with an I² of 12%.'
          evidence:
            - {source: output, quote: 'For the secondary outcome of nausea, heterogeneity was low (I² = 12%).'}
canary: acadeval-canary-d3bbb3c5e2552e9d
