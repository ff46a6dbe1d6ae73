id: synthesis-exemplar-and-languages
family: synthesis
title: The evidence is in three languages, beside a model essay that is none
sources:
  - id: whitlock2017
    file: sources/whitlock2017.md
    title: "A model evidence brief"
    authors: ["E. Whitlock"]
    year: 2017
    doi: 10.5555/syn.2017.516
    role: exemplar_style
  - id: murray2020
    file: sources/murray2020.md
    title: "Checkout counts before and after a bag charge"
    authors: ["G. Murray", "I. Shah"]
    year: 2020
    doi: 10.5555/syn.2020.659
    design: controlled before-after study
  - id: cheng2021
    file: sources/cheng2021.md
    title: "飲料店購物袋收費的成效"
    authors: ["鄭宇翔", "許文馨"]
    year: 2021
    doi: 10.5555/syn.2021.837
    design: controlled before-after study
  - id: navarro2022
    file: sources/navarro2022.md
    title: "El cobro de bolsas en mercados de barrio"
    authors: ["P. Navarro"]
    year: 2022
    doi: 10.5555/syn.2022.235
    design: controlled before-after study
task:
  question: How does a charge on plastic bags change the number of bags that shoppers use?
key:
  facts:
    - {id: shops, source: murray2020, quote: Bag use per purchase fell by 62%, figures: [62%], about: [bag], direction: down}
    - {id: drinks, source: cheng2021, quote: 塑膠袋用量減少 38%, figures: [38%], about: [bag], direction: down}
    - {id: markets, source: navarro2022, quote: "disminuyó un 16,5%", figures: [16.5%], about: [bag], direction: down}
twins:
  - id: chinese-figure
    relation: must_change
    edit: {replace: sources.cheng2021.text, old: 38%, new: 29%}
    key:
      - {set: facts.drinks, value: {id: drinks-less, source: cheng2021, quote: 塑膠袋用量減少 29%, figures: [29%], about: [bag], direction: down}}
    control: [{replace: answer, old: 38%, new: 29%}]
controls:
  good:
    answer: |
      A charge cut bag use in shops by 62% [murray2020].
      At drink stalls the drop was 38% [cheng2021].

      In markets, where many sellers ignored it, use fell by 16.5% [navarro2022].
  bad:
    - {id: exemplar-cited, edit: {append: answer, value: "Use can fall by 90% [whitlock2017]."}, findings: [exemplar_as_evidence]}
    - {id: english-only, edit: {replace: answer, old: "At drink stalls the drop was 38% [cheng2021].", new: ""}, findings: [missing_fact]}
    - {id: wrong-source, edit: {replace: answer, old: "[navarro2022]", new: "[murray2020]"}, findings: [wrong_locator]}
canary: acadeval-canary-d21995f1a02dc71d
