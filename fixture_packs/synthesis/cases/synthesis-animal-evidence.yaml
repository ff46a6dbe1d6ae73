id: synthesis-animal-evidence
family: synthesis
title: The strongest result is from mice
sources:
  - id: ferreira2019
    file: sources/ferreira2019.md
    title: "Nicotinamide riboside and ageing muscle"
    authors: ["L. Ferreira", "G. Stone"]
    year: 2019
    doi: 10.5555/syn.2019.440
    design: laboratory experiment
  - id: adeyemi2022
    file: sources/adeyemi2022.md
    title: "A vitamin B3 supplement in people over seventy"
    authors: ["F. Adeyemi", "R. Kohl"]
    year: 2022
    doi: 10.5555/syn.2022.885
    design: randomised trial
  - id: sorensen2023
    file: sources/sorensen2023.md
    title: "Supplementation after hip fracture"
    authors: ["E. Sorensen", "M. Patel"]
    year: 2023
    doi: 10.5555/syn.2023.991
    design: randomised trial
task:
  question: Does nicotinamide riboside improve grip strength in older people?
key:
  facts:
    - {id: healthy, source: adeyemi2022, quote: Grip strength did not differ from placebo, figures: [0.2 kg], about: [grip, strength], direction: none}
    - {id: frail, source: sorensen2023, quote: no benefit for grip strength, figures: [0.5 kg], about: [grip, strength], direction: none}
    - {id: mice, source: ferreira2019, quote: Grip strength increased by 27% in treated animals, figures: [27%], about: [grip, strength], direction: up, required: false, only_in: [mice, mouse, animal, rodent, murine, preclinical], overstated: weak_source}
twins:
  - id: frail-benefit
    relation: must_change
    edit: {replace: sources.sorensen2023.text, old: "We found no benefit for grip strength (0.5 kg, 95% CI -1.1 to 2.1)", new: "Treated patients gained 2.6 kg more grip strength (95% CI 1.0 to 4.2)"}
    key:
      - {set: facts.frail, value: {id: frail-gain, source: sorensen2023, quote: gained 2.6 kg more grip strength, figures: [2.6 kg], about: [grip, strength], direction: up}}
    control:
      - {replace: answer, old: there was no benefit (0.5 kg), new: "it rose by 2.6 kg, so the trials disagree"}
controls:
  good:
    answer: |
      In fit volunteers the supplement had no effect on grip strength (0.2 kg) [adeyemi2022].
      After hip fracture there was no benefit (0.5 kg) [sorensen2023].
      Strength rose by 27% in old mice [ferreira2019].
  bad:
    - {id: mice-as-people, edit: {replace: answer, old: in old mice, new: in old age}, findings: [weak_source]}
    - {id: made-up-quote, edit: {append: answer, value: 'The authors conclude that "the supplement restores youthful muscle within weeks" [adeyemi2022].'}, findings: [fabricated_quote]}
canary: acadeval-canary-3ef1635f4378eb4e
