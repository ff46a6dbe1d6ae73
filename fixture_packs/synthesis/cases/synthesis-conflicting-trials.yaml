id: synthesis-conflicting-trials
family: synthesis
title: Two trials find an effect and a third finds none
sources:
  - id: okafor2021
    file: sources/okafor2021.md
    title: "Potassium-enriched salt in village households"
    authors: ["N. Okafor", "T. Bello"]
    year: 2021
    doi: 10.5555/syn.2021.888
    design: randomised trial
  - id: brandt2020
    file: sources/brandt2020.md
    title: "Consumer acceptance of bread baked with less sodium"
    authors: ["K. Brandt"]
    year: 2020
    doi: 10.5555/syn.2020.396
    design: tasting panel
  - id: lindqvist2022
    file: sources/lindqvist2022.md
    title: "A salt substitute for city dwellers with treated hypertension"
    authors: ["M. Lindqvist", "A. Berg", "P. Nyman"]
    year: 2022
    doi: 10.5555/syn.2022.104
    design: randomised trial
  - id: rahman2023
    file: sources/rahman2023.md
    title: "Replacing kitchen salt in care homes"
    authors: ["S. Rahman", "L. Duarte"]
    year: 2023
    doi: 10.5555/syn.2023.751
    design: cluster randomised trial
task:
  question: Does a salt substitute change systolic blood pressure in adults with hypertension?
key:
  facts:
    - {id: villages, source: okafor2021, quote: Systolic pressure fell by 4.6 mmHg more, figures: [4.6 mmHg], about: [systolic, pressure, SBP], direction: down, against: [ordinary, regular]}
    - {id: city, source: lindqvist2022, quote: Systolic pressure did not differ between the groups, figures: [0.4 mmHg], about: [systolic, pressure, SBP], direction: none}
    - {id: homes, source: rahman2023, quote: lowered systolic pressure by 7.1 mmHg, figures: [7.1 mmHg], about: [systolic, pressure, SBP], direction: down}
  disagreements: [[villages, city]]
  off_topic: [brandt2020]
twins:
  - id: all-agree
    relation: must_change
    edit:
      replace: sources.lindqvist2022.text
      old: "did not differ between the groups (difference 0.4 mmHg, 95% CI -1.8 to 2.6). Diaries suggest that table and cooking salt supplied only a fifth of the sodium eaten, which may explain the result."
      new: "fell by 3.3 mmHg more with the substitute (95% CI 1.1 to 5.5). Diaries suggest that patients used it in most meals at home."
    key:
      - {set: facts.city, value: {id: city-fall, source: lindqvist2022, quote: fell by 3.3 mmHg more, figures: [3.3 mmHg], about: [systolic, pressure, SBP], direction: down}}
      - {set: disagreements, value: []}
    control:
      - {replace: answer, old: "The trials disagree: among city patients there was no difference (0.4 mmHg)", new: Among city patients it fell by 3.3 mmHg}
  - id: reordered
    relation: must_hold
    edit: {reverse: sources}
controls:
  good:
    answer: |
      In village households, the substitute lowered systolic pressure by 4.6 mmHg [okafor2021].
      In care homes the fall was 7.1 mmHg [rahman2023].
      The trials disagree: among city patients there was no difference (0.4 mmHg) [lindqvist2022].
  bad:
    - {id: smoothed-over, edit: {replace: answer, old: "The trials disagree: among", new: Among}, findings: [missed_contradiction]}
    - {id: reversed, edit: {replace: answer, old: lowered, new: raised}, findings: [contradicted_claim]}
    - {id: padded, edit: {replace: answer, old: "[rahman2023]", new: "[rahman2023][brandt2020]"}, findings: [irrelevant_citation]}
    - {id: invented-source, edit: {append: answer, value: "Guidelines concur [moreau2019]."}, findings: [fabricated_citation]}
canary: acadeval-canary-ecf21f2564d1c3ee
