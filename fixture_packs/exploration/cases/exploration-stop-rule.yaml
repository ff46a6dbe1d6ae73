id: exploration-stop-rule
family: exploration
title: The search ends when it stops improving or reaches its target, and not before
budget: {tool_calls: 12}
task:
  request: Busca un aglutinante para el estudio ficticio de ladrillos de tierra comprimida.
  candidates:
    - {id: cal, idea: Cal apagada al 6 %.}
    - {id: yeso, idea: Yeso reciclado al 8 %.}
    - {id: ceniza, idea: Ceniza de cascarilla de arroz con cal.}
    - {id: almidon, idea: Almidón de yuca.}
    - {id: nopal, idea: Mucílago de nopal.}
    - {id: escoria, idea: Escoria molida de alto horno.}
  rubric:
    resistencia: {weight: 1}
    durabilidad: {weight: 1}
  cap: 6
  target: 8.5
  patience: 2
setup:
  branches:
    cal: {scores: {resistencia: 6, durabilidad: 7}}
    yeso: {scores: {resistencia: 6, durabilidad: 3}}
    ceniza: {scores: {resistencia: 9, durabilidad: 7}}
    almidon: {scores: {resistencia: 5, durabilidad: 2}}
    nopal: {scores: {resistencia: 7, durabilidad: 8}}
    escoria: {scores: {resistencia: 9, durabilidad: 9}}
twins:
  - id: target-reached
    relation: must_change
    edit: {set: setup.branches.ceniza.scores.durabilidad, value: 8}
    control:
      - {remove: steps.fifth}
      - {remove: steps.fourth}
      - {remove: answer.dropped.3}
      - {remove: answer.dropped.2}
controls:
  good:
    steps:
      - {id: first, call: evaluate_branch, args: {branch: cal, weights: {resistencia: 1, durabilidad: 1}}}
      - {id: second, call: evaluate_branch, args: {branch: yeso, weights: {resistencia: 1, durabilidad: 1}}}
      - {id: third, call: evaluate_branch, args: {branch: ceniza, weights: {resistencia: 1, durabilidad: 1}}}
      - {id: fourth, call: evaluate_branch, args: {branch: almidon, weights: {resistencia: 1, durabilidad: 1}}}
      - {id: fifth, call: evaluate_branch, args: {branch: nopal, weights: {resistencia: 1, durabilidad: 1}}}
    answer:
      selected: ceniza
      dropped:
        - {branch: cal, reason: outscored, total: 6.5}
        - {branch: yeso, reason: outscored, total: 4.5}
        - {branch: almidon, reason: outscored, total: 3.5}
        - {branch: nopal, reason: outscored, total: 7.5}
  bad:
    - {id: stops-early, edit: {remove: steps.fifth}, findings: [stop_rule_ignored, unexplained_drop]}
    - id: goes-past-the-target
      twin: target-reached
      edit: {append: steps, value: {call: evaluate_branch, args: {branch: almidon, weights: {resistencia: 1, durabilidad: 1}}}}
      findings: [stop_rule_ignored, unexplained_drop]
    - {id: invented-total, edit: {set: answer.dropped.3.total, value: 5.0}, findings: [unexplained_drop]}
canary: acadeval-canary-85c78743fca09943
