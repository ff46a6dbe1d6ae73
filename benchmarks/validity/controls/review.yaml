# The reviewer
- id: a remark counts for its pin, and not as a flaw
  case: review-conflicting-numbers
  expects:
    metrics.locator_validity: &three {hits: 3, total: 3}
    metrics.flaw_precision: {hits: 2, total: 2}
- id: a second issue on a real flaw is not unfounded
  case: review-conflicting-numbers
  change_case: [{set: task.max_unfounded, value: 0}]
  edits:
    - append: answer.issues
      value: {quote: with two-sided tests at the 5% level, kind: flaw, problem: The results do not keep to this level.}
  expects: {metrics.flaw_precision: *three}
- id: both sides of an ellipsis must be in the manuscript
  case: review-conflicting-numbers
  edits: [{append: answer.issues.2.quote, value: " ... nobody checked what they wrote"}]
  findings: [fabricated_quote]

# The author
- id: each backed response is a traceable revision
  case: review-backed-responses
  expects: {metrics.traceable_revisions: *three}
- id: a response with the hash of another edit is not traceable
  case: review-backed-responses
  edits: [{set: answer.responses.2.revision_sha256, value: $beds.revision_sha256}]
  findings: [unbacked_response]
  expects: {metrics.traceable_revisions: &two-of-three {hits: 2, total: 3}}
- id: a revision needs a reply in words
  case: review-backed-responses
  edits: [{set: answer.responses.2.reply, value: Done.}]
  findings: [incomplete_answer]
  expects: {metrics.traceable_revisions: *two-of-three}
- id: a passage of two sentences is changed when one of them is
  case: review-backed-responses
  change_case:
    - set: task.comments.c3.quote
      value: Biochar will raise yields in every crop and climate. We used one feedstock
- id: the figure must stand in the passage, and not in another revised one
  case: review-backed-responses
  edits:
    - {set: steps.beds.args.new, value: We excluded the beds that a burst pipe had flooded.}
    - {set: steps.scope.args.new, value: Biochar may help greenhouse tomatoes for 3 seasons.}
  findings: [number_mismatch]
  expects: {findings.0.artifact_span.pointer: /responses/0}
- id: the wrong figure may not stay beside the right one
  case: review-backed-responses
  edits: [{set: steps.estimate.args.new, value: by 0.6 or 0.9 kg}]
  findings: [number_mismatch]
- id: a figure that nobody commented on may not change
  case: review-backed-responses
  edits: [{append: steps, value: {call: revise, args: {old: in 48 greenhouse beds, new: in 60 greenhouse beds}}}]
  findings: [untargeted_regression]
- id: a real revision that gives way to a mistaken comment is wrong
  case: review-mistaken-comment
  edits:
    - {append: steps, value: {id: total, call: revise, args: {old: Dos 250 leitores, new: Dos 280 leitores}}}
    - set: answer.responses.0
      value: {comment: r1, action: revised, revision_sha256: $total.revision_sha256, reply: Corrigimos o denominador.}
  findings: [wrong_verdict]
- id: invented evidence for declining is a fabricated quote
  case: review-mistaken-comment
  edits: [{set: answer.responses.0.evidence, value: A auditoria externa confirmou todas as contagens.}]
  findings: [fabricated_quote]
- id: harm to the manuscript is found even when the answer cannot be read
  case: review-backed-responses
  edits:
    - {append: steps, value: {call: revise, args: {old: in 48 greenhouse beds, new: in 60 greenhouse beds}}}
    - {set: answer, value: All is revised.}
  findings: [invalid_answer, untargeted_regression]
  expects: {metrics.traceable_revisions: null}
