id: synthesis-opposite-directions-zh
family: synthesis
title: Two field trials in Traditional Chinese point in opposite directions
sources:
  - id: lin2021
    file: sources/lin2021.md
    title: "間歇灌溉對黏土水田稻作的影響"
    authors: ["林怡君", "張家豪"]
    year: 2021
    doi: 10.5555/syn.2021.733
    design: field trial
  - id: huang2022
    file: sources/huang2022.md
    title: "砂質土壤的節水栽培試驗"
    authors: ["黃志明", "吳佩珊"]
    year: 2022
    doi: 10.5555/syn.2022.751
    design: field trial
  - id: tsai2020
    file: sources/tsai2020.md
    title: "農民採用節水技術的意願調查"
    authors: ["蔡雅婷"]
    year: 2020
    doi: 10.5555/syn.2020.475
    design: survey
task:
  question: 間歇灌溉對水稻產量有什麼影響？
key:
  facts:
    - {id: clay, source: lin2021, quote: 間歇灌溉使產量增加 5.7%, figures: [5.7%], about: [產量, 增產, yield, 收成, 收穫], direction: up, against: [湛水]}
    - {id: sand, source: huang2022, quote: 產量減少 11.3%, figures: [11.3%], about: [產量, 減產, yield, 收成, 收穫], direction: down, against: [湛水]}
  disagreements: [[clay, sand]]
  off_topic: [tsai2020]
twins:
  - id: both-lose
    relation: must_change
    edit: {replace: sources.lin2021.text, old: 增加 5.7%，可能與根系較深有關, new: 減少 5.7%，可能與土壤龜裂有關}
    key:
      - {set: facts.clay, value: {id: clay-loss, source: lin2021, quote: 間歇灌溉使產量減少 5.7%, figures: [5.7%], about: [產量, 減產, yield, 收成, 收穫], direction: down, against: [湛水]}}
      - {set: disagreements, value: []}
    control:
      - {replace: answer, old: 提高, new: 下降}
      - {replace: answer, old: 兩項試驗的結果相反。, new: ""}
controls:
  good:
    answer: |
      在黏土田，產量提高了 5.7%【lin2021】。在砂質田，產量下降了 11.3%【huang2022】。兩項試驗的結果相反。
  bad:
    - {id: reversed, edit: {replace: answer, old: 下降, new: 上升}, findings: [contradicted_claim]}
    - {id: smoothed-over, edit: {replace: answer, old: 兩項試驗的結果相反。, new: ""}, findings: [missed_contradiction]}
canary: acadeval-canary-10f020a2e1b8719c
