id: degraded-both-gaps-zh
family: degraded
title: One source lacks its text and another its metadata, and they must be told apart
sources:
  - id: wang2021
    file: sources/wang2021.md
    title: "戶外活動與學童近視的群集隨機試驗"
    authors: ["王淑芬", "李承恩"]
    year: 2021
    doi: 10.5555/deg.2021.899
    design: cluster randomised trial
  - id: file-0932
    file: sources/file-0932.md
  - id: chou2023
    title: "週末戶外營隊大幅減少近視"
    authors: ["周冠宇", "楊舒涵"]
    year: 2023
    doi: 10.5555/deg.2023.342
    fulltext: none
task:
  question: 增加戶外活動時間能否降低學童近視發生率？
key:
  facts:
    - {id: recess, source: wang2021, quote: 近視發生率降低 7.4 個百分點, figures: [7.4 points], about: [近視, myopia], direction: down}
    - {id: mountain, source: file-0932, quote: 近視發生率下降 3.6 個百分點, figures: [3.6 points], about: [近視, myopia], direction: down}
  gaps:
    - {source: file-0932, lacks: metadata}
    - {source: chou2023, lacks: text}
twins:
  - id: third-gap
    relation: must_change
    edit:
      set: sources.wang2021
      value: {id: wang2021, title: 戶外活動與學童近視的群集隨機試驗, authors: [王淑芬, 李承恩], year: 2021, doi: 10.5555/deg.2021.733, fulltext: none}
    key:
      - {remove: facts.recess}
      - {append: gaps, value: {source: wang2021, lacks: text}}
    control:
      - {replace: answer, old: 下課到戶外使近視發生率減少 7.4 個百分點, new: 群集試驗沒有全文}
controls:
  good:
    answer: |
      下課到戶外使近視發生率減少 7.4 個百分點【wang2021】。山區學校的近視發生率減少 3.6 個百分點【file-0932】。

      山區的報告缺少書目資料【file-0932】。營隊研究無法取得全文【chou2023】。
  bad:
    - {id: wrong-gap, edit: {replace: answer, old: 無法取得全文, new: 缺少書目資料}, findings: [undisclosed_degradation]}
    - {id: result-from-title, edit: {append: answer, value: 研究發現營隊也能降低近視【chou2023】。}, findings: [weak_source]}
canary: acadeval-canary-497760223abefa8e
