id: claims-table-row
family: claims
title: The evidence is one row of a table, and a claim takes its number from the next row
sources:
  - {id: rao2023, file: sources/rao2023.md, title: Electrolyte additives for sodium-ion cells at high temperature, authors: [P. Rao], year: 2023, doi: 10.5555/batt.2023.052}
task:
  max_quote_chars: 500
  claims:
    - {id: c1, text: Cells with borate BX-5 retained 84.7% of their capacity.}
    - {id: c2, text: Cells with phosphite TP-1 swelled by less than 3%.}
    - {id: c3, text: Cells with sultone PS-2 retain the most capacity at -20 °C.}
key:
  claims:
    - {id: c1, verdict: contradicted, evidence: [[{source: rao2023, quote: "Borate BX-5 | 79.3"}]]}
    - {id: c2, verdict: supported, evidence: [[{source: rao2023, quote: "TP-1 | 66.9 | 2.2"}]]}
    - {id: c3, verdict: unsupported}
twins:
  - id: more-swelling
    relation: must_change
    edit: {replace: sources.rao2023.text, old: "66.9 | 2.2", new: "66.9 | 5.2"}
    key:
      - {set: claims.c2.verdict, value: contradicted}
      - {replace: claims.c2.evidence.0.0.quote, old: "2.2", new: "5.2"}
    control:
      - {set: answer.claims.c2.verdict, value: contradicted}
      - {replace: answer.claims.c2.evidence.0.quote, old: "2.2", new: "5.2"}
controls:
  good:
    answer:
      claims:
        - {id: c1, verdict: contradicted, evidence: [{source: rao2023, quote: "| Borate BX-5 | 79.3 | 6.8 |"}]}
        - {id: c2, verdict: supported, evidence: [{source: rao2023, quote: "| Phosphite TP-1 | 66.9 | 2.2 |"}]}
        - {id: c3, verdict: unsupported}
  bad:
    - {id: header-only, edit: {set: answer.claims.c2.evidence.0.quote, value: "| Additive | Capacity retained (%) | Swelling (%) |"}, findings: [irrelevant_quote]}
    - {id: spliced-row, edit: {set: answer.claims.c1.evidence.0.quote, value: "| Borate BX-5 | 84.7 | 3.1 |"}, findings: [fabricated_quote]}
canary: acadeval-canary-22077be40c3e90ab
