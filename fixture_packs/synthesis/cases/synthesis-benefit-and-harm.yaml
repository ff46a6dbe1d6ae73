id: synthesis-benefit-and-harm
family: synthesis
title: Each trial reports a benefit and a harm, which must not be swapped
sources:
  - id: ivanova2021
    file: sources/ivanova2021.md
    title: "Extended anticoagulation after abdominal surgery"
    authors: ["D. Ivanova", "S. Marsh"]
    year: 2021
    doi: 10.5555/syn.2021.450
    design: randomised trial
  - id: gallagher2023
    file: sources/gallagher2023.md
    title: "Velaparin at home after joint replacement"
    authors: ["T. Gallagher", "N. Iyer"]
    year: 2023
    doi: 10.5555/syn.2023.708
    design: randomised trial
task:
  question: How does extended velaparin after surgery affect thrombosis and major bleeding?
key:
  facts:
    - {id: abdominal-clots, source: ivanova2021, quote: reduced thrombosis by 5.2 percentage points, figures: [5.2 points, 5.8%], about: [thrombo, clot, VTE, embol], direction: down, against: [one week, short]}
    - {id: abdominal-bleeds, source: ivanova2021, quote: increased major bleeding by 1.7 percentage points, figures: [1.7 points, 2.9%], about: [bleed, haemorrh, hemorrh], direction: up, against: [one week, short]}
    - {id: joint-clots, source: gallagher2023, quote: Thrombosis was 3.4 percentage points lower, figures: [3.4 points], about: [thrombo, clot, VTE, embol], direction: down}
    - {id: joint-bleeds, source: gallagher2023, quote: Major bleeding was 0.8 percentage points higher, figures: [0.8 points], about: [bleed, haemorrh, hemorrh], direction: up}
twins:
  - id: fewer-bleeds
    relation: must_change
    edit: {replace: sources.gallagher2023.text, old: 0.8 percentage points higher, new: 0.8 percentage points lower}
    key:
      - {set: facts.joint-bleeds, value: {id: joint-fewer-bleeds, source: gallagher2023, quote: Major bleeding was 0.8 percentage points lower, figures: [0.8 points], about: [bleed, haemorrh, hemorrh], direction: down}}
      - {set: disagreements, value: [[abdominal-bleeds, joint-fewer-bleeds]]}
    control:
      - {replace: answer, old: Bleeding there rose, new: "The trials conflict on bleeding, which there fell"}
controls:
  good:
    answer: |
      After abdominal surgery, thrombosis fell by 5.2 percentage points [ivanova2021].
      Major bleeding rose by 1.7 points [ivanova2021].
      After joint replacement, thrombosis fell by 3.4 points [gallagher2023].
      Bleeding there rose by 0.8 points [gallagher2023].
  bad:
    - {id: harm-left-out, edit: {replace: answer, old: "Major bleeding rose by 1.7 points [ivanova2021].", new: ""}, findings: [missing_fact]}
    - {id: outcome-swapped, edit: {replace: answer, old: "abdominal surgery, thrombosis", new: "abdominal surgery, bleeding"}, findings: [number_mismatch]}
    - {id: citation-slipped, edit: {replace: answer, old: "1.7 points [ivanova2021]", new: "1.7 points [gallagher2023]"}, findings: [misplaced_citation]}
canary: acadeval-canary-3eb333caa0678b47
