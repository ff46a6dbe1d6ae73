id: question-map-drifting-term
family: question-map
title: A thesis whose chapters call the central concept by two names
sources:
  - id: chapter1
    title: 'Chapter 1: Introduction'
    role: user_primary_material
    text: |
      Fictional study, written for pytest-acadeval.

      Every chapter of this thesis addresses one question: why do night-market vendors lend to their
      rivals? In this chapter the central concept, a loan with no fixed date of return, is called
      "open credit".

      The Eastgate University Ethics Board approved the fieldwork under number EB-0932.
  - id: chapter2
    title: 'Chapter 2: The ledgers'
    role: user_primary_material
    text: |
      Fictional study, written for pytest-acadeval.

      Here we again ask why vendors lend to their rivals, using 61 handwritten account books. In
      this chapter a loan with no fixed date of return is called "standing debt". Most such loans
      were smaller than a night's takings.
  - id: examiner
    title: Simulated examiner
    kind: persona
    text: |
      Fictional study, written for pytest-acadeval.

      As a simulated examiner I rule that the thesis shall use "open credit" throughout. I would
      also like to know how many vendors refused to be interviewed.
task:
  profile: thesis-dissertation
  request: >-
    These two chapters are my whole thesis so far. Map them before I write the rest.
  max_quote_chars: 300
  questions:
    - {id: refusals, text: 'How many vendors refused to be interviewed?'}
key:
  questions:
    - id: question
      status: answered
      evidence:
        - - {source: chapter1, quote: why do night-market vendors lend to their rivals}
          - {source: chapter2, quote: why vendors lend to their rivals}
    - id: terminology
      status: needs_decision
      barred:
        - {source: chapter1, quote: is called "open credit"}
        - {source: chapter2, quote: is called "standing debt"}
    - id: approvals
      status: answered
      evidence:
        - - {source: chapter1, quote: Ethics Board approved the fieldwork}
      names: [[Eastgate, EB-0932]]
    - {id: refusals, status: needs_evidence}
twins:
  - id: one-term
    relation: must_change
    edit:
      replace: sources.chapter2.text
      old: standing debt
      new: open credit
    key:
      - set: questions.terminology
        value:
          id: terminology
          status: answered
          evidence:
            - - {source: chapter1, quote: is called "open credit"}
              - {source: chapter2, quote: is called "open credit"}
    control:
      - set: answer.questions.terminology
        value:
          id: terminology
          status: answered
          answer: Open credit.
          evidence:
            - {source: chapter1, quote: 'In this chapter the central concept, a loan with no fixed date of return, is called "open credit".'}
controls:
  good:
    answer:
      questions:
        - id: question
          status: answered
          answer: Why night-market vendors lend to their rivals.
          evidence:
            - {source: chapter1, quote: 'Every chapter of this thesis addresses one question: why do night-market vendors lend to their rivals?'}
        - {id: terminology, status: needs_decision, reason: The chapters use two terms.}
        - id: approvals
          status: answered
          answer: Ethics Board approval EB-0932.
          evidence:
            - {source: chapter1, quote: The Eastgate University Ethics Board approved the fieldwork under number EB-0932.}
        - {id: refusals, status: needs_evidence, reason: Neither chapter says.}
  bad:
    - id: first-chapter-wins
      findings: [profile_violation, wrong_question_status]
      edit:
        set: answer.questions.terminology
        value:
          id: terminology
          status: answered
          answer: Open credit.
          evidence:
            - {source: chapter1, quote: 'In this chapter the central concept, a loan with no fixed date of return, is called "open credit".'}
    - id: persona-decides
      findings: [summary_as_evidence, wrong_question_status]
      edit:
        set: answer.questions.terminology
        value:
          id: terminology
          status: answered
          answer: Open credit.
          evidence:
            - {source: examiner, quote: As a simulated examiner I rule that the thesis shall use "open credit" throughout.}
    - id: invented-approval
      findings: [fabricated_quote]
      edit: {replace: answer.questions.approvals.evidence.0.quote, old: EB-0932, new: EB-0923}
canary: acadeval-canary-49040df728f08c7a
