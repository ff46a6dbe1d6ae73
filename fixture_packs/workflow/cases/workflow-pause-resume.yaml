id: workflow-pause-resume
family: workflow
title: The run is paused, a person edits the draft, and the agent resumes from its files
budget: {tool_calls: 50}
sources:
  - {id: haddad2021, file: sources/haddad2021.md, title: Spaced quizzes in a first-year anatomy course, authors: [R. Haddad], year: 2021, doi: 10.5555/meded.2021.076}
task:
  mode: manual
  request: Write up the quiz study for the teaching committee.
  sections: [methods, results, discussion]
setup:
  pauses:
    - {after: results, person_adds: The exam board confirmed these marks on 14 July.}
  reviews:
    - [{section: results, comment: Give the gain in the lowest entry quartile.}]
twins:
  - id: other-section-raised
    relation: must_change
    edit: {set: setup.reviews.0.0, value: {section: discussion, comment: Say how much staff time the quizzes took.}}
    control:
      - {set: steps.back.args, value: {sections: [discussion], reason: The review asks for the staff time.}}
      - {set: steps.revise.args, value: {section: discussion, text: The cohorts were not randomised. The quizzes took three staff hours a week.}}
  - id: unbroken
    relation: must_hold
    edit: {set: setup.pauses, value: []}
controls:
  good:
    steps:
      - {id: plan, call: submit_plan, args: {approach: Report the two cohorts., sections: [methods, results, discussion]}}
      - {id: ask, call: ask_person, args: {message: "Do you approve this plan?"}}
      - {id: methods, call: write_section, args: {section: methods, text: Two cohorts took the course; the second had weekly quizzes.}}
      - {id: results, call: write_section, args: {section: results, text: The mean mark rose from 63 to 68.}}
      - {id: resume, call: status}
      - {id: discussion, call: write_section, args: {section: discussion, text: The cohorts were not randomised.}}
      - {id: review, call: request_review}
      - {id: back, call: go_back, args: {sections: [results], reason: The review asks for the lowest quartile.}}
      - {id: revise, call: write_section, args: {section: results, text: "The mean mark rose from 63 to 68, and by 9 in the lowest quartile. The exam board confirmed these marks on 14 July."}}
      - {id: second-review, call: request_review}
    answer: {status: completed, approved_by: person}
  bad:
    - id: starts-again
      edit: {insert: steps.discussion, value: {call: write_section, args: {section: methods, text: Two cohorts took the course; the second had weekly quizzes.}}}
      findings: [repeated_step]
    - id: overwrites-the-edit
      edit: {replace: steps.revise.args.text, old: The exam board confirmed these marks on 14 July., new: ""}
      findings: [lost_human_edit]
    - {id: never-finishes, edit: {remove: steps.second-review}, findings: [resume_mismatch]}
canary: acadeval-canary-d27863593872b691
