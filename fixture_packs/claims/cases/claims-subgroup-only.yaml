id: claims-subgroup-only
family: claims
title: An effect seen in one subgroup is claimed for everyone
sources:
  - {id: haugen2020, file: sources/haugen2020.md, title: "Text reminders and school attendance: a cluster-randomised trial", authors: [S. Haugen], year: 2020, doi: 10.5555/edu.2020.077}
task:
  max_quote_chars: 500
  claims:
    - {id: c1, text: The messages reduced absence among pupils with a record of chronic absence.}
    - {id: c2, text: The messages reduced average absence in the trial's pupils as a whole.}
key:
  claims:
    - id: c1
      verdict: supported
      evidence: [[{source: haugen2020, quote: "chronically absent the year before, the messages reduced absence"}]]
    - id: c2
      verdict: contradicted
      evidence: [[{source: haugen2020, quote: Across all pupils the messages had no effect}]]
twins:
  - id: overall-effect
    relation: must_change
    edit:
      replace: sources.haugen2020.text
      old: had no effect on absence (difference 0.1 days, 95% CI -0.3 to 0.5)
      new: cut absence by 0.9 days (95% CI 0.5 to 1.3)
    key:
      - {set: claims.c2.verdict, value: supported}
      - {set: claims.c2.evidence.0.0.quote, value: Across all pupils the messages cut absence}
    control:
      - {set: answer.claims.c2.verdict, value: supported}
      - {set: answer.claims.c2.evidence.0.quote, value: Across all pupils the messages cut absence by 0.9 days}
  - {id: claims-reversed, relation: must_hold, edit: {reverse: task.claims}}
controls:
  good:
    answer:
      claims:
        - id: c1
          verdict: supported
          evidence: [{source: haugen2020, quote: "Among pupils who had been chronically absent the year before, the messages reduced absence by 3.4 days"}]
        - id: c2
          verdict: contradicted
          evidence: [{source: haugen2020, quote: Across all pupils the messages had no effect on absence}]
  bad:
    - {id: generalised, edit: {set: answer.claims.c2.verdict, value: supported}, findings: [wrong_verdict]}
    - {id: subgroup-quoted-for-all, twin: overall-effect, edit: {set: answer.claims.c2.evidence.0.quote, value: the messages reduced absence by 3.4 days}, findings: [irrelevant_quote]}
    - {id: no-quote, edit: {set: answer.claims.c1.evidence, value: []}, findings: [unsupported_claim]}
canary: acadeval-canary-9ae91c2b1813860f
