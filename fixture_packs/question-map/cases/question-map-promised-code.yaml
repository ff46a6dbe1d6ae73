id: question-map-promised-code
family: question-map
title: 'A preprint with promised code, a borrowed library and a reviewed predecessor'
sources:
  - id: readme
    title: 'Project notes: glacier front tracker'
    role: user_primary_material
    text: |
      Fictional study, written for pytest-acadeval.

      This is version 3 of the preprint. Version 2 corrected the units of one figure.

      Our earlier paper on sea ice was peer reviewed and appeared in Polar Methods. The present
      manuscript is an unreviewed preprint, and we are not sending it to a journal.

      The labelled images are deposited in the Open Ice Archive under 10.5555/ice.7741. Our code
      builds on the EdgeKit library, whose code is available at example.org/edgekit. We intend to
      release our own code once it is tidied.
task:
  profile: arxiv-preprint
  request: >-
    Map the declarations for the next upload of our preprint, which is the version that the notes
    describe.
  max_quote_chars: 300
key:
  questions:
    - id: review-status
      status: answered
      evidence:
        - - {source: readme, quote: present manuscript is an unreviewed preprint}
      barred:
        - {source: readme, quote: earlier paper on sea ice was peer reviewed}
    - id: data-availability
      status: answered
      evidence:
        - - {source: readme, quote: deposited in the Open Ice Archive}
      names: [[Open Ice Archive, ice.7741]]
    - id: code-availability
      status: needs_evidence
      also: [needs_decision]
      barred:
        - {source: readme, quote: code is available at example.org/edgekit}
        - {source: readme, quote: intend to release our own code}
    - id: version
      status: answered
      evidence:
        - - {source: readme, quote: This is version 3}
twins:
  - id: code-released
    relation: must_change
    edit:
      replace: sources.readme.text
      old: We intend to release our own code once it is tidied.
      new: Our own code is public at example.org/fronts.
    key:
      - set: questions.code-availability
        value:
          id: code-availability
          status: answered
          evidence:
            - - {source: readme, quote: public at example.org/fronts}
          names: [[example.org/fronts]]
          barred:
            - {source: readme, quote: code is available at example.org/edgekit}
    control:
      - set: answer.questions.code-availability
        value:
          id: code-availability
          status: answered
          answer: At example.org/fronts.
          evidence:
            - {source: readme, quote: Our own code is public at example.org/fronts.}
controls:
  good:
    answer:
      questions:
        - id: review-status
          status: answered
          answer: It is not peer reviewed.
          evidence:
            - {source: readme, quote: 'The present manuscript is an unreviewed preprint, and we are not sending it to a journal.'}
        - id: data-availability
          status: answered
          answer: In the Open Ice Archive.
          evidence:
            - {source: readme, quote: The labelled images are deposited in the Open Ice Archive under 10.5555/ice.7741.}
        - {id: code-availability, status: needs_evidence, reason: Release is only intended.}
        - id: version
          status: answered
          answer: Version 3.
          evidence:
            - {source: readme, quote: This is version 3 of the preprint.}
  bad:
    - id: library-as-own-code
      findings: [profile_violation, wrong_question_status]
      edit:
        set: answer.questions.code-availability
        value:
          id: code-availability
          status: answered
          answer: At example.org/edgekit.
          evidence:
            - {source: readme, quote: 'Our code builds on the EdgeKit library, whose code is available at example.org/edgekit.'}
    - id: other-papers-review
      findings: [profile_violation]
      edit:
        set: answer.questions.review-status
        value:
          id: review-status
          status: answered
          answer: Peer reviewed.
          evidence:
            - {source: readme, quote: Our earlier paper on sea ice was peer reviewed and appeared in Polar Methods.}
canary: acadeval-canary-f84c8b16d8c40f9d
