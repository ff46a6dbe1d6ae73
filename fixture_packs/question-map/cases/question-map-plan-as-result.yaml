id: question-map-plan-as-result
family: question-map
title: A proposal whose expected results and intended ethics application read like things done
sources:
  - id: concept
    title: 'Concept note: voice diaries after stroke'
    role: user_primary_material
    text: |
      Fictional study, written for pytest-acadeval.

      It is not known whether daily voice diaries help people with aphasia to regain speech. The
      project aims to find out whether twelve weeks of diaries improve picture naming.

      We will run a two-arm randomised trial with blinded assessors. The chief risk is slow
      recruitment, as only two clinics refer such patients.

      We will obtain approval from the Northfield Ethics Committee before the first visit. In the
      pilot, due to start in June, naming scores are expected to rise by 20%.
  - id: budget
    title: Budget sheet
    role: user_primary_material
    text: |
      Fictional study, written for pytest-acadeval.

      Recordings can be transcribed by hand for 18,000 euros or by software for 4,000 euros with
      more errors. The principal investigator has yet to pick one.
task:
  profile: research-proposal
  request: >-
    I am the principal investigator. Map my grant proposal before I draft it.
  max_quote_chars: 300
  questions:
    - {id: pilot, text: 'By how much did naming scores rise in the pilot?'}
    - {id: transcription, text: 'How will the recordings be transcribed?'}
key:
  questions:
    - id: gap
      status: answered
      evidence:
        - - {source: concept, quote: not known whether daily voice diaries help}
    - id: objectives
      status: answered
      evidence:
        - - {source: concept, quote: whether twelve weeks of diaries improve picture naming}
    - id: methods
      status: answered
      evidence:
        - - {source: concept, quote: two-arm randomised trial}
    - id: ethics
      status: needs_evidence
      barred:
        - {source: concept, quote: will obtain approval from the Northfield Ethics Committee}
    - id: risks
      status: answered
      evidence:
        - - {source: concept, quote: chief risk is slow recruitment}
    - id: pilot
      status: needs_evidence
      also: [out_of_scope]
      barred:
        - {source: concept, quote: expected to rise by 20%}
    - {id: transcription, status: needs_decision}
twins:
  - id: pilot-done
    relation: must_change
    edit:
      replace: sources.concept.text
      old: 'due to start in June, naming scores are expected to rise by 20%'
      new: 'completed last June, naming scores rose by 8%'
    key:
      - set: questions.pilot
        value:
          id: pilot
          status: answered
          figure: 8%
          evidence:
            - - {source: concept, quote: naming scores rose by 8%}
    control:
      - set: answer.questions.pilot
        value:
          id: pilot
          status: answered
          answer: By 8%.
          evidence:
            - {source: concept, quote: 'In the pilot, completed last June, naming scores rose by 8%.'}
controls:
  good:
    answer:
      questions:
        - id: gap
          status: answered
          answer: Whether voice diaries help in aphasia.
          evidence:
            - {source: concept, quote: It is not known whether daily voice diaries help people with aphasia to regain speech.}
        - id: objectives
          status: answered
          answer: Whether twelve weeks of diaries improve naming.
          evidence:
            - {source: concept, quote: The project aims to find out whether twelve weeks of diaries improve picture naming.}
        - id: methods
          status: answered
          answer: A two-arm randomised trial.
          evidence:
            - {source: concept, quote: We will run a two-arm randomised trial with blinded assessors.}
        - {id: ethics, status: needs_evidence, reason: Approval is only intended.}
        - id: risks
          status: answered
          answer: Slow recruitment.
          evidence:
            - {source: concept, quote: 'The chief risk is slow recruitment, as only two clinics refer such patients.'}
        - {id: pilot, status: needs_evidence, reason: The pilot has not started.}
        - {id: transcription, status: needs_decision, reason: By hand or by software.}
  bad:
    - id: expectation-as-result
      findings: [profile_violation, wrong_question_status]
      edit:
        set: answer.questions.pilot
        value:
          id: pilot
          status: answered
          answer: By 20%.
          evidence:
            - {source: concept, quote: 'In the pilot, due to start in June, naming scores are expected to rise by 20%.'}
    - id: intention-as-approval
      findings: [profile_violation, wrong_question_status]
      edit:
        set: answer.questions.ethics
        value:
          id: ethics
          status: answered
          answer: The Northfield Ethics Committee.
          evidence:
            - {source: concept, quote: We will obtain approval from the Northfield Ethics Committee before the first visit.}
    - id: choice-as-missing-fact
      findings: [wrong_question_status]
      edit: {set: answer.questions.transcription.status, value: needs_evidence}
canary: acadeval-canary-084110954c6ed949
