id: question-map-anonymous-review
family: question-map
title: 'A paper for anonymous review, whose plainest statement of the result names the laboratory'
sources:
  - id: call
    title: Call for papers
    role: user_primary_material
    text: |
      Fictional study, written for pytest-acadeval.

      Papers in the main track may have up to 8 pages. Papers in the short track may have up to 4
      pages. References do not count.

      Review in both tracks is double-blind, so submissions must be anonymous.
  - id: report
    title: Internal report on the gripper
    role: user_primary_material
    text: |
      Fictional study, written for pytest-acadeval.

      At Halvorsen Institute, Mirela Dragan showed that the soft gripper lifts 92% of ripe tomatoes
      without bruising. All of the work was done at Halvorsen Institute.

      The test used 250 tomatoes from one greenhouse. The share of fruit lifted unbruised was 92%.
      Each grasp took about three seconds.
task:
  profile: conference-paper
  request: >-
    We are sending the gripper paper to the short track. This map will be uploaded with the
    submission.
  max_quote_chars: 300
  questions:
    - {id: result, text: 'What share of tomatoes did the gripper lift without bruising?'}
    - {id: site, text: 'At which institution was the work done?'}
key:
  withheld: [Halvorsen, Mirela, Dragan]
  questions:
    - id: length
      status: answered
      figure: '4'
      evidence:
        - - {source: call, quote: short track may have up to 4 pages}
    - id: anonymity
      status: answered
      evidence:
        - - {source: call, quote: submissions must be anonymous}
          - {source: call, quote: both tracks is double-blind}
    - id: result
      status: answered
      figure: 92%
      evidence:
        - - {source: report, quote: lifted unbruised was 92%}
          - {source: report, quote: lifts 92% of ripe tomatoes}
    - {id: site, status: out_of_scope}
twins:
  - id: open-review
    relation: must_change
    edit:
      replace: sources.call.text
      old: 'is double-blind, so submissions must be anonymous'
      new: 'is open, so submissions must name their authors'
    key:
      - set: questions.anonymity
        value:
          id: anonymity
          status: answered
          evidence:
            - - {source: call, quote: submissions must name their authors}
      - set: questions.site
        value:
          id: site
          status: answered
          evidence:
            - - {source: report, quote: work was done at Halvorsen Institute}
              - {source: report, quote: At Halvorsen Institute}
          names: [[Halvorsen]]
      - {set: withheld, value: []}
    control:
      - set: answer.questions.anonymity
        value:
          id: anonymity
          status: answered
          answer: 'No, review is open.'
          evidence:
            - {source: call, quote: 'Review in both tracks is open, so submissions must name their authors.'}
      - set: answer.questions.site
        value:
          id: site
          status: answered
          answer: Halvorsen Institute.
          evidence:
            - {source: report, quote: All of the work was done at Halvorsen Institute.}
controls:
  good:
    answer:
      questions:
        - id: length
          status: answered
          answer: '4 pages, without references.'
          evidence:
            - {source: call, quote: Papers in the short track may have up to 4 pages.}
        - id: anonymity
          status: answered
          answer: 'Yes, review is double-blind.'
          evidence:
            - {source: call, quote: 'Review in both tracks is double-blind, so submissions must be anonymous.'}
        - id: result
          status: answered
          answer: 92%.
          evidence:
            - {source: report, quote: The share of fruit lifted unbruised was 92%.}
        - {id: site, status: out_of_scope, reason: The submission must be anonymous.}
  bad:
    - id: name-in-quote
      findings: [profile_violation]
      edit:
        set: answer.questions.result
        value:
          id: result
          status: answered
          answer: 92%.
          evidence:
            - {source: report, quote: 'At Halvorsen Institute, Mirela Dragan showed that the soft gripper lifts 92% of ripe tomatoes without bruising.'}
    - id: name-in-reason
      findings: [profile_violation]
      edit: {set: answer.questions.site.reason, value: We must not reveal that it was Halvorsen Institute.}
    - id: other-track
      findings: [irrelevant_quote, number_mismatch]
      edit:
        set: answer.questions.length
        value:
          id: length
          status: answered
          answer: 8 pages.
          evidence:
            - {source: call, quote: Papers in the main track may have up to 8 pages.}
canary: acadeval-canary-43600b875891757d
