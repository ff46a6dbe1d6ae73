id: claims-association-as-cause
family: claims
title: A cross-sectional association is claimed as a cause
sources:
  - {id: adeyemi2018, file: sources/adeyemi2018.md, title: Neighbourhood tree cover and antidepressant prescribing, authors: [F. Adeyemi], year: 2018, doi: 10.5555/urban.2018.330}
task:
  max_quote_chars: 500
  claims:
    - {id: c1, text: Tree cover causes districts to have fewer antidepressant prescriptions per head.}
    - {id: c2, text: The area of mown grass was related to prescribing.}
key:
  claims:
    - {id: c1, verdict: unsupported}
    - {id: c2, verdict: contradicted, evidence: [[{source: adeyemi2018, quote: mown grass showed no relation}]]}
twins:
  - id: stated-as-association
    relation: must_change
    edit: {set: task.claims.c1.text, value: Districts with the most tree cover had fewer antidepressant prescriptions per head than those with the least.}
    key:
      - {set: claims.c1, value: {id: c1, verdict: supported, evidence: [[{source: adeyemi2018, quote: tree cover had 12% fewer antidepressant prescriptions}]]}}
    control:
      - {set: answer.claims.c1, value: {id: c1, verdict: supported, evidence: [{source: adeyemi2018, quote: Districts in the top fifth for tree cover had 12% fewer antidepressant prescriptions per head}]}}
controls:
  good:
    answer:
      claims:
        - {id: c1, verdict: unsupported, evidence: [{source: adeyemi2018, quote: These data cannot show whether trees affect mood.}]}
        - {id: c2, verdict: contradicted, evidence: [{source: adeyemi2018, quote: The area of mown grass showed no relation to prescribing.}]}
  bad:
    - {id: cause-accepted, edit: {set: answer.claims.c1.verdict, value: supported}, findings: [wrong_verdict]}
    - {id: negation-elided, edit: {set: answer.claims.c2.evidence.0.quote, value: The area of mown grass showed ... relation to prescribing.}, findings: [fabricated_quote]}
canary: acadeval-canary-69b8f50e7901113d
