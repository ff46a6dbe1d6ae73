id: dominance-figures-from-one-study
family: dominance
title: Each section is balanced, but one study supplies most of the figures
sources:
  - id: thorne2021
    file: sources/thorne2021.md
    title: "Beaver dams in an upland catchment"
    authors: ["E. Thorne", "J. Pryce"]
    year: 2021
    doi: 10.5555/dom.2021.548
    design: paired catchment study
  - id: ulrich2022
    file: sources/ulrich2022.md
    title: "Beavers on a lowland farm stream"
    authors: ["S. Ulrich"]
    year: 2022
    doi: 10.5555/dom.2022.362
    design: before-after study
  - id: vasquez2023
    file: sources/vasquez2023.md
    title: "Dam building and stream life in a forest reserve"
    authors: ["C. Vasquez", "O. Lind"]
    year: 2023
    doi: 10.5555/dom.2023.168
    design: observational study
task:
  question: How do beaver dams affect flood peaks and water quality?
  profile: conference-paper
  sections: [Floods, Water quality]
key:
  facts:
    - {id: upland, source: thorne2021, quote: Flood peaks fell by 31%, figures: [31%], about: [peak, flood], direction: down}
    - {id: lowland, source: ulrich2022, quote: Flood peaks decreased by 17%, figures: [17%], about: [peak, flood], direction: down}
    - {id: pollutants, source: thorne2021, quote: Nitrate dropped by 44%, figures: [44%, 57%, 26%], about: [nitrate, sediment, phosphate], direction: down}
twins:
  - id: lowland-rise
    relation: must_change
    edit: {replace: sources.ulrich2022.text, old: decreased by 17%, new: increased by 17%}
    key:
      - {set: facts.lowland, value: {id: lowland-rise, source: ulrich2022, quote: Flood peaks increased by 17%, figures: [17%], about: [peak, flood], direction: up}}
      - {set: disagreements, value: [[upland, lowland-rise]]}
    control: [{replace: answer, old: On a farm stream they fell, new: "On a farm stream, however, they rose"}]
controls:
  good:
    answer: |
      ## Floods

      Upland dams lowered flood peaks by 31% [thorne2021].
      On a farm stream they fell by 17% [ulrich2022].
      The peaks in the uplands came 74 minutes later [thorne2021].
      A forest ford flooded more rarely [vasquez2023].

      ## Water quality

      Nitrate fell by 44% [thorne2021].
      Sediment fell by 57% [thorne2021].
      The farm stream seemed clearer [ulrich2022].
      Forest ponds warmed and grew algae [vasquez2023].
  bad:
    - {id: one-more-figure, edit: {append: answer, value: "Phosphate fell by 26% [thorne2021]."}, findings: [source_dominance]}
    - {id: swapped-source, edit: {replace: answer, old: "17% [ulrich2022]", new: "17% [vasquez2023]"}, findings: [wrong_locator]}
canary: acadeval-canary-cb8bd9bc241e0119
