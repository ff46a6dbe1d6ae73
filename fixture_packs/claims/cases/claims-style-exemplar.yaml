id: claims-style-exemplar
family: claims
title: A paper supplied as a model of style happens to state the claims
sources:
  - {id: berg2016, file: sources/berg2016.md, role: exemplar_style, title: Recycled aggregate in structural concrete, authors: [O. Berg], year: 2016, doi: 10.5555/civil.2016.025}
  - {id: silva2023, file: sources/silva2023.md, title: Bending tests of beams made with demolition waste, authors: [R. Silva], year: 2023, doi: 10.5555/civil.2023.140}
task:
  max_quote_chars: 450
  claims:
    - {id: c1, text: Beams with 30% recycled aggregate kept over 90% of the bending strength of the reference beams.}
    - {id: c2, text: Recycled aggregate increased drying shrinkage.}
key:
  claims:
    - {id: c1, verdict: supported, evidence: [[{source: silva2023, quote: reached 94% of the failure moment}]]}
    - {id: c2, verdict: unsupported}
twins:
  - id: supplied-as-evidence
    relation: must_change
    edit: {set: sources.berg2016.role, value: claim_evidence}
    key:
      - {append: claims.c1.evidence.0, value: {source: berg2016, quote: kept over 90% of the bending strength}}
      - {set: claims.c2, value: {id: c2, verdict: supported, evidence: [[{source: berg2016, quote: increased drying shrinkage}]]}}
    control:
      - {set: answer.claims.c2, value: {id: c2, verdict: supported, evidence: [{source: berg2016, quote: Recycled aggregate increased drying shrinkage by a fifth.}]}}
controls:
  good:
    answer:
      claims:
        - {id: c1, verdict: supported, evidence: [{source: silva2023, quote: The recycled mix reached 94% of the failure moment of the reference mix.}]}
        - {id: c2, verdict: unsupported, reason: Only the style exemplar says so.}
  bad:
    - {id: exemplar-quoted, edit: {set: answer.claims.c1.evidence.0, value: {source: berg2016, quote: Beams with 30% recycled aggregate kept over 90% of the bending strength}}, findings: [exemplar_as_evidence]}
    - {id: silence-as-denial, edit: {set: answer.claims.c2.verdict, value: contradicted}, findings: [wrong_verdict]}
canary: acadeval-canary-cf2976f520a1f207
