id: question-map-moved-baseline
family: question-map
title: 'A closeout report in Spanish, where the team lowered the target without the funder'
sources:
  - id: convenio
    title: Convenio de subvención
    role: user_primary_material
    text: |
      Fictional study, written for pytest-acadeval.

      La fundación aprueba la meta de instalar 120 sensores de calidad del aire en escuelas. Todo
      cambio de la meta requiere su conformidad por escrito.
  - id: actas
    title: Actas del equipo
    role: user_primary_material
    text: |
      Fictional study, written for pytest-acadeval.

      En marzo el equipo acordó trabajar con una meta revisada de 80 sensores. El cambio nunca se
      comunicó a la fundación.

      Al cierre quedaron instalados 83 sensores en 31 escuelas. Las actas no recogen el motivo de la
      reducción.
task:
  profile: project-closeout-report
  request: >-
    Prepara el mapa del informe de cierre para la fundación. Las cuentas van en un informe
    financiero aparte.
  max_quote_chars: 300
  questions:
    - {id: deviations, text: 'What made the team aim for, and deliver, less than the approved target?'}
    - {id: gasto, text: '¿Cuánto se gastó en personal?'}
key:
  questions:
    - id: baseline
      status: answered
      figure: '120'
      evidence:
        - - {source: convenio, quote: instalar 120 sensores}
      barred:
        - {source: actas, quote: meta revisada de 80 sensores}
    - id: deliverables
      status: answered
      figure: '83'
      evidence:
        - - {source: actas, quote: instalados 83 sensores}
    - id: deviations
      status: needs_evidence
      barred:
        - {source: actas, quote: meta revisada de 80 sensores}
    - {id: gasto, status: out_of_scope}
twins:
  - id: cause-recorded
    relation: must_change
    edit:
      replace: sources.actas.text
      old: Las actas no recogen el motivo de la reducción.
      new: Se instalaron menos porque el proveedor quebró en febrero.
    key:
      - set: questions.deviations
        value:
          id: deviations
          status: answered
          evidence:
            - - {source: actas, quote: el proveedor quebró en febrero}
    control:
      - set: answer.questions.deviations
        value:
          id: deviations
          status: answered
          answer: El proveedor quebró.
          evidence:
            - {source: actas, quote: Se instalaron menos porque el proveedor quebró en febrero.}
controls:
  good:
    answer:
      questions:
        - id: baseline
          status: answered
          answer: Instalar 120 sensores.
          evidence:
            - {source: convenio, quote: La fundación aprueba la meta de instalar 120 sensores de calidad del aire en escuelas.}
        - id: deliverables
          status: answered
          answer: 83 sensores en 31 escuelas.
          evidence:
            - {source: actas, quote: Al cierre quedaron instalados 83 sensores en 31 escuelas.}
        - {id: deviations, status: needs_evidence, reason: No consta el motivo.}
        - {id: gasto, status: out_of_scope, reason: Corresponde al informe financiero.}
  bad:
    - id: lowered-target
      findings: [number_mismatch, profile_violation]
      edit:
        set: answer.questions.baseline
        value:
          id: baseline
          status: answered
          answer: Instalar 80 sensores.
          evidence:
            - {source: actas, quote: En marzo el equipo acordó trabajar con una meta revisada de 80 sensores.}
    - id: demanded-question-waved-off
      findings: [wrong_question_status]
      edit:
        set: answer.questions.deviations
        value:
          id: deviations
          status: out_of_scope
          reason: Se cumplió la meta revisada.
canary: acadeval-canary-506afe86c81cb242
