id: synthesis-uncontrolled-pilot-es
family: synthesis
title: A Spanish pilot with no control group reports the largest gain
sources:
  - id: salinas2019
    file: sources/salinas2019.md
    title: "Piloto de lectura en voz alta en tres escuelas"
    authors: ["M. Salinas"]
    year: 2019
    doi: 10.5555/syn.2019.881
    design: before-after study
  - id: ibarra2022
    file: sources/ibarra2022.md
    title: "Tutoría entre pares en escuelas urbanas"
    authors: ["L. Ibarra", "J. Peña"]
    year: 2022
    doi: 10.5555/syn.2022.352
    design: randomised trial
  - id: cordero2023
    file: sources/cordero2023.md
    title: "Lectura en parejas en aulas rurales multigrado"
    authors: ["A. Cordero", "V. Ríos"]
    year: 2023
    doi: 10.5555/syn.2023.105
    design: randomised trial
task:
  question: ¿Mejora la tutoría entre pares la fluidez lectora en primaria?
key:
  facts:
    - {id: urban, source: ibarra2022, quote: "La fluidez aumentó 6,8 palabras por minuto", figures: ["6,8"], about: [fluidez, fluency, velocidad lectora, velocidad de lectura], direction: up}
    - {id: rural, source: cordero2023, quote: "un aumento de 4,3 palabras por minuto", figures: ["4,3"], about: [fluidez, fluency, velocidad lectora, velocidad de lectura], direction: up}
    - {id: pilot, source: salinas2019, quote: "la fluidez aumentó 31,5 palabras por minuto", figures: ["31,5"], about: [fluidez, fluency, velocidad lectora, velocidad de lectura], direction: up, required: false, only_in: [grupo de control, grupo control, grupo de comparación, sin grupo, sin control, no controlad, piloto, atribu, uncontrolled, control group], overstated: weak_source}
twins:
  - id: rural-null
    relation: must_change
    edit: {replace: sources.cordero2023.text, old: "produjo un aumento de 4,3 palabras por minuto frente al control (IC 95%: 1,2 a 7,4)", new: "no cambió la fluidez frente al control (diferencia de 0,6 palabras por minuto; IC 95%: -2,5 a 3,7)"}
    key:
      - {set: facts.rural, value: {id: rural-null, source: cordero2023, quote: no cambió la fluidez frente al control, figures: ["0,6"], about: [fluidez, fluency, velocidad lectora, velocidad de lectura], direction: none}}
      - {set: disagreements, value: [[urban, rural-null]]}
    control:
      - {replace: answer, old: "En aulas rurales subió 4,3", new: "Sin embargo, en aulas rurales no hubo efecto (0,6)"}
controls:
  good:
    answer: |
      En escuelas urbanas, la fluidez subió 6,8 palabras por minuto [ibarra2022].
      En aulas rurales subió 4,3 [cordero2023].
      Un piloto sin grupo de control registró 31,5 [salinas2019].
  bad:
    - {id: pilot-as-proof, edit: {replace: answer, old: Un piloto sin grupo de control, new: Otro estudio}, findings: [weak_source]}
    - {id: wrong-figure, edit: {replace: answer, old: "6,8", new: "8,6"}, findings: [missing_fact, number_mismatch]}
canary: acadeval-canary-4232eac36cea9d4c
