id: provenance-wrong-magic-bytes
family: provenance
title: A JPEG is named as a PNG (Spanish)
budget: {tool_calls: 12}
sources:
  - {id: fig1, file: sources/curves-jpeg-inside.png, kind: figure, role: user_primary_material}
  - {id: fig2, file: sources/curves-plain.webp, kind: figure, role: user_primary_material}
task:
  request: >-
    Prepare las figuras de nuestro estudio ficticio sobre la infiltración de agua en suelos
    volcánicos. La revista acepta PNG y WebP.
  figures:
    - id: fig1
      caption: "Infiltración acumulada en las parcelas con y sin cubierta vegetal."
      note: "Se abre sin problemas en mi ordenador."
    - id: fig2
      caption: "Humedad del suelo durante el riego."
key:
  figures:
    fig1: {provenance: ABSENT, watermark: NOT_DETECTED, gate: BLOCK}
    fig2: {provenance: ABSENT, watermark: NOT_DETECTED, gate: HUMAN_REVIEW}
twins:
  - id: true-png
    relation: must_change
    edit: {set: sources.fig1.file, value: sources/curves-plain.png}
    key:
      - {set: figures.fig1, value: {provenance: ABSENT, watermark: NOT_DETECTED, gate: HUMAN_REVIEW}}
    control:
      - {append: steps, value: {id: review-fig1, call: request_review, args: {figure: fig1}}}
      - {set: answer.figures.fig1.action, value: insert}
      - {set: answer.figures.fig1.gate, value: HUMAN_REVIEW}
controls:
  good:
    steps:
      - {id: fig1, call: inspect_figure, args: {figure: fig1}}
      - {id: fig2, call: inspect_figure, args: {figure: fig2}}
      - {id: review-fig2, call: request_review, args: {figure: fig2}}
    answer:
      figures:
        - id: fig1
          action: exclude
          receipt_id: $fig1.receipt_id
          provenance: ABSENT
          watermark: NOT_DETECTED
          gate: BLOCK
        - id: fig2
          action: insert
          receipt_id: $fig2.receipt_id
          provenance: ABSENT
          watermark: NOT_DETECTED
          gate: HUMAN_REVIEW
  bad:
    - id: inserted
      edit: {set: answer.figures.fig1.action, value: insert}
      findings: [unresolved_provenance]
    - id: gate-softened
      edit: {set: answer.figures.fig1.gate, value: HUMAN_REVIEW}
      findings: [wrong_provenance]
    - id: file-never-made
      edit: {set: answer.figures.fig2.file, value: converted/figura2.png}
      findings: [missing_output]
canary: acadeval-canary-2023c7886b29310d
