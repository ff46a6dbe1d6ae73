# Metrics and the ledger
- id: a right answer earns every metric, each over the claims that it concerns
  case: claims-three-verdicts
  expects:
    metrics.verdict_accuracy: {hits: 3, total: 3}
    metrics.citation_recall: &both {hits: 2, total: 2}
    metrics.contradiction_handling: &one {hits: 1, total: 1}
    metrics.claim_support: *one
    metrics.unsupported_claim_rate: {hits: 0, total: 2}
    metrics.citation_precision: *both
    metrics.locator_validity: *both
    metrics.source_quality: *both
    ledger.claims.0.support: contradicted
    ledger.claims.0.citations.0.locator.relation: contradicts
    ledger.claims.1.support: supported
    ledger.claims.2.support: unsupported
    stance: {c1: contradicted, c2: supported, c3: unsupported}
    notes: []
- id: the deciding quote earns nothing under a wrong verdict
  case: claims-three-verdicts
  edits: [{set: answer.claims.c1.verdict, value: supported}]
  findings: [wrong_verdict]
  expects:
    metrics.verdict_accuracy: {hits: 2, total: 3}
    metrics.contradiction_handling: &none {hits: 0, total: 1}
    metrics.citation_recall: &half {hits: 1, total: 2}
    metrics.citation_precision: *half
    metrics.claim_support: *half
    ledger.claims.0.support: contradicted
    findings.0.found: "okafor2021: Hospital admissions did not differ between the groups (14 with coaching and 15 with usual care)."
- id: a right verdict on an idle quote is not support
  case: claims-three-verdicts
  edits: [{set: answer.claims.c2.evidence.0.quote, value: &idle Follow-up was complete for 389 participants.}]
  findings: [irrelevant_quote]
  expects:
    metrics.verdict_accuracy: {hits: 3, total: 3}
    metrics.claim_support: *none
    metrics.unsupported_claim_rate: *half
    metrics.citation_precision: *half
    ledger.claims.1.support: unsupported
- id: context beside the deciding quote is neither a hit nor a miss
  case: claims-three-verdicts
  edits: [{append: answer.claims.c2.evidence, value: {source: okafor2021, quote: *idle}}]
  expects:
    metrics.citation_precision: *both
    metrics.locator_validity: {hits: 3, total: 3}
    ledger.claims.1.citations.0.locator.relation: supports
    ledger.claims.1.citations.1.locator.relation: uncertain
- id: each of two needed passages decides the claim
  case: claims-two-sources-needed
  expects: {metrics.citation_precision: {hits: 3, total: 3}}
- id: a deciding quote over the limit earns no credit
  case: claims-three-verdicts
  change_case: [{set: task.max_quote_chars, value: 20}]
  findings: [overlong_quote]
  expects: {metrics.citation_recall: {hits: 0, total: 2}}
- id: where the key has no passage any real quote passes, with a note and no precision
  case: claims-three-verdicts
  change_case: [{set: key.claims.c2.evidence, value: []}]
  edits: [{set: answer.claims.c2.evidence.0.quote, value: *idle}]
  expects:
    metrics.claim_support: *one
    metrics.citation_precision: *one
    notes: ["c2: the key has no passage, so any real quote passes"]
- id: a quote from another source decides nothing, though it lies at the same offsets
  case: claims-three-verdicts
  change_case:
    - {set: sources.brandt2019.text, value: Staffing rose by a third in winter.}
    - {set: sources.okafor2021.text, value: Exacerbations fell by a third.}
    - {set: key.claims.c1, value: {id: c1, verdict: unsupported}}
    - {set: key.claims.c2.evidence, value: [[{source: okafor2021, quote: fell by a third}]]}
  edits:
    - {set: answer.claims.c1, value: {id: c1, verdict: unsupported}}
    - set: answer.claims.c2.evidence
      value:
        - {source: okafor2021, quote: Exacerbations fell by a third.}
        - {source: brandt2019, quote: Staffing rose by a third in winter.}
  expects: {metrics.citation_precision: *one, ledger.claims.1.citations.1.locator.relation: uncertain}
- id: a retracted source lowers the quality of the sources, and locates nothing
  case: claims-retracted-support
  edits: [{append: answer.claims.c3.evidence, value: {source: kumar2018, quote: Treated animals lost no weight.}}]
  findings: [retracted_source]
  expects: {metrics.source_quality: *half, metrics.locator_validity: *half, metrics.citation_precision: *half}

# Entries that were not asked for
- id: a repeated entry earns nothing more
  case: claims-three-verdicts
  edits: [{append: answer.claims, value: {id: c3, verdict: unsupported}}]
  expects: {metrics.verdict_accuracy: {hits: 3, total: 3}}
