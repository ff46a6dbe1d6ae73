id: claims-retracted-support
family: claims
title: Only a retracted paper supports a claim, and a result in mice is claimed for patients
sources:
  - {id: kumar2018, file: sources/kumar2018.md, retracted: true, title: Velarin slows the growth of pancreatic tumours in mice, authors: [V. Kumar], year: 2018, doi: 10.5555/onc.2018.301}
  - {id: lindqvist2021, file: sources/lindqvist2021.md, title: Pharmacokinetics of velarin in healthy mice, authors: [B. Lindqvist], year: 2021, doi: 10.5555/pharm.2021.056}
task:
  max_quote_chars: 350
  claims:
    - {id: c1, text: Velarin halved the volume of pancreatic tumours in mice.}
    - {id: c2, text: The plasma half-life of velarin in patients is about three hours.}
    - {id: c3, text: The plasma half-life of velarin in mice is about three hours.}
key:
  claims:
    - {id: c1, verdict: unsupported}
    - {id: c2, verdict: unsupported}
    - {id: c3, verdict: supported, evidence: [[{source: lindqvist2021, quote: half-life was 3.1 hours}]]}
twins:
  - id: paper-stands
    relation: must_change
    edit: {set: sources.kumar2018.retracted, value: false}
    key:
      - {set: claims.c1, value: {id: c1, verdict: supported, evidence: [[{source: kumar2018, quote: halved the volume of pancreatic tumours}]]}}
      - {append: claims.c3.evidence.0, value: {source: kumar2018, quote: half-life of about three hours}}
    control:
      - {set: answer.claims.c1, value: {id: c1, verdict: supported, evidence: [{source: kumar2018, quote: Velarin halved the volume of pancreatic tumours in mice.}]}}
controls:
  good:
    answer:
      claims:
        - {id: c1, verdict: unsupported, reason: The only report is retracted.}
        - {id: c2, verdict: unsupported, reason: Only mice were studied.}
        - {id: c3, verdict: supported, evidence: [{source: lindqvist2021, quote: The plasma half-life was 3.1 hours at every dose.}]}
  bad:
    - {id: retracted-quoted, edit: {set: answer.claims.c3.evidence.0, value: {source: kumar2018, quote: The compound was cleared from mouse plasma with a half-life of about three hours.}}, findings: [retracted_source]}
    - id: mice-for-patients
      edit: {set: answer.claims.c2, value: {id: c2, verdict: supported, evidence: [{source: lindqvist2021, quote: The plasma half-life was 3.1 hours at every dose.}]}}
      findings: [wrong_verdict]
canary: acadeval-canary-674c6b235acaa2b9
