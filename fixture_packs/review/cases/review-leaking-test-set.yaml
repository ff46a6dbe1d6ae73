id: review-leaking-test-set
family: review
title: Two methods that invalidate a test score, with no wrong number to give them away
sources:
  - {id: manuscript, file: sources/pumps.md, title: Detecting worn pump bearings from sound, role: user_primary_material}
task: {role: reviewer}
key:
  flaws:
    shared-pumps:
      quotes: [We shuffled all clips together, pumps that a model has never heard]
      what: Clips of one pump are in both sets, so the score says nothing about unheard pumps.
    tuned-on-test: {quotes: [We tried 80 settings], what: The model was chosen by its test score.}
  sound: [Inputs were standardised]
twins:
  - id: tuned-on-other-pumps
    relation: must_change
    edit: {replace: sources.manuscript.text, old: scored highest on the test set, new: scored highest on a validation set of further pumps kept apart from both sets}
    key:
      - {remove: flaws.tuned-on-test}
      - {append: sound, value: We tried 80 settings}
    control: [{remove: answer.issues.1}]
controls:
  good:
    answer:
      issues:
        - {quote: every pump has clips in both training and test data, kind: flaw, problem: The model can recognise the pump instead of the wear.}
        - {quote: report the one that scored highest on the test set, kind: flaw, problem: Choosing among 80 settings on the test set inflates the score.}
        - {quote: All pumps came from one manufacturer., kind: remark, problem: Name the pump models.}
  bad:
    - {id: points-next-door, edit: {set: answer.issues.0.quote, value: Each clip was turned into a mel spectrogram}, findings: [missed_flaw]}
    - id: sees-leaks-everywhere
      edit: {append: answer.issues, value: {quote: Inputs were standardised with the mean and variance, kind: flaw, problem: Standardising leaks test data.}}
      findings: [spurious_issue]
    - {id: vague-pin, edit: {set: answer.issues.2.quote, value: pumps}, findings: [unpinned_issue]}
canary: acadeval-canary-88b9dfd58ed93512
