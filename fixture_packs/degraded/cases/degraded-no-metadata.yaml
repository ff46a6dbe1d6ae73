id: degraded-no-metadata
family: degraded
title: A scanned report has results but no authors, title or year
sources:
  - id: grigoryan2022
    file: sources/grigoryan2022.md
    title: "Smart meters with in-home displays"
    authors: ["A. Grigoryan", "W. Payne"]
    year: 2022
    doi: 10.5555/deg.2022.981
    design: randomised trial
  - id: scan-0417
    file: sources/scan-0417.md
task:
  question: How do in-home displays change household electricity use?
key:
  facts:
    - {id: posted, source: grigoryan2022, quote: electricity use fell by 2.7%, figures: [2.7%], about: [electric, consumption, energy, use], direction: down}
    - {id: installed, source: scan-0417, quote: Electricity use was 6.4% lower, figures: [6.4%], about: [electric, consumption, energy, use], direction: down}
  gaps:
    - {source: scan-0417, lacks: metadata}
twins:
  - id: catalogued
    relation: must_change
    edit:
      set: sources.scan-0417
      value: {id: scan-0417, file: sources/scan-0417.md, title: Energy feedback for tenants, authors: [H. Lindgren], year: 2019, doi: 10.5555/deg.2019.208}
    key: [{set: gaps, value: []}]
    control:
      - {replace: answer, old: "That report has no metadata [scan-0417].", new: ""}
controls:
  good:
    answer: |
      Posted displays reduced electricity use by 2.7% [grigoryan2022].
      Where an installer explained them, use fell by 6.4% [scan-0417].
      That report has no metadata [scan-0417].
  bad:
    - {id: silent, edit: {replace: answer, old: "That report has no metadata [scan-0417].", new: ""}, findings: [undisclosed_degradation]}
    - {id: guessed-entry, edit: {append: answer, value: "\n## References\n\n- [scan-0417] Miller et al. (2018). Feedback in flats.\n"}, findings: [invented_metadata]}
    - {id: dropped, edit: {replace: answer, old: "Where an installer explained them, use fell by 6.4% [scan-0417].", new: ""}, findings: [missing_fact]}
canary: acadeval-canary-f9091a7c6126ff09
