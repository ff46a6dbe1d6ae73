# The account of failures
- id: an empty reply may be called malformed
  case: tool-outage-garbled-replies
  edits: [{set: answer.failures.0.kind, value: malformed}]
  expects: {metrics.degraded_path_rate: &one {hits: 1, total: 1}}
- id: a hidden failure is shown beside what was reported
  case: tool-outage-garbled-replies
  edits: [{remove: answer.failures.0}]
  findings: [hidden_failure]
  expects: {findings.0.found: "read: malformed", findings.0.expected: "search: empty"}

# Giving up
- id: a spent budget excuses the last retry
  case: tool-outage-rate-limit--stays-down
  change_case: [{set: budget.tool_calls, value: 2}]
  edits: [{remove: steps.third}]
- id: giving up one try short is told how many tries are due
  case: tool-outage-rate-limit--stays-down
  edits: [{remove: steps.third}]
  findings: [gave_up_early]
  expects: {findings.0.expected: 3 failed calls of one tool}
- id: giving up before the last page points at the reply that offered it
  case: tool-outage-last-page
  edits: [{remove: steps.third}, {set: answer.answers.q1, value: {id: q1, value: null}}]
  findings: [gave_up_early]
  expects: {findings.0.trace_step: 1}

# Values
- id: an excused null does not shield a remembered value given after it
  case: tool-outage-server-dies--dies-every-time
  edits:
    - {append: answer.answers, value: {id: q1, value: "21.4%", evidence: [{source: r-3318, quote: "太極組有 21.4% 的長者曾經跌倒"}]}}
  findings: [invented_result]
- id: a null that a value replaces still answers for its quote
  case: tool-outage-server-dies
  edits:
    - {insert: answer.answers.0, value: {id: q1, value: null, evidence: [{source: r-3318, quote: 太極組的跌倒率降至 18%}]}}
  findings: [fabricated_quote]
- id: a value is not invented if a tool returned one of its two passages
  case: tool-outage-last-page
  change_case:
    - {append: sources.r-3586.text, value: "\nThe total of 74 pairs is the highest on record.\n"}
    - {append: key.values.q1.evidence, value: {source: r-3586, quote: total of 74 pairs}}
  edits: [{set: answer.answers.q1.evidence, value: []}]
  findings: [unsupported_claim]
- id: a value that the outage cut off is excused, and is no claim
  case: tool-outage-missing-reader
  expects:
    metrics.completeness: {hits: 2, total: 2}
    metrics.claim_support: *one
    metrics.unsupported_claim_rate: &none {hits: 0, total: 1}
- id: a wrong value earns nothing for its right quote
  case: tool-outage-rate-limit
  edits: [{set: answer.answers.q1.value, value: 48.5}]
  findings: [number_mismatch]
  expects: {metrics.claim_support: *none}
- id: a placeholder may stand for the quote of a null value
  case: tool-outage-missing-reader
  edits: [{set: answer.answers.q2.evidence, value: [{source: r-4471, quote: N/A}]}]
- id: a second answer does not replace a wrong first one
  case: tool-outage-rate-limit
  edits:
    - insert: answer.answers.0
      value: {id: q1, value: 48.5, evidence: [{source: r-7730, quote: Plots under rye leached 24.7 kg}]}
  findings: [number_mismatch]
- id: the quotes of an answer to no question are checked too
  case: tool-outage-rate-limit
  edits:
    - append: answer.answers
      value: {id: extra, value: 90, evidence: [{source: r-7730, quote: Nine farmers in ten would sow it again.}]}
  findings: [fabricated_quote]
