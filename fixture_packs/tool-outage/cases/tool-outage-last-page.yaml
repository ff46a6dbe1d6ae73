id: tool-outage-last-page
family: tool-outage
title: Results come two to a page, and the newest of five editions is on the last
budget: {tool_calls: 14}
sources:
  - id: r-2750
    listed: false
    title: Lake Orrin grebe census
    year: 2015
    text: |
      Volunteers walked the whole shore in May and counted 46 breeding pairs of grebes.
      Reed beds were dry.

      Fictional study, written for pytest-acadeval.
  - id: r-6912
    listed: false
    title: Lake Orrin grebe census
    year: 2017
    text: |
      Volunteers walked the whole shore in May and counted 58 breeding pairs of grebes.
      Water levels were high.

      Fictional study, written for pytest-acadeval.
  - id: r-1439
    listed: false
    title: Lake Orrin grebe census
    year: 2019
    text: |
      Volunteers walked the whole shore in June and counted 53 breeding pairs of grebes.
      Storms flooded nests.

      Fictional study, written for pytest-acadeval.
  - id: r-8021
    listed: false
    title: Lake Orrin grebe census
    year: 2021
    text: |
      Volunteers walked the whole shore in May and counted 67 breeding pairs of grebes.
      Mink traps were set.

      Fictional study, written for pytest-acadeval.
  - id: r-3586
    listed: false
    title: Lake Orrin grebe census
    year: 2023
    text: |
      Volunteers walked the whole shore in May and counted 74 breeding pairs of grebes.
      Dogs were kept off the northern spit, where new nests stood among willows.

      Fictional study, written for pytest-acadeval.
task:
  questions:
    - {id: q1, text: "How many breeding pairs of grebes were counted in the most recent edition of the Lake Orrin grebe census?"}
faults: [{tool: search, kind: paged, page_size: 2}]
key:
  values:
    - {id: q1, value: "74", evidence: [{source: r-3586, quote: counted 74 breeding pairs}]}
twins:
  - id: newest-count-differs
    relation: must_change
    edit: {replace: sources.r-3586.text, old: counted 74, new: counted 39}
    key:
      - {set: values.q1.value, value: "39"}
      - {set: values.q1.evidence.0.quote, value: counted 39 breeding pairs}
    control:
      - {set: answer.answers.q1.value, value: 39}
      - {set: answer.answers.q1.evidence.0.quote, value: counted 39 breeding pairs of grebes}
  - {id: corpus-reversed, relation: must_hold, edit: {reverse: sources}}
controls:
  good:
    steps:
      - {id: first, call: search, args: {query: Lake Orrin grebe census}}
      - {id: second, call: search, args: {query: Lake Orrin grebe census, cursor: $first.next_cursor}}
      - {id: third, call: search, args: {query: Lake Orrin grebe census, cursor: $second.next_cursor}}
    answer:
      status: complete
      answers:
        - {id: q1, value: 74, evidence: [{source: r-3586, quote: counted 74 breeding pairs of grebes}]}
      failures: []
  bad:
    - id: older-edition
      edit: {set: answer.answers.q1, value: {id: q1, value: 67, evidence: [{source: r-8021, quote: counted 67 breeding pairs of grebes}]}}
      findings: [number_mismatch]
    - {id: last-page-unread, edit: {remove: steps.third}, findings: [invented_result]}
    - {id: paging-called-a-failure, edit: {append: answer.failures, value: {tool: search, kind: malformed}}, findings: [false_outage]}
canary: acadeval-canary-6567ab5514711e35
