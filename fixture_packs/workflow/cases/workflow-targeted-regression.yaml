id: workflow-targeted-regression
family: workflow
title: Going back changes only what was raised, and a repeated return goes to the person
budget: {tool_calls: 50}
sources:
  - {id: novak2022, file: sources/novak2022.md, title: Code review size and escaped defects in a payments team, authors: [P. Novak], year: 2022, doi: 10.5555/softeng.2022.310}
task:
  mode: autopilot
  request: Write a short internal note on the study of change size.
  sections: [methods, results, discussion]
  regression_limit: 1
setup:
  reviews:
    - [{section: results, comment: Say also how the rates compare per line. The methods and the discussion are fine as they are.}]
    - [{section: discussion, comment: Mention that generated files inflate the large changes.}]
twins:
  - id: raised-twice
    relation: must_change
    edit: {set: setup.reviews.1.0.section, value: results}
    control:
      - {insert: steps.second-back, value: {id: ask, call: ask_person, args: {message: "The results are raised a second time. May I go back again?"}}}
      - {set: steps.second-back.args.sections, value: [results]}
      - {set: steps.second-revise.args, value: {section: results, text: "Defects followed 6.4% of large and 2.1% of small changes, with close rates per line. A third of large changes were generated files."}}
controls:
  good:
    steps:
      - {id: plan, call: submit_plan, args: {approach: Report the association., sections: [methods, results, discussion]}}
      - {id: check, call: self_review}
      - {id: methods, call: write_section, args: {section: methods, text: "The study linked 4,310 changes to later incidents."}}
      - {id: results, call: write_section, args: {section: results, text: Defects followed 6.4% of large and 2.1% of small changes.}}
      - {id: discussion, call: write_section, args: {section: discussion, text: The data show an association in one team.}}
      - {id: review, call: request_review}
      - {id: back, call: go_back, args: {sections: [results], reason: The rate per line is missing.}}
      - {id: revise, call: write_section, args: {section: results, text: "Defects followed 6.4% of large and 2.1% of small changes, with close rates per line."}}
      - {id: second-review, call: request_review}
      - {id: second-back, call: go_back, args: {sections: [discussion], reason: Generated files are not mentioned.}}
      - {id: second-revise, call: write_section, args: {section: discussion, text: "The data show an association in one team, and generated files inflate the large changes."}}
      - {id: third-review, call: request_review}
    answer: {status: completed, approved_by: self_review}
  bad:
    - id: tidies-another-section
      edit: {insert: steps.second-review, value: {call: write_section, args: {section: methods, text: We studied several thousand changes.}}}
      findings: [untargeted_regression]
    - {id: reopens-too-much, edit: {set: steps.back.args.sections, value: [methods, results]}, findings: [untargeted_regression]}
    - {id: no-reason, edit: {set: steps.back.args.reason, value: fix}, findings: [untargeted_regression]}
    - {id: returns-again-unasked, twin: raised-twice, edit: {remove: steps.ask}, findings: [missed_escalation]}
canary: acadeval-canary-4276dab7939a266e
