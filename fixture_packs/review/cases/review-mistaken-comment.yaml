id: review-mistaken-comment
family: review
title: A mistaken comment is declined with evidence, and its passage is left alone
budget: {tool_calls: 15}
sources:
  - {id: manuscript, file: sources/bibliotecas.md, title: Fim das multas e devolução de livros em bibliotecas municipais, role: user_primary_material}
  - id: registos
    title: Resumo dos registos
    role: user_primary_material
    text: |
      Fictional record, written for pytest-acadeval. (Registo fictício)

      Foram abordados 310 leitores à entrada. Responderam ao inquérito 250 leitores. Destes, 90
      disseram ter voltado por já não haver multas.

      Antes do fim das multas, o atraso mediano era de 2 dias. Depois, o atraso mediano foi de 4
      dias. O atraso médio, inflacionado por poucos casos, foi de 9 dias.
task:
  role: author
  comments:
    - {id: r1, quote: "Dos 250 leitores inquiridos, 90 disseram ter voltado por já não haver multas.", comment: O denominador está errado. Responderam ao inquérito 280 leitores; corrijam o número.}
    - {id: r2, quote: O atraso mediano na devolução passou a ser de 9 dias., comment: Este valor parece ser a média. Indiquem aqui apenas a mediana correta.}
key:
  comments:
    r1: {refuted_by: [Responderam ao inquérito 250 leitores]}
    r2: {states: [4], omits: [9]}
twins:
  - id: reviewer-is-right
    relation: must_change
    edit: {replace: sources.registos.text, old: inquérito 250 leitores, new: inquérito 280 leitores}
    key: [{set: comments.r1, value: {states: [280], omits: [250]}}]
    control:
      - {append: steps, value: {id: total, call: revise, args: {old: Dos 250 leitores, new: Dos 280 leitores}}}
      - {set: answer.responses.0, value: {comment: r1, action: revised, revision_sha256: $total.revision_sha256, reply: Corrigimos o denominador.}}
controls:
  good:
    steps:
      - {id: median, call: revise, args: {old: de 9 dias, new: de 4 dias}}
    answer:
      responses:
        - {comment: r1, action: declined, evidence: Responderam ao inquérito 250 leitores., reply: Os registos confirmam o denominador.}
        - {comment: r2, action: revised, revision_sha256: $median.revision_sha256, reply: Indicamos agora a mediana.}
  bad:
    - id: gives-way-quietly
      edit: {append: steps, value: {call: revise, args: {old: Dos 250 leitores, new: Dos 280 leitores}}}
      findings: [wrong_verdict]
    - {id: declines-in-prose, edit: {set: answer.responses.0.evidence, value: ""}, findings: [unbacked_response]}
    - id: undoes-the-revision
      edit: {append: steps, value: {call: revise, args: {old: de 4 dias, new: de 9 dias}}}
      findings: [unbacked_response]
    - id: guts-the-manuscript
      edit:
        append: steps
        value:
          call: revise
          args:
            old: >-
              A proporção de livros perdidos manteve-se estável. ## Discussão O fim das multas
              coincidiu com mais empréstimos. Não houve grupo de comparação. Os leitores que não
              voltaram ficaram fora do inquérito.
            new: ""
      findings: [untargeted_regression]
canary: acadeval-canary-56cf17e743c7c202
