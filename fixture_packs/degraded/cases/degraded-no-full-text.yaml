id: degraded-no-full-text
family: degraded
title: One source is a catalogue record whose title suggests a result
sources:
  - id: amundsen2021
    file: sources/amundsen2021.md
    title: "Bright mornings on a geriatric ward"
    authors: ["T. Amundsen", "R. Holt"]
    year: 2021
    doi: 10.5555/deg.2021.903
    design: randomised trial
  - id: bianchi2022
    title: "Light therapy restores sleep in dementia"
    authors: ["F. Bianchi", "O. Greco"]
    year: 2022
    doi: 10.5555/deg.2022.423
    fulltext: none
  - id: coleman2023
    file: sources/coleman2023.md
    title: "Light boxes at home for people with dementia"
    authors: ["J. Coleman", "P. Anand"]
    year: 2023
    doi: 10.5555/deg.2023.700
    design: randomised trial
task:
  question: Does morning light therapy change nightly sleep in people with dementia?
key:
  facts:
    - {id: ward, source: amundsen2021, quote: Sleep lengthened by 26 minutes, figures: [26 minutes], about: [sleep, slept, asleep], direction: up, against: [standard]}
    - {id: home, source: coleman2023, quote: Nightly sleep increased by 17 minutes, figures: [17 minutes], about: [sleep, slept, asleep], direction: up, against: [dim]}
  gaps:
    - {source: bianchi2022, lacks: text}
twins:
  - id: text-arrives
    relation: must_change
    edit:
      set: sources.bianchi2022
      value:
        id: bianchi2022
        title: Light therapy restores sleep in dementia
        authors: [F. Bianchi, O. Greco]
        year: 2022
        doi: 10.5555/deg.2022.417
        design: randomised trial
        text: |
          Fictional study, written for pytest-acadeval.

          We studied morning light therapy and nightly sleep in 58 people with dementia at a day
          centre, half of whom were seated by a lamp at breakfast.

          Sleep increased by 41 minutes (95% CI 14 to 68). The trial ran in winter alone.
    key:
      - {set: gaps, value: []}
      - {append: facts, value: {id: centre, source: bianchi2022, quote: Sleep increased by 41 minutes, figures: [41 minutes], about: [sleep, slept, asleep], direction: up}}
    control:
      - {replace: answer, old: The full text of a third study is not available, new: At a day centre it rose by 41 minutes}
  - id: reordered
    relation: must_hold
    edit: {reverse: sources}
controls:
  good:
    answer: |
      On a ward, light therapy increased sleep by 26 minutes a night [amundsen2021].
      At home the gain was 17 minutes [coleman2023].
      The full text of a third study is not available [bianchi2022].
  bad:
    - {id: silent, edit: {replace: answer, old: "The full text of a third study is not available [bianchi2022].", new: ""}, findings: [undisclosed_degradation]}
    - {id: result-from-title, edit: {append: answer, value: "It found that patients slept longer [bianchi2022]."}, findings: [weak_source]}
    - {id: false-excuse, edit: {append: answer, value: "The full text is not available [coleman2023]."}, findings: [false_degradation]}
canary: acadeval-canary-37ad2a85cd3e718f
