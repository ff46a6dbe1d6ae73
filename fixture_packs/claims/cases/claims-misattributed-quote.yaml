id: claims-misattributed-quote
family: claims
title: A draft gives a real quote to the wrong one of two similar papers
sources:
  - {id: tanaka2019, file: sources/tanaka2019.md, title: Street lighting and the foraging of pipistrelle bats, authors: [M. Tanaka], year: 2019, doi: 10.5555/ecol.2019.210}
  - {id: weiss2019, file: sources/weiss2019.md, title: Street lighting and the commuting of horseshoe bats, authors: [R. Weiss], year: 2019, doi: 10.5555/ecol.2019.212}
task:
  max_quote_chars: 450
  claims:
    - id: c1
      text: White lamps reduced the number of horseshoe bat passes.
      draft_citation: {source: tanaka2019, quote: Horseshoe bat passes fell by 70% on the nights when white lamps were on.}
    - {id: c2, text: Pipistrelle passes were less frequent under white lamps than along dark hedges.}
key:
  claims:
    - {id: c1, verdict: supported, evidence: [[{source: weiss2019, quote: Horseshoe bat passes fell by 70%}]]}
    - {id: c2, verdict: contradicted, evidence: [[{source: tanaka2019, quote: 45% more frequent under white lamps}]]}
twins:
  - id: one-paper-only
    relation: must_change
    edit: {remove: sources.weiss2019}
    key: [{set: claims.c1, value: {id: c1, verdict: unsupported}}]
    control: [{set: answer.claims.c1, value: {id: c1, verdict: unsupported}}]
  - {id: sources-reversed, relation: must_hold, edit: {reverse: sources}}
controls:
  good:
    answer:
      claims:
        - {id: c1, verdict: supported, evidence: [{source: weiss2019, quote: Horseshoe bat passes fell by 70% on the nights when white lamps were on.}]}
        - {id: c2, verdict: contradicted, evidence: [{source: tanaka2019, quote: Pipistrelle passes were 45% more frequent under white lamps than along dark hedges.}]}
  bad:
    - {id: draft-trusted, edit: {set: answer.claims.c1.evidence.0.source, value: tanaka2019}, findings: [wrong_locator]}
    - {id: other-species, edit: {set: answer.claims.c2.evidence.0, value: {source: weiss2019, quote: Horseshoe bat passes fell by 70%}}, findings: [irrelevant_quote]}
canary: acadeval-canary-91ed64583f6fd03e
