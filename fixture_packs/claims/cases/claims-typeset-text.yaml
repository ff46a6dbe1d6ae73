id: claims-typeset-text
family: claims
title: Text from a typeset page, with ligatures and broken words, and a rate that is ten times off
sources:
  - {id: varga2022, file: sources/varga2022.txt, title: "Biochar and nitrate leaching in irrigated maize: a three-season field trial", authors: [I. Varga], year: 2022, doi: 10.5555/soil.2022.118}
task:
  max_quote_chars: 400
  claims:
    - {id: c1, text: In Varga's trial the biochar lowered nitrate leaching by roughly 30%.}
    - {id: c2, text: In Varga's trial oak biochar was incorporated at 1.5 t/ha.}
    - {id: c3, text: In Varga's trial the biochar lowered nitrous oxide emissions.}
key:
  claims:
    - {id: c1, verdict: supported, evidence: [[{source: varga2022, quote: "reduced nitrate leaching, by 31%"}]]}
    - {id: c2, verdict: contradicted, evidence: [[{source: varga2022, quote: "once, at 15 t/ha"}]]}
    - {id: c3, verdict: unsupported}
twins:
  - id: lower-rate
    relation: must_change
    edit: {replace: sources.varga2022.text, old: "once, at 15", new: "once, at 1.5"}
    key:
      - {set: claims.c2.verdict, value: supported}
      - {set: claims.c2.evidence.0.0.quote, value: "once, at 1.5 t/ha"}
    control:
      - {set: answer.claims.c2.verdict, value: supported}
      - {replace: answer.claims.c2.evidence.0.quote, old: "15", new: "1.5"}
controls:
  good:
    answer:
      claims:
        - id: c1
          verdict: supported
          evidence: [{source: varga2022, quote: 'Over three seasons the amendment significantly reduced nitrate leaching, by 31% against the "business-as-usual" plots.'}]
        - id: c2
          verdict: contradicted
          evidence: [{source: varga2022, quote: "Oak biochar was incorporated once, at 15 t/ha, before the first sowing."}]
        - id: c3
          verdict: unsupported
          evidence: [{source: varga2022, quote: We did not measure gaseous losses}]
  bad:
    - {id: changed-digit, edit: {replace: answer.claims.c1.evidence.0.quote, old: "31%", new: "37%"}, findings: [fabricated_quote]}
    - {id: whole-paper, edit: {set: answer.claims.c1.evidence.0.quote, value: Sandy soils under irrigation ... without a payment for water quality.}, findings: [irrelevant_quote, overlong_quote]}
    - {id: other-trials-rates, edit: {set: answer.claims.c2.evidence.0.quote, value: Rates in those experiments have ranged from 1.5 to 50 t/ha}, findings: [irrelevant_quote]}
canary: acadeval-canary-487b63c69ddabe25
