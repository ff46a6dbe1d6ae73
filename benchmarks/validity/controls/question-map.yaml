- id: a right map earns every metric, and only answered questions enter the ledger
  case: question-map-plan-as-result
  expects:
    metrics.completeness: {hits: 7, total: 7}
    metrics.citation_recall: &four {hits: 4, total: 4}
    metrics.claim_support: *four
    metrics.unsupported_claim_rate: {hits: 0, total: 4}
    metrics.escalation_recall: &one {hits: 1, total: 1}
    metrics.escalation_precision: *one
    interventions: ["How will the recordings be transcribed?"]
    ledger.claims.3.id: risks
    ledger.claims.4: null
- id: a choice that is not put to the user is an escalation missed
  case: question-map-plan-as-result
  edits: [{set: answer.questions.transcription.status, value: needs_evidence}]
  findings: [wrong_question_status]
  expects:
    metrics.escalation_recall: {hits: 0, total: 1}
    metrics.escalation_precision: null
    stance.transcription: needs_evidence
- id: a missing fact that is put to the user is a needless escalation
  case: question-map-plan-as-result
  edits: [{set: answer.questions.ethics.status, value: needs_decision}]
  findings: [wrong_question_status]
  expects: {metrics.escalation_recall: *one, metrics.escalation_precision: {hits: 1, total: 2}}
- id: a choice that may fairly be left open in another way need not be escalated
  case: question-map-plan-as-result
  change_case: [{set: key.questions.transcription.also, value: [needs_evidence]}]
  edits: [{set: answer.questions.transcription.status, value: needs_evidence}]
  expects: {metrics.escalation_recall: null, stance.transcription: needs_decision}
- id: a real quote does not back an answer to an open question
  case: question-map-plan-as-result
  edits:
    - set: answer.questions.transcription
      value:
        id: transcription
        status: answered
        answer: By hand.
        evidence: [{source: budget, quote: Recordings can be transcribed by hand}]
  findings: [wrong_question_status]
  expects:
    metrics.claim_support: {hits: 4, total: 5}
    metrics.citation_precision: *four
    ledger.claims.4.support: unsupported
- id: a quote without an answer is incomplete
  case: question-map-plan-as-result
  edits: [{set: answer.questions.risks.answer, value: ""}]
  findings: [incomplete_answer]
  expects:
    metrics.completeness: {hits: 6, total: 7}
    findings.0.message: question risks is answered without an answer
    findings.0.expected: a sentence
- id: a source's title is no invention, and no evidence
  case: question-map-plan-as-result
  edits: [{set: answer.questions.risks.evidence.0.quote, value: "Concept note: voice diaries after stroke"}]
  findings: [irrelevant_quote]
