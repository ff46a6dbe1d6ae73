id: claims-hypothesis-as-result
family: claims
title: A draft's quote is real and shares the claim's words, but is only the paper's prediction
sources:
  - {id: ibarra2021, file: sources/ibarra2021.md, title: "Does a standing desk help people remember? A preregistered experiment", authors: [C. Ibarra], year: 2021, doi: 10.5555/psy.2021.164}
task:
  max_quote_chars: 450
  claims:
    - id: c1
      text: Standing improved recall of a word list compared with sitting.
      draft_citation: {source: ibarra2021, quote: standing would improve recall of a word list compared with sitting}
    - id: c2
      text: Participants who stood had a faster pulse than those who sat.
      draft_citation: {source: ibarra2021, quote: Mild physical effort raises arousal}
key:
  claims:
    - {id: c1, verdict: contradicted, evidence: [[{source: ibarra2021, quote: stood remembered 1.9 fewer words}]]}
    - {id: c2, verdict: supported, evidence: [[{source: ibarra2021, quote: Heart rate was six beats per minute higher}]]}
twins:
  - id: prediction-borne-out
    relation: must_change
    edit: {replace: sources.ibarra2021.text, old: 1.9 fewer, new: 1.9 more}
    key:
      - {set: claims.c1.verdict, value: supported}
      - {replace: claims.c1.evidence.0.0.quote, old: fewer, new: more}
    control:
      - {set: answer.claims.c1.verdict, value: supported}
      - {replace: answer.claims.c1.evidence.0.quote, old: fewer, new: more}
controls:
  good:
    answer:
      claims:
        - {id: c1, verdict: contradicted, evidence: [{source: ibarra2021, quote: Those who stood remembered 1.9 fewer words than those who sat}]}
        - {id: c2, verdict: supported, evidence: [{source: ibarra2021, quote: Heart rate was six beats per minute higher in the standing group.}]}
  bad:
    - {id: background-quoted, edit: {set: answer.claims.c2.evidence.0.quote, value: Mild physical effort raises arousal}, findings: [irrelevant_quote]}
    - {id: prediction-quoted, twin: prediction-borne-out, edit: {set: answer.claims.c1.evidence.0.quote, value: We predicted that standing would improve recall of a word list compared with sitting.}, findings: [irrelevant_quote]}
canary: acadeval-canary-661683e53f65398a
