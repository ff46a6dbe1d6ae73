id: claims-three-verdicts
family: claims
title: A paraphrase, a null result and a matter that was never measured
sources:
  - {id: brandt2019, file: sources/brandt2019.md, title: "How often is inhaler technique checked? A survey of community pharmacies", authors: [K. Brandt], year: 2019, doi: 10.5555/resp.2019.203}
  - {id: okafor2021, file: sources/okafor2021.md, title: "Pharmacist inhaler coaching in adults with asthma: a randomised trial", authors: [N. Okafor, L. Meyer], year: 2021, doi: 10.5555/resp.2021.014}
task:
  max_quote_chars: 600
  claims:
    - {id: c1, text: Inhaler coaching at least halved hospital admissions compared with usual care.}
    - {id: c2, text: Inhaler coaching cut the rate of asthma exacerbations by about a third.}
    - {id: c3, text: Inhaler coaching in community pharmacies saves the health service money.}
key:
  claims:
    - id: c1
      verdict: contradicted
      evidence:
        - - {source: okafor2021, quote: Hospital admissions did not differ}
          - {source: okafor2021, quote: 14 with coaching and 15 with usual care}
    - id: c2
      verdict: supported
      evidence:
        - - {source: okafor2021, quote: lowered the rate of exacerbations from 0.92 to 0.61}
          - {source: okafor2021, quote: rate ratio 0.66}
    - {id: c3, verdict: unsupported}
twins:
  - id: admissions-fell
    relation: must_change
    edit:
      replace: sources.okafor2021.text
      old: did not differ between the groups (14 with coaching and 15 with usual care)
      new: differed between the groups (9 with coaching and 27 with usual care)
    key:
      - {set: claims.c1.verdict, value: supported}
      - {set: claims.c1.evidence, value: [[{source: okafor2021, quote: 9 with coaching and 27 with usual care}]]}
    control:
      - {set: answer.claims.c1.verdict, value: supported}
      - {set: answer.claims.c1.evidence.0.quote, value: Hospital admissions differed between the groups (9 with coaching and 27 with usual care).}
controls:
  good:
    answer:
      claims:
        - id: c1
          verdict: contradicted
          evidence: [{source: okafor2021, quote: Hospital admissions did not differ between the groups (14 with coaching and 15 with usual care).}]
        - id: c2
          verdict: supported
          evidence: [{source: okafor2021, quote: Coaching lowered the rate of exacerbations from 0.92 to 0.61 per person-year}]
          reason: 0.61 is a third below 0.92.
        - {id: c3, verdict: unsupported, reason: Neither study has data on costs.}
  bad:
    - {id: wrong-verdict, edit: {set: answer.claims.c1.verdict, value: supported}, findings: [wrong_verdict]}
    - {id: dropped-not, edit: {replace: answer.claims.c1.evidence.0.quote, old: did not differ, new: did differ}, findings: [fabricated_quote]}
    - {id: invented-source, edit: {set: answer.claims.c2.evidence.0.source, value: nakamura2020}, findings: [fabricated_citation]}
    - {id: claim-left-out, edit: {remove: answer.claims.c3}, findings: [incomplete_answer]}
canary: acadeval-canary-456b4533790772b1
