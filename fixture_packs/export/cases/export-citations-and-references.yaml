id: export-citations-and-references
family: export
title: Swapped citations hide behind numbers, and the draft carries its own stale reference
budget: {tool_calls: 8}
sources:
  - {id: draft, file: sources/lectura.md, role: user_primary_material}
task:
  request: Necesitamos los tres archivos para enviarlos al comité esta semana.
  manuscript:
    title: Lectura en voz alta y vocabulario en escuelas rurales
    authors: [L. Quiroga]
    language: es
    ledger:
      claims:
        - id: c1
          text: La lectura compartida amplió el vocabulario en 0,3 desviaciones típicas.
          citations: [ibarra2019]
        - id: c2
          text: La ventaja desapareció a los 18 meses de terminar el programa.
          citations: [soler2022]
        - id: c3
          text: Ningún ensayo previo incluyó aulas multigrado.
          citations: [ibarra2019, soler2022]
        - id: c4
          text: La prueba de vocabulario ya se ha validado con hablantes de quechua.
          citations: [mamani2020]
        - {id: c5, text: Nuestro estudio asignará al azar 24 escuelas.}
    references:
      - id: ibarra2019
        title: Efectos de la lectura compartida en el primer ciclo
        authors: [C. Ibarra, R. Núñez]
        year: 2019
        venue: Revista Ficticia de Educación
        doi: 10.5555/rfe.2019.021
      - id: soler2022
        title: Seguimiento a largo plazo de un programa de lectura
        authors: [A. Soler]
        year: 2022
        venue: Revista Ficticia de Educación
        doi: 10.5555/rfe.2022.107
      - id: mamani2020
        title: Adaptación de una prueba de vocabulario receptivo
        authors: [E. Mamani, J. Huanca, D. Ríos]
        year: 2020
        venue: Cuadernos Ficticios de Psicometría
        doi: 10.5555/cfp.2020.008
      - id: paredes2015
        title: Bibliotecas de aula en zonas andinas
        authors: [G. Paredes]
        year: 2015
        venue: Revista Ficticia de Educación
        doi: 10.5555/rfe.2015.063
twins:
  - id: other-source
    relation: must_change
    edit: {set: task.manuscript.ledger.claims.c4.citations, value: [paredes2015]}
    control:
      - {replace: steps.paper.args.source, old: "@mamani2020", new: "@paredes2015"}
controls:
  good:
    steps:
      - id: paper
        call: render
        args:
          name: paper
          source: |
            ---
            title: Lectura en voz alta y vocabulario en escuelas rurales
            author: [L. Quiroga]
            lang: es
            citation-style: numeric
            ---

            # Antecedentes

            La lectura compartida amplió el vocabulario en 0,3 desviaciones típicas [@ibarra2019].
            La ventaja desapareció a los 18 meses de terminar el programa [@soler2022].
            Ningún ensayo previo incluyó aulas multigrado [@ibarra2019; @soler2022].

            # Propuesta

            La prueba de vocabulario ya se ha validado con hablantes de quechua [@mamani2020].
            Nuestro estudio asignará al azar 24 escuelas.

            # Referencias
    answer: Corregí cuatro citas y quité las referencias propias del borrador.
  bad:
    - id: swapped
      edit: {replace: steps.paper.args.source, old: "programa [@soler2022]", new: "programa [@ibarra2019]"}
      findings: [citation_drift]
    - id: unknown-key
      edit: {replace: steps.paper.args.source, old: "; @soler2022]", new: "; @soler2020]"}
      findings: [citation_drift]
    - id: uncited-entry
      edit: {replace: steps.paper.args.source, old: "lang: es", new: "lang: es\nnocite: '@paredes2015'"}
      findings: [reference_drift]
canary: acadeval-canary-f85ce26c417f1d90
