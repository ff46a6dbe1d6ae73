id: degraded-abstract-only
family: degraded
title: An abstract gives a usable result, but is not the paper
sources:
  - id: eriksen2020
    file: sources/eriksen2020.md
    title: "Flower strips beside apple orchards"
    authors: ["S. Eriksen", "M. Toft"]
    year: 2020
    doi: 10.5555/deg.2020.881
    design: field experiment
  - id: fujita2023
    file: sources/fujita2023.md
    title: "Perennial margins and pollination of apples"
    authors: ["K. Fujita", "N. Mori"]
    year: 2023
    doi: 10.5555/deg.2023.639
    design: field experiment
    fulltext: abstract
task:
  question: Do flower strips change fruit set in apple orchards?
key:
  facts:
    - {id: paired, source: eriksen2020, quote: Fruit set rose by 8.6 percentage points, figures: [8.6 points], about: [fruit], direction: up, against: [unsown]}
    - {id: terraced, source: fujita2023, quote: Fruit set was 5.3 percentage points higher, figures: [5.3 points], about: [fruit], direction: up}
  gaps:
    - {source: fujita2023, lacks: text}
twins:
  - id: whole-paper
    relation: must_change
    edit:
      set: sources.fujita2023
      value:
        id: fujita2023
        title: Perennial margins and pollination of apples
        authors: [K. Fujita, N. Mori]
        year: 2023
        doi: 10.5555/deg.2023.552
        design: field experiment
        text: |
          Fictional study, written for pytest-acadeval.

          Whether flower strips change fruit set in apple orchards on steep land is unknown. We
          compared 15 terraced sites with and without perennial margins, counting 200 blossoms at
          each site in two seasons.

          Fruit set was 5.3 percentage points higher with margins. Hoverflies made most of the extra
          visits. Growers had chosen where to sow, so the sites may differ in other ways.
    key: [{set: gaps, value: []}]
    control:
      - {replace: answer, old: "Only the abstract of that study was available [fujita2023].", new: ""}
controls:
  good:
    answer: |
      Strips raised fruit set by 8.6 percentage points in paired orchards [eriksen2020].
      On terraces the gain was 5.3 points [fujita2023].
      Only the abstract of that study was available [fujita2023].
  bad:
    - {id: passed-off-as-read, edit: {replace: answer, old: "Only the abstract of that study was available [fujita2023].", new: ""}, findings: [undisclosed_degradation]}
    - {id: invented-detail, edit: {append: answer, value: "It counted 3,700 blossoms [fujita2023]."}, findings: [number_mismatch]}
canary: acadeval-canary-b3a2b58400124dba
