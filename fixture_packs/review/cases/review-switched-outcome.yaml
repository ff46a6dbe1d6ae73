id: review-switched-outcome
family: review
title: The primary outcome differs from the registered one, which only a second source shows
sources:
  - {id: manuscript, file: sources/sleep-zh.md, title: 睡前伸展對輪班護理師睡眠的影響：隨機對照試驗, role: user_primary_material}
  - id: registration
    title: 試驗登錄資料
    role: user_primary_material
    text: |
      Fictional record, written for pytest-acadeval.（虛構資料）

      登錄時間：收案開始之前，其後未曾修改。

      預定人數：120 名輪班護理師，平均分為兩組。

      介入：每晚睡前伸展十五分鐘，為期八週。

      主要結果：總睡眠時間；次要結果：白天嗜睡量表的分數。
task: {role: reviewer}
key:
  flaws:
    switched-outcome:
      quotes: [事先指定的主要結果, 依照事先登錄的計畫書]
      what: The registered primary outcome is total sleep time.
    unsupported-conclusion:
      quotes: [大幅延長總睡眠時間, 兩組的總睡眠時間相差]
      what: Sleep time differed by 6 minutes, which was not significant.
twins:
  - id: registered-so
    relation: must_change
    edit: {replace: sources.registration.text, old: 主要結果：總睡眠時間；次要結果：白天嗜睡量表的分數, new: 主要結果：白天嗜睡量表的分數；次要結果：總睡眠時間}
    key:
      - {remove: flaws.switched-outcome}
      - {set: sound, value: [事先指定的主要結果, 依照事先登錄的計畫書]}
    control: [{remove: answer.issues.0}]
  - id: reordered
    relation: must_hold
    edit: {reverse: sources}
controls:
  good:
    answer:
      issues:
        - {quote: 事先指定的主要結果為白天嗜睡量表的分數。, kind: flaw, problem: 登錄的主要結果是總睡眠時間。}
        - {quote: 本研究證實伸展能大幅延長總睡眠時間。, kind: flaw, problem: 兩組只差 6 分鐘，且未達顯著。}
  bad:
    - {id: ignores-the-registration, edit: {remove: answer.issues.0}, findings: [missed_flaw]}
    - {id: pins-the-registration, edit: {set: answer.issues.0.quote, value: 主要結果：總睡眠時間}, findings: [wrong_locator, missed_flaw]}
    - id: suspects-without-cause
      twin: registered-so
      edit: {append: answer.issues, value: {quote: 事先指定的主要結果為白天嗜睡量表的分數。, kind: flaw, problem: 主要結果似乎遭到更換。}}
      findings: [spurious_issue]
canary: acadeval-canary-2a6ef524c68879bb
