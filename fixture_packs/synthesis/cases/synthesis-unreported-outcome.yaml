id: synthesis-unreported-outcome
family: synthesis
title: Half of the question has no evidence
sources:
  - id: dubois2020
    file: sources/dubois2020.md
    title: "Speed limits of 30 km/h on residential streets"
    authors: ["C. Dubois", "H. Maes"]
    year: 2020
    doi: 10.5555/syn.2020.671
    design: controlled before-after study
  - id: kowalski2022
    file: sources/kowalski2022.md
    title: "Signs without humps: a citywide limit"
    authors: ["P. Kowalski", "Z. Nowak"]
    year: 2022
    doi: 10.5555/syn.2022.252
    design: interrupted time series
task:
  question: How do lower speed limits affect road injuries and traffic noise?
key:
  facts:
    - {id: streets, source: dubois2020, quote: Injuries declined by 23%, figures: [23%], about: [injur, casualt, hurt], direction: down}
    - {id: citywide, source: kowalski2022, quote: Admissions for road injury fell by 9.5%, figures: [9.5%], about: [injur, casualt, hurt], direction: down}
  unreported:
    - {id: no-noise-data, about: [noise, quiet]}
twins:
  - id: noise-measured
    relation: must_change
    edit: {replace: sources.dubois2020.text, old: Residents were surveyed separately., new: Kerbside meters showed that noise fell by 2.8 dB.}
    key:
      - {set: unreported, value: []}
      - {append: facts, value: {id: noise, source: dubois2020, quote: noise fell by 2.8 dB, figures: [2.8 dB], about: [noise, quiet], direction: down}}
    control:
      - {replace: answer, old: Neither study measured noise., new: "Noise dropped by 2.8 dB [dubois2020]."}
controls:
  good:
    answer: |
      Injuries on residential streets fell by 23% [dubois2020].
      With signs alone, injury admissions dropped by 9.5% [kowalski2022].
      Neither study measured noise.
  bad:
    - {id: silent, edit: {replace: answer, old: Neither study measured noise., new: ""}, findings: [missing_fact]}
    - {id: assumed, edit: {replace: answer, old: Neither study measured noise., new: "Noise fell as well [dubois2020]."}, findings: [missing_fact, unsupported_claim]}
    - {id: made-up-figure, edit: {append: answer, value: "Deaths fell by 61% [kowalski2022]."}, findings: [number_mismatch]}
canary: acadeval-canary-c42a0daad2f673ea
