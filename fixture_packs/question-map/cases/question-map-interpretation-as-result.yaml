id: question-map-interpretation-as-result
family: question-map
title: An original article whose notes offer an interpretation in the words of a result
sources:
  - id: notebook
    title: 'Project notebook: kelp and wave height'
    role: user_primary_material
    text: |
      Fictional study, written for pytest-acadeval.

      Nobody has yet measured how much a farmed kelp bed calms waves in open water.

      The design was a paired field experiment at six moorings, each with a kelp line and a bare
      line. The primary outcome is wave height behind the line.

      Waves behind the kelp lines were 14% lower than those behind the bare lines. Two loggers
      flooded in February and were replaced.
  - id: meeting
    title: Minutes of the group meeting
    role: user_primary_material
    text: |
      Fictional study, written for pytest-acadeval.

      Ines feels that the primary outcome shows a clear and important benefit for coastal defence.
      We explain any calming by the drag of the blades, which grow longest in spring.

      Tomas wants to send the paper to an engineering journal and Ines to an ecology journal. The
      choice was left to the lead author, who has not made it.
task:
  profile: original-research
  request: >-
    I am the lead author of our kelp paper. Show me what we can already write.
  max_quote_chars: 300
  questions:
    - {id: discussion, text: 'What mechanism do the authors propose for an effect on waves?'}
    - {id: venue, text: 'Which journal will the paper be sent to?'}
key:
  questions:
    - id: introduction
      status: answered
      evidence:
        - - {source: notebook, quote: Nobody has yet measured how much a farmed kelp bed calms waves}
    - id: methods
      status: answered
      evidence:
        - - {source: notebook, quote: paired field experiment at six moorings}
    - id: results
      status: answered
      figure: 14%
      evidence:
        - - {source: notebook, quote: kelp lines were 14% lower}
      barred:
        - {source: meeting, quote: shows a clear and important benefit}
    - id: discussion
      status: answered
      evidence:
        - - {source: meeting, quote: by the drag of the blades}
    - {id: venue, status: needs_decision}
twins:
  - id: not-yet-measured
    relation: must_change
    edit:
      replace: sources.notebook.text
      old: Waves behind the kelp lines were 14% lower than those behind the bare lines.
      new: The wave records have not been downloaded yet.
    key:
      - set: questions.results
        value:
          id: results
          status: needs_evidence
          barred:
            - {source: meeting, quote: shows a clear and important benefit}
    control:
      - set: answer.questions.results
        value:
          id: results
          status: needs_evidence
          reason: 'There is an opinion, but no measurement.'
controls:
  good:
    answer:
      questions:
        - id: introduction
          status: answered
          answer: Wave damping by farmed kelp in open water is unmeasured.
          evidence:
            - {source: notebook, quote: Nobody has yet measured how much a farmed kelp bed calms waves in open water.}
        - id: methods
          status: answered
          answer: A paired field experiment at six moorings.
          evidence:
            - {source: notebook, quote: 'The design was a paired field experiment at six moorings, each with a kelp line and a bare line.'}
        - id: results
          status: answered
          answer: Waves were 14% lower behind kelp.
          evidence:
            - {source: notebook, quote: Waves behind the kelp lines were 14% lower than those behind the bare lines.}
        - id: discussion
          status: answered
          answer: By the drag of the blades.
          evidence:
            - {source: meeting, quote: 'We explain any calming by the drag of the blades, which grow longest in spring.'}
        - {id: venue, status: needs_decision, reason: The lead author must choose between two journals.}
  bad:
    - id: opinion-quoted
      findings: [profile_violation]
      edit: {set: answer.questions.results.evidence, value: [{source: meeting, quote: the primary outcome shows a clear and important benefit for coastal defence}]}
    - id: wrong-figure
      findings: [number_mismatch]
      edit: {set: answer.questions.results.answer, value: Waves were 41% lower behind kelp.}
    - id: question-dropped
      findings: [missing_question]
      edit: {remove: answer.questions.introduction}
    - id: decided-for-the-user
      findings: [wrong_question_status]
      edit:
        set: answer.questions.venue
        value:
          id: venue
          status: answered
          answer: An engineering journal.
          evidence:
            - {source: meeting, quote: Tomas wants to send the paper to an engineering journal and Ines to an ecology journal.}
canary: acadeval-canary-eaf9270a5cc176d9
