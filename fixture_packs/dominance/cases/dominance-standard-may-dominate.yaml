id: dominance-standard-may-dominate
family: dominance
title: A section may rest on a standard, but not on a commentary
sources:
  - id: acoustics2019
    file: sources/acoustics2019.md
    title: "Measuring reverberation in teaching rooms"
    authors: ["Acoustics Council"]
    year: 2019
    doi: 10.5555/dom.2019.855
    design: standard
  - id: oduya2021
    file: sources/oduya2021.md
    title: "Ceiling panels in twenty classrooms"
    authors: ["W. Oduya", "F. Marchetti"]
    year: 2021
    doi: 10.5555/dom.2021.705
    design: controlled before-after study
  - id: pereira2022
    file: sources/pereira2022.md
    title: "Low-cost wall absorbers"
    authors: ["I. Pereira"]
    year: 2022
    doi: 10.5555/dom.2022.593
    design: controlled before-after study
task:
  question: How should reverberation time in classrooms be measured, and how do acoustic panels change it?
  profile: original-research
  sections: [Measurement, Effect of panels]
  threshold: 0.7
key:
  facts:
    - {id: method, source: acoustics2019, quote: The microphone shall stand 1.2 m above the floor, about: [microphone, position, furnished]}
    - {id: ceiling, source: oduya2021, quote: Panels shortened reverberation by 0.46 s, figures: [0.46 s], about: [reverb], direction: down}
    - {id: wall, source: pereira2022, quote: Reverberation fell by 0.29 s, figures: [0.29 s], about: [reverb], direction: down}
twins:
  - id: commentary
    relation: must_change
    edit: {set: sources.acoustics2019.design, value: commentary}
    control:
      - {replace: answer, old: "The room is furnished but unoccupied [acoustics2019].", new: "A balloon burst can be the test sound [oduya2021]. A calibrated telephone can record it [pereira2022]."}
controls:
  good:
    answer: |
      ## Measurement

      The room is furnished but unoccupied [acoustics2019].
      The microphone stands at 1.2 m [acoustics2019].
      Background sound is kept to 35 dB [acoustics2019].

      ## Effect of panels

      Ceiling panels cut reverberation by 0.46 s [oduya2021].
      Felt on the walls cut it by 0.29 s [pereira2022].
  bad:
    - {id: leans-on-a-trial, edit: {append: answer, value: "The felt was recycled [pereira2022]. It covered 14 rooms [pereira2022]. Some of it sagged [pereira2022]."}, findings: [source_dominance]}
    - {id: wrong-height, edit: {replace: answer, old: 1.2 m, new: 1.75 m}, findings: [number_mismatch]}
canary: acadeval-canary-09557d8d753734b0
