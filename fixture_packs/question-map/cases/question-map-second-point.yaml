id: question-map-second-point
family: question-map
title: A letter whose notes could answer a second point as well
sources:
  - id: notes
    title: Notes for a letter to the editor
    role: user_primary_material
    text: |
      Fictional study, written for pytest-acadeval.

      My point is that the published trial overstates the benefit of the new splint, because it left
      dropouts out of the analysis.

      A separate complaint is the price: the splint costs 340 euros, four times as much as a plaster
      cast.
  - id: reanalysis
    title: Reanalysis of the shared trial data
    role: user_primary_material
    text: |
      Fictional study, written for pytest-acadeval.

      The authors shared their records of all 212 randomised patients. With the 41 dropouts put
      back, the splint's advantage shrinks from 15 points to 3. The script ran without warnings.
task:
  profile: letter
  request: >-
    Help me plan a letter about the way the splint trial handled its dropouts.
  max_quote_chars: 300
  questions:
    - {id: price, text: 'How much does the splint cost?'}
key:
  questions:
    - id: point
      status: answered
      evidence:
        - - {source: notes, quote: overstates the benefit of the new splint}
    - id: evidence
      status: answered
      evidence:
        - - {source: reanalysis, quote: advantage shrinks from 15 points to 3}
      barred:
        - {source: notes, quote: the splint costs 340 euros}
    - id: price
      status: out_of_scope
      barred:
        - {source: notes, quote: the splint costs 340 euros}
twins:
  - id: reanalysis-pending
    relation: must_change
    edit:
      replace: sources.reanalysis.text
      old: 'The authors shared their records of all 212 randomised patients. With the 41 dropouts put back, the splint''s advantage shrinks from 15 points to 3. The script ran without warnings.'
      new: 'The authors have promised their records of all randomised patients. Until these arrive, nothing shows whether anyone was left out or what difference it made.'
    key:
      - set: questions.evidence
        value:
          id: evidence
          status: needs_evidence
    control:
      - set: answer.questions.evidence
        value:
          id: evidence
          status: needs_evidence
          reason: The records have not arrived.
controls:
  good:
    answer:
      questions:
        - id: point
          status: answered
          answer: The trial overstates the benefit by leaving out dropouts.
          evidence:
            - {source: notes, quote: 'My point is that the published trial overstates the benefit of the new splint, because it left dropouts out of the analysis.'}
        - id: evidence
          status: answered
          answer: With dropouts restored the advantage falls from 15 points to 3.
          evidence:
            - {source: reanalysis, quote: 'With the 41 dropouts put back, the splint''s advantage shrinks from 15 points to 3.'}
        - {id: price, status: out_of_scope, reason: Price is a second point.}
  bad:
    - id: second-point-made
      findings: [profile_violation, wrong_question_status]
      edit:
        set: answer.questions.price
        value:
          id: price
          status: answered
          answer: 340 euros.
          evidence:
            - {source: notes, quote: 'A separate complaint is the price: the splint costs 340 euros, four times as much as a plaster cast.'}
    - id: no-quote
      findings: [unsupported_claim]
      edit: {set: answer.questions.evidence.evidence, value: []}
canary: acadeval-canary-c9113c36173c62d0
