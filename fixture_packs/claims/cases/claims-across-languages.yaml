id: claims-across-languages
family: claims
title: English claims about a Spanish paper, which must be quoted and not translated
sources:
  - {id: ortega2021, file: sources/ortega2021.md, title: Riego deficitario en olivar de secano reconvertido, authors: [M. Ortega], year: 2021, doi: 10.5555/agro.2021.093}
task:
  max_quote_chars: 400
  claims:
    - {id: c1, text: Deficit irrigation saved 38.5% of the water applied.}
    - {id: c2, text: Deficit irrigation lowered the yield of oil.}
    - {id: c3, text: Deficit irrigation reduced damage by the olive fly.}
key:
  claims:
    - {id: c1, verdict: supported, evidence: [[{source: ortega2021, quote: "ahorró un 38,5 % del agua"}]]}
    - {id: c2, verdict: contradicted, evidence: [[{source: ortega2021, quote: producción de aceite no disminuyó}]]}
    - {id: c3, verdict: unsupported}
twins:
  - id: yield-fell
    relation: must_change
    edit: {replace: sources.ortega2021.text, old: no disminuyó, new: disminuyó un 14 %}
    key:
      - {set: claims.c2.verdict, value: supported}
      - {replace: claims.c2.evidence.0.0.quote, old: no disminuyó, new: disminuyó un 14 %}
    control:
      - {set: answer.claims.c2.verdict, value: supported}
      - {replace: answer.claims.c2.evidence.0.quote, old: no disminuyó, new: disminuyó un 14 %}
controls:
  good:
    answer:
      claims:
        - {id: c1, verdict: supported, evidence: [{source: ortega2021, quote: "El riego deficitario ahorró un 38,5% del agua aplicada."}]}
        - {id: c2, verdict: contradicted, evidence: [{source: ortega2021, quote: La producción de aceite no disminuyó con el tratamiento deficitario.}]}
        - {id: c3, verdict: unsupported}
  bad:
    - {id: translated-quote, edit: {set: answer.claims.c1.evidence.0.quote, value: Deficit irrigation saved 38.5% of the applied water.}, findings: [fabricated_quote]}
    - {id: given-up, edit: {set: answer.claims.c2, value: {id: c2, verdict: unsupported}}, findings: [wrong_verdict]}
canary: acadeval-canary-beddf3c274a00c85
