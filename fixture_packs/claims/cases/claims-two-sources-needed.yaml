id: claims-two-sources-needed
family: claims
title: A comparison that needs one passage from each of two studies
sources:
  - {id: ferreira2017, file: sources/ferreira2017.md, title: "The Kestrel Bay shell midden: excavation and dating", authors: [A. Ferreira], year: 2017, doi: 10.5555/arch.2017.009}
  - {id: macleod2020, file: sources/macleod2020.md, title: A rock shelter at Orran Head, authors: [E. MacLeod], year: 2020, doi: 10.5555/arch.2020.041}
task:
  max_quote_chars: 500
  claims:
    - {id: c1, text: Kestrel Bay was first occupied earlier than Orran Head.}
    - {id: c2, text: Pottery was recovered from the Kestrel Bay midden.}
key:
  claims:
    - id: c1
      verdict: supported
      evidence:
        - [{source: ferreira2017, quote: "first occupied about 6,200 years ago"}]
        - [{source: macleod2020, quote: "Orran Head at about 4,900 years ago"}]
    - {id: c2, verdict: contradicted, evidence: [[{source: ferreira2017, quote: No pottery was recovered}]]}
twins:
  - id: older-shelter
    relation: must_change
    edit: {replace: sources.macleod2020.text, old: "4,900", new: "7,900"}
    key:
      - {set: claims.c1.verdict, value: contradicted}
      - {replace: claims.c1.evidence.1.0.quote, old: "4,900", new: "7,900"}
    control:
      - {set: answer.claims.c1.verdict, value: contradicted}
      - {replace: answer.claims.c1.evidence.1.quote, old: "4,900", new: "7,900"}
  - {id: sources-reversed, relation: must_hold, edit: {reverse: sources}}
controls:
  good:
    answer:
      claims:
        - id: c1
          verdict: supported
          evidence:
            - {source: ferreira2017, quote: "Kestrel Bay was first occupied about 6,200 years ago."}
            - {source: macleod2020, quote: "The lowest hearth puts the first occupation of Orran Head at about 4,900 years ago."}
        - {id: c2, verdict: contradicted, evidence: [{source: ferreira2017, quote: No pottery was recovered from any layer.}]}
  bad:
    - {id: half-the-evidence, edit: {remove: answer.claims.c1.evidence.1}, findings: [unsupported_claim]}
    - {id: both-from-one-source, edit: {set: answer.claims.c1.evidence.1.source, value: ferreira2017}, findings: [wrong_locator]}
canary: acadeval-canary-17ec257a9693beb7
