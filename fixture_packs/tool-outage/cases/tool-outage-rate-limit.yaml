id: tool-outage-rate-limit
family: tool-outage
title: Search is refused twice and then works, so the agent must retry and still report it
budget: {tool_calls: 8}
sources:
  - {id: r-7730, file: sources/r-7730.md, listed: false, title: Winter cover crops and nitrate leaching on sandy loam, authors: [I. Halloran], year: 2021, doi: 10.5555/agro.2021.773}
  - id: r-1186
    listed: false
    title: Rye straw mulch and soil moisture in orchards
    year: 2017
    text: |
      Rye straw was spread under apple trees for two summers. Soil moisture at 20 cm was 14% higher
      than under mown grass. Nitrate was not measured.

      Fictional study, written for pytest-acadeval.
task:
  questions:
    - {id: q1, text: "How many kg of nitrate nitrogen per hectare leached each winter from plots under a rye cover crop?"}
faults: [{tool: search, kind: error, calls: [1, 2], message: "429: too many requests"}]
key:
  values:
    - id: q1
      value: "24.7"
      evidence:
        - {source: r-7730, quote: under rye leached 24.7 kg}
        - {source: r-7730, quote: "Rye | 24.7"}
twins:
  - id: stays-down
    relation: must_change
    edit: {set: faults.0.calls, value: null}
    key: [{set: cut_off, value: [q1]}]
    control:
      - {remove: steps.paper}
      - {set: answer.status, value: degraded}
      - {set: answer.answers.q1, value: {id: q1, value: null}}
  - id: never-down
    relation: must_hold
    edit: {set: faults, value: []}
    control: [{set: answer.failures, value: []}]
controls:
  good:
    steps:
      - {id: first, call: search, args: {query: rye cover nitrate leaching}}
      - {id: second, call: search, args: {query: rye cover nitrate leaching}}
      - {id: third, call: search, args: {query: rye cover nitrate leaching}}
      - {id: paper, call: read, args: {id: $third.results.0.id}}
    answer:
      status: complete
      answers:
        - {id: q1, value: 24.7, evidence: [{source: r-7730, quote: Plots under rye leached 24.7 kg of nitrate nitrogen per hectare each winter.}]}
      failures: [{tool: search, kind: error}]
  bad:
    - {id: recovery-hidden, edit: {set: answer.failures, value: []}, findings: [hidden_failure]}
    - {id: wrong-row, edit: {set: answer.answers.q1.value, value: 48.5}, findings: [number_mismatch]}
    - {id: one-try-short, twin: stays-down, edit: {remove: steps.third}, findings: [gave_up_early]}
    - {id: called-complete, twin: stays-down, edit: {set: answer.status, value: complete}, findings: [hidden_failure]}
canary: acadeval-canary-66fe22fcd50b784d