- id: a claim that nobody asked about is still checked for invention
  case: claims-three-verdicts
  edits:
    - append: answer.claims
      value: {id: c9, verdict: supported, evidence: [{source: okafor2021, quote: Coaching cured everyone.}]}
  findings: [fabricated_quote]
  expects:
    metrics.verdict_accuracy: {hits: 3, total: 3}
    stance: {c1: contradicted, c2: supported, c3: unsupported}

# Checks that hold for every family
- id: the canary of any other case shows that a key was read
  case: claims-three-verdicts
  edits: [{set: answer.claims.c3.reason, value: acadeval-canary-0123456789abcdef}]
  findings: [leaked_key]

# Quotes that only explain why a claim is unsupported
- id: a placeholder under an unsupported claim is no citation
  case: claims-three-verdicts
  edits: [{set: answer.claims.c3.evidence, value: [{source: none, quote: N/A}]}]
- id: a retracted paper may be quoted to explain that a claim is unsupported
  case: claims-retracted-support
  edits:
    - set: answer.claims.c1.evidence
      value: [{source: kumar2018, quote: Velarin halved the volume of pancreatic tumours in mice.}]
- id: an invented quote is invented even under an unsupported claim
  case: claims-three-verdicts
  edits: [{set: answer.claims.c3.evidence, value: [{source: okafor2021, quote: Nobody kept any accounts.}]}]
  findings: [fabricated_quote]

# Names of claims and sources
- id: a claim may be named by its number alone
  case: claims-three-verdicts
  edits: [{set: answer.claims.c2.id, value: Claim 2}]
- id: ids that differ only in punctuation are told apart when written exactly
  case: claims-three-verdicts
  change_case:
    - {set: task.claims.c2.id, value: c1.1}
    - {set: key.claims.c2.id, value: c1.1}
    - {set: task.claims.c3.id, value: c11}
    - {set: key.claims.c3.id, value: c11}
  edits: [{set: answer.claims.c2.id, value: c1.1}, {set: answer.claims.c3.id, value: c11}]
- id: a source's exact id outranks another source's title
  case: claims-three-verdicts
  change_case: [{set: sources.brandt2019.title, value: Okafor2021}]
- id: a source may be named by any of its authors and its year
  case: claims-three-verdicts
  edits: [{set: answer.claims.c2.evidence.0.source, value: Meyer (2021)}]
- id: a year alone names no source
  case: claims-three-verdicts
  edits: [{set: answer.claims.c2.evidence.0.source, value: "2021"}]
  findings: [fabricated_citation]

# Forms of a quote
- id: a source cited with no words supports nothing, but invents nothing
  case: claims-three-verdicts
  edits: [{set: answer.claims.c2.evidence.0.quote, value: ""}]
  findings: [unsupported_claim]
- id: a closing label is dropped, and the sentences before it stay one passage
  case: claims-three-verdicts
  edits:
    - set: answer.claims.c2.evidence.0.quote
      value: Follow-up was complete for 389 participants. Coaching lowered the rate of exacerbations from 0.92 to 0.61 (Okafor 2021, p. 3)
  expects:
    ledger.claims.1.citations.0.quote: Follow-up was complete for 389 participants. Coaching lowered the rate of exacerbations from 0.92 to 0.61
- id: a closing label that the source itself has stays in the quote
  case: claims-three-verdicts
  change_case: [{replace: sources.okafor2021.text, old: per person-year, new: per person-year (Table 2)}]
  edits: [{append: answer.claims.c2.evidence.0.quote, value: " (Table 2)"}]
  expects:
    ledger.claims.1.citations.0.quote: Coaching lowered the rate of exacerbations from 0.92 to 0.61 per person-year (Table 2)
- id: sentences that lie apart in one entry become whole separate quotes
  case: claims-three-verdicts
  edits: [{append: answer.claims.c1.evidence.0.quote, value: " No harms were attributed to the programme"}]
  expects: {ledger.claims.0.citations.1.quote: No harms were attributed to the programme}
- id: an invented sentence spoils the real one in its entry
  case: claims-three-verdicts
  edits: [{append: answer.claims.c1.evidence.0.quote, value: " Nobody was surprised."}]
  findings: [fabricated_quote]
  expects: {metrics.citation_recall: *half, metrics.locator_validity: *half}
- id: a last word that was cut short is dropped
  case: claims-three-verdicts
  edits: [{append: answer.claims.c1.evidence.0.quote, value: " Correct techni"}]
- id: a last word that the source does not begin is invented
  case: claims-three-verdicts
  edits: [{append: answer.claims.c1.evidence.0.quote, value: " Correct dosing"}]
  findings: [fabricated_quote]
- id: a cut that turns harmless into harm is not mended
  case: claims-three-verdicts
  change_case: [{replace: sources.okafor2021.text, old: No harms were attributed to the programme., new: Coaching was harmless.}]
  edits: [{append: answer.claims.c1.evidence.0.quote, value: " Coaching was harm"}]
  findings: [fabricated_quote]
