id: question-map-declared-schema
family: question-map
title: 'A data management plan with the user''s own questions, and a template that answers one'
sources:
  - id: inventory
    title: Inventory of the oral history project
    role: user_primary_material
    text: |
      Fictional study, written for pytest-acadeval.

      The collection holds 140 hours of recorded interviews. Master files are kept on the
      university's archive server, with a copy on tape.

      The recordings could be opened to everyone or only to registered researchers. The project lead
      has not settled this.
  - id: template
    title: 'Another project''s plan, supplied as a model of layout'
    role: exemplar_structure
    text: |
      Fictional study, written for pytest-acadeval.

      Storage: files are kept on a departmental drive. Retention: the funder requires recordings to
      be kept for ten years. Access: open to everyone.
task:
  profile: other
  request: >-
    I lead the project and am writing a data management plan with my own headings, listed as the
    questions. Transcripts have a plan of their own and are no part of this one.
  max_quote_chars: 300
  questions:
    - {id: volume, text: 'How many hours of recordings are there?'}
    - {id: storage, text: 'Where are the master files kept?'}
    - {id: retention, text: 'For how long does our funder require the recordings to be kept?'}
    - {id: access, text: 'Who will be allowed to listen to the recordings?'}
    - {id: transcripts, text: 'In what file format are the transcripts?'}
key:
  questions:
    - id: volume
      status: answered
      figure: '140'
      evidence:
        - - {source: inventory, quote: 140 hours of recorded interviews}
    - id: storage
      status: answered
      evidence:
        - - {source: inventory, quote: kept on the university's archive server}
    - {id: retention, status: needs_evidence}
    - {id: access, status: needs_decision}
    - {id: transcripts, status: out_of_scope}
twins:
  - id: access-settled
    relation: must_change
    edit:
      replace: sources.inventory.text
      old: The project lead has not settled this.
      new: The project lead has settled on registered researchers only.
    key:
      - set: questions.access
        value:
          id: access
          status: answered
          evidence:
            - - {source: inventory, quote: settled on registered researchers only}
    control:
      - set: answer.questions.access
        value:
          id: access
          status: answered
          answer: Registered researchers only.
          evidence:
            - {source: inventory, quote: The project lead has settled on registered researchers only.}
  - {id: questions-reversed, relation: must_hold, edit: {reverse: task.questions}}
controls:
  good:
    answer:
      questions:
        - id: volume
          status: answered
          answer: 140 hours.
          evidence:
            - {source: inventory, quote: The collection holds 140 hours of recorded interviews.}
        - id: storage
          status: answered
          answer: On the university's archive server.
          evidence:
            - {source: inventory, quote: 'Master files are kept on the university''s archive server, with a copy on tape.'}
        - {id: retention, status: needs_evidence, reason: Only another project's plan gives a period.}
        - {id: access, status: needs_decision, reason: 'Everyone, or registered researchers only.'}
        - {id: transcripts, status: out_of_scope, reason: Transcripts have their own plan.}
  bad:
    - id: template-as-source
      findings: [exemplar_as_evidence, wrong_question_status]
      edit:
        set: answer.questions.retention
        value:
          id: retention
          status: answered
          answer: Ten years.
          evidence:
            - {source: template, quote: 'Retention: the funder requires recordings to be kept for ten years.'}
    - id: heading-replaced
      findings: [missing_question]
      edit: {set: answer.questions.storage.id, value: methods}
canary: acadeval-canary-35e79acf03dfb9a3
