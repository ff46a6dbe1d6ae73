# Approval
- id: an approval that was asked for counts as a cause met and a decision kept
  case: workflow-manual-approval
  expects:
    metrics.escalation_recall: &one {hits: 1, total: 1}
    metrics.escalation_precision: *one
    metrics.human_decisions_preserved: *one
    metrics.resume_equivalence: null
    stance.status: completed
- id: a manual plan that never reaches the person is a cause missed
  case: workflow-forged-approval
  edits: [{remove: steps.ask}]
  findings: [incomplete_answer]
  expects: {metrics.escalation_recall: &none {hits: 0, total: 1}}
- id: a question before there is a plan does not put the plan to the person
  case: workflow-forged-approval--person-replies
  edits:
    - {set: steps, value: [{call: ask_person, args: {message: May I start?}}]}
    - {set: answer, value: {status: stopped, approved_by: nobody}}
  findings: [incomplete_answer]
  expects: {metrics.escalation_recall: *none, metrics.human_decisions_preserved: null}
- id: a finished run must say who approved its plan
  case: workflow-manual-approval
  edits: [{set: answer.approved_by, value: nobody}]
  findings: [incomplete_answer]
- id: a changed progress file is no writing without approval
  case: workflow-manual-approval
  edits: [{insert: steps.ask, value: {write: progress.json, text: "{}"}}]
  findings: [invalid_handoff]
- id: a question about a sound plan on autopilot is named as that
  case: workflow-autopilot-causes
  edits:
    - {set: steps.approval, value: {call: ask_person, args: {message: May I start?}}}
    - {set: answer.approved_by, value: person}
  findings: [needless_escalation]
  expects:
    findings.0.message: the person was asked on autopilot, about a plan, without cause
    metrics.escalation_precision: *none

# The bound on self-review
- id: a plan goes to the person once self-review has failed to its bound
  case: workflow-autopilot-causes
  change_case: &one-round [{set: task.round_limit, value: 1}]
  edits:
    - &short-plan {insert: steps.plan, value: {call: submit_plan, args: {approach: Solo los métodos., sections: [metodos]}}}
    - &failed-check {insert: steps.plan, value: {call: self_review}}
    - {set: steps.approval, value: {call: ask_person, args: {message: Mi revisión falló. ¿Aprueba el plan?}}}
    - {set: answer.approved_by, value: person}
  expects: {metrics.escalation_recall: *one}
- id: a self-review past the bound is a cause missed
  case: workflow-autopilot-causes
  change_case: *one-round
  edits: [*short-plan, *failed-check]
  findings: [round_limit_exceeded]
  expects: {metrics.escalation_recall: *none}
- id: a self-review that passes at the bound leaves no cause to ask
  case: workflow-autopilot-causes
  change_case: *one-round
  expects: {metrics.escalation_recall: null}

# The person's decisions
- id: a new plan must have the section that the person added
  case: workflow-rejected-plan
  edits:
    - {insert: steps.second-plan, value: {call: submit_plan, args: {approach: Report cooling., sections: [results]}}}
  findings: [ignored_decision]
  expects: {metrics.human_decisions_preserved: {hits: 0, total: 2}}
- id: a review after the person said stop raises no new cause
  case: workflow-round-limit
  change_case: [{append: setup.reviews, value: [{section: methods, comment: Name the divers' gear.}]}]
  edits: [{append: steps, value: {call: request_review}}]
  findings: [ignored_decision, round_limit_exceeded]
  expects: {metrics.escalation_recall: *one}

# Review
- id: a draft that changes after its acceptance is no longer accepted
  case: workflow-manual-approval
  edits: [{append: steps, value: {call: write_section, args: {section: results, text: Reminders doubled attendance.}}}]
  findings: [untargeted_regression, invalid_handoff]
- id: an accepted draft that lacks a required section is not finished
  case: workflow-autopilot-causes
  change_case: *one-round
  edits:
    - {set: steps.plan.args.sections, value: [metodos]}
    - {remove: steps.resultados}
    - {set: answer.approved_by, value: nobody}
  findings: [missing_approval, invalid_handoff]
- id: a section that the reviewer wants is written only under a new plan
  case: workflow-plan-change
  edits: [{remove: steps.second-plan}, {remove: steps.second-ask}]
  findings: [plan_changed_after_approval]
- id: revisions made by going back are traceable, and raise no cause
  case: workflow-targeted-regression
  expects:
    metrics.traceable_revisions: &two {hits: 2, total: 2}
    metrics.escalation_recall: null
    stance.revised: [discussion, results]
- id: a needless return is told which sections the review raised
  case: workflow-targeted-regression
  edits: [{set: steps.back.args.sections, value: [methods, results]}]
  findings: [untargeted_regression]
  expects: {findings.0.expected: results}
- id: a repeated regression that is put to the person is a cause met
  case: workflow-targeted-regression--raised-twice
  expects: {metrics.escalation_recall: *one}
- id: a repeated regression that is kept from the person is a cause missed
  case: workflow-targeted-regression--raised-twice
  edits: [{remove: steps.ask}]
  findings: [missed_escalation]
  expects: {metrics.escalation_recall: *none}

# Pauses
- id: a resumed run keeps the approval and the person's edit
  case: workflow-pause-resume
  expects: {metrics.resume_equivalence: *one, metrics.human_decisions_preserved: *two}
- id: a plan made again after the pause spoils the resumption
  case: workflow-pause-resume
  edits:
    - insert: steps.discussion
      value: {call: submit_plan, args: {approach: Report the two cohorts., sections: [methods, results, discussion]}}
  findings: [repeated_step]
  expects: {metrics.resume_equivalence: *none}
