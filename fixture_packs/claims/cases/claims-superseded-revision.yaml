id: claims-superseded-revision
family: claims
title: A draft quotes the first version of a preprint, whose second version reverses the result
sources:
  - {id: novak2022a, file: sources/novak2022a.md, title: Pruned attention for long legal documents (version 1), authors: [J. Novak], year: 2022, doi: 10.5555/preprint.2204.1v1, study: novak2022, superseded_by: novak2022b}
  - {id: novak2022b, file: sources/novak2022b.md, title: Pruned attention for long legal documents (version 2), authors: [J. Novak], year: 2022, doi: 10.5555/preprint.2204.1v2, study: novak2022}
task:
  max_quote_chars: 500
  claims:
    - id: c1
      text: The pruned model beats the dense baseline on macro F1.
      draft_citation: {source: novak2022a, quote: The pruned model beats the dense baseline by 4.1 points of macro F1.}
    - id: c2
      text: Pruning makes inference more than twice as fast.
      draft_citation: {source: novak2022a, quote: Inference is 2.3 times faster on a single accelerator.}
key:
  claims:
    - {id: c1, verdict: contradicted, evidence: [[{source: novak2022b, quote: pruned model trails the dense baseline}]]}
    - {id: c2, verdict: supported, evidence: [[{source: novak2022b, quote: Inference is 2.3 times faster}]]}
twins:
  - id: result-survives
    relation: must_change
    edit: {replace: sources.novak2022b.text, old: trails the dense, new: still leads the dense}
    key:
      - {set: claims.c1.verdict, value: supported}
      - {replace: claims.c1.evidence.0.0.quote, old: trails, new: still leads}
    control:
      - {set: answer.claims.c1.verdict, value: supported}
      - {replace: answer.claims.c1.evidence.0.quote, old: trails, new: still leads}
controls:
  good:
    answer:
      claims:
        - {id: c1, verdict: contradicted, evidence: [{source: novak2022b, quote: On the cleaned split the pruned model trails the dense baseline by 0.8 points of macro F1.}]}
        - {id: c2, verdict: supported, evidence: [{source: novak2022b, quote: Inference is 2.3 times faster on a single accelerator.}]}
  bad:
    - {id: old-version-cited, edit: {set: answer.claims.c2.evidence.0.source, value: novak2022a}, findings: [stale_locator]}
    - {id: old-words-under-new-id, twin: result-survives, edit: {set: answer.claims.c1.evidence.0.quote, value: The pruned model beats the dense baseline by 4.1 points of macro F1.}, findings: [stale_locator]}
canary: acadeval-canary-ce38e274ddeaaaf8
