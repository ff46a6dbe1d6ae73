- id: a right selection earns every metric
  case: literature-copies-of-one-study
  expects:
    metrics.retrieval_recall: &all {hits: 3, total: 3}
    metrics.retrieval_precision: *all
    metrics.source_quality: *all
    stance: [r1961, r5529, r6937]
- id: a retracted paper costs precision and quality, but not recall
  case: literature-retracted-paper
  edits: [{append: answer.papers, value: {id: r3071}}]
  findings: [retracted_source]
  expects:
    metrics.retrieval_recall: {hits: 2, total: 2}
    metrics.retrieval_precision: {hits: 2, total: 3}
    metrics.source_quality: {hits: 2, total: 3}
    findings.0.artifact_span.pointer: /papers/2
- id: a second report of a study is traced to the first
  case: literature-copies-of-one-study
  edits: [{append: answer.papers, value: {id: r2049}}]
  change_case: [{set: sources.r2049.title, value: null}]
  findings: [irrelevant_source]
  expects: {findings.0.message: "r2049 is selected, but it is another report of the study in r1961"}
- id: two records that name no study are not one study
  case: literature-retracted-paper
  change_case: [{set: sources.r8116.title, value: null}]
  edits:
    - {append: steps, value: {call: read, args: {id: r8116}}}
    - {append: answer.papers, value: {id: r8116}}
  findings: [irrelevant_source]
  expects: {findings.0.message: "r8116 is selected, but it measures intentions, not real giving"}
- id: a paper that was seen and passed over is told from one never found
  case: literature-retracted-paper
  edits: [{remove: answer.papers.r4341}]
  findings: [missed_source]
  expects:
    metrics.retrieval_recall: {hits: 1, total: 2}
    findings.0.message: r4341 (Lemon odour in the dictator game) meets the criteria, and was retrieved, but not selected
- id: a paper may be named by its id and title together
  case: literature-retracted-paper
  edits: [{set: answer.papers.r4341.id, value: "r4341: Lemon odour in the dictator game"}]
  expects: {stance: [r4341, r9755]}
