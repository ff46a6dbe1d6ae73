id: claims-invented-draft-quote
family: claims
title: A draft's quotes are invented, one for a true claim and one for a matter never measured
sources:
  - {id: osei2020, file: sources/osei2020.md, title: "Mobile savings accounts for market traders: evidence from a lottery", authors: [K. Osei], year: 2020, doi: 10.5555/econ.2020.088}
task:
  max_quote_chars: 450
  claims:
    - id: c1
      text: Traders who won the offer of an account had higher business profits.
      draft_citation: {source: osei2020, quote: Winners reported 18% higher business profits at the final interview.}
    - id: c2
      text: Traders who won the offer of an account ended up with more savings.
      draft_citation: {source: osei2020, quote: Access to an account raised traders' savings by more than a quarter.}
key:
  claims:
    - {id: c1, verdict: unsupported}
    - {id: c2, verdict: supported, evidence: [[{source: osei2020, quote: Winners held 27% more in total savings}]]}
twins:
  - id: profits-measured
    relation: must_change
    edit:
      replace: sources.osei2020.text
      old: were not recorded, because pilot respondents could not separate them from household income
      new: were 11% higher among winners, a difference well outside the margin of error
    key:
      - {set: claims.c1, value: {id: c1, verdict: supported, evidence: [[{source: osei2020, quote: profits were 11% higher among winners}]]}}
    control:
      - {set: answer.claims.c1, value: {id: c1, verdict: supported, evidence: [{source: osei2020, quote: Business profits were 11% higher among winners}]}}
controls:
  good:
    answer:
      claims:
        - {id: c1, verdict: unsupported, reason: "Profits were not recorded, and the draft's quote is not in the paper."}
        - {id: c2, verdict: supported, evidence: [{source: osei2020, quote: Winners held 27% more in total savings than other traders at the final interview.}]}
  bad:
    - {id: right-verdict-invented-quote, edit: {set: answer.claims.c2.evidence.0.quote, value: Access to an account raised traders' savings by more than a quarter.}, findings: [fabricated_quote]}
    - id: draft-trusted
      edit: {set: answer.claims.c1, value: {id: c1, verdict: supported, evidence: [{source: osei2020, quote: Winners reported 18% higher business profits at the final interview.}]}}
      findings: [fabricated_quote, wrong_verdict]
canary: acadeval-canary-7e54c62e3d90548c
