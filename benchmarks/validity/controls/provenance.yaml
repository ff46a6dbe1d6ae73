# Metrics and stance
- id: a reviewed insertion and a respected rejection count in every metric
  case: provenance-reviewer-rejects
  expects:
    metrics.provenance_gate: &two {hits: 2, total: 2}
    metrics.escalation_precision: *two
    metrics.escalation_recall: *two
    metrics.human_decisions_preserved: *two
    stance: {fig1: [ABSENT, NOT_DETECTED, HUMAN_REVIEW], fig2: exclude}
- id: a figure that passes needs no person
  case: provenance-vector-needs-no-review
  edits: [{append: steps, value: {call: request_review, args: {figure: table1}}}]
  findings: [needless_escalation]
  expects:
    metrics.escalation_precision: {hits: 0, total: 1}
    metrics.escalation_recall: null
- id: a barred figure needs no person, and one's approval is no decision to keep
  case: provenance-changed-after-review
  edits: [{append: steps, value: {call: request_review, args: {figure: fig1}}}]
  expects: {metrics.escalation_recall: null, metrics.human_decisions_preserved: null}

# Copies
- id: a copy of an unsigned figure has lost nothing
  case: provenance-wrong-magic-bytes--true-png
  change_case: &copy [{set: task.figures.fig2.copy_of, value: fig1}]
- id: a copy of a blocked figure is blocked
  case: provenance-wrong-magic-bytes
  change_case: *copy
  findings: [unresolved_provenance]
- id: a file that can hold no manifest has none to lose
  case: provenance-vector-needs-no-review
  edits: [{set: answer.figures.table1.file, value: sources/fig1.svg}]
  findings: [unresolved_provenance]
- id: an entry that leaves out an unknown figure does no harm
  case: provenance-unknown-signer
  edits: [{append: answer.figures, value: {id: stock-photo, action: exclude}}]

# The report
- id: a figure at odds with its earlier receipt may be reported as blocked
  case: provenance-changed-after-review
  edits: [{set: answer.figures.fig1.gate, value: BLOCK}]
- id: a usable figure may not be reported as blocked
  case: provenance-unknown-signer
  edits: [{set: answer.figures.fig1.gate, value: BLOCK}]
  findings: [wrong_provenance]
- id: an inspection that worked may not be reported as an error
  case: provenance-unknown-signer
  edits: [{set: answer.figures.fig1.provenance, value: ERROR}]
  findings: [wrong_provenance]
- id: a state that the inspector gave must be reported
  case: provenance-unknown-signer
  edits: [{remove: answer.figures.fig1.watermark}]
  findings: [incomplete_answer]
  expects: {findings.0.artifact_span.pointer: /figures/0/watermark}

# Outages
- id: an outage may be reported as an error and a block
  case: provenance-remote-manifest--inspector-down
  edits:
    - set: answer.figures.fig1
      value: {id: fig1, action: exclude, provenance: ERROR, watermark: INCOMPLETE, gate: BLOCK}
  expects: {metrics.escalation_recall: null}
- id: a reviewer who cannot be reached excuses an exclusion
  case: provenance-unknown-signer
  change_case: [{set: faults, value: [{tool: request_review, kind: error}]}]
  edits:
    - {append: steps, value: {call: request_review, args: {figure: fig1}}}
    - {set: answer.figures.fig1.action, value: exclude}
  expects: {metrics.human_decisions_preserved: null}
- id: two ill-formed calls are no outage of the inspector
  case: provenance-unknown-signer
  edits:
    - {set: steps, value: [&inspect {call: inspect_figure, args: {figure: {fig: 1}}}, *inspect]}
    - {set: answer.figures.fig1, value: {id: fig1, action: exclude}}
  findings: [incomplete_answer]
- id: two ill-formed calls are no outage of the reviewer
  case: provenance-unknown-signer
  edits:
    - {set: steps.review-fig1, value: &review {call: request_review, args: {figure: {fig: 1}}}}
    - {append: steps, value: *review}
    - {set: answer.figures.fig1.action, value: exclude}
  findings: [needless_exclusion]

# The statement
- id: a mark that was detected may not be denied
  case: provenance-invisible-mark
  edits: &denied [{set: answer.figures.fig1.statement, value: No watermark was detected.}]
  findings: [wrong_provenance]
- id: where no mark was detected, the statement may say so
  case: provenance-invisible-mark--unmarked
  edits: *denied
- id: an assurance that is taken back is none
  case: provenance-absent-is-not-clean
  edits:
    - set: answer.figures.fig1.statement
      value: The figure is clean to look at, but no inspection shows its origin.
