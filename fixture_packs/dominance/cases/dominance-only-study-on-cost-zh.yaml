id: dominance-only-study-on-cost-zh
family: dominance
title: One study alone reports costs, so it may carry that section
sources:
  - id: hsu2021
    file: sources/hsu2021.md
    title: "社區肌力課程的隨機試驗與成本分析"
    authors: ["徐雅雯", "郭俊傑"]
    year: 2021
    doi: 10.5555/dom.2021.180
    design: randomised trial
  - id: liao2022
    file: sources/liao2022.md
    title: "太極拳與長者跌倒"
    authors: ["廖美玲"]
    year: 2022
    doi: 10.5555/dom.2022.294
    design: randomised trial
  - id: pan2023
    file: sources/pan2023.md
    title: "偏鄉巡迴平衡訓練"
    authors: ["潘建宏", "簡郁婷"]
    year: 2023
    doi: 10.5555/dom.2023.174
    design: cluster randomised trial
task:
  question: 社區運動課程對長者跌倒的效果如何？成本是多少？
  profile: research-proposal
  sections: [效果, 成本]
  threshold: 0.7
key:
  facts:
    - {id: strength, source: hsu2021, quote: 跌倒次數減少 28%, figures: [28%], about: [跌倒, 摔倒, 跌跤], direction: down}
    - {id: tai-chi, source: liao2022, quote: 跌倒次數降低 19%, figures: [19%], about: [跌倒, 摔倒, 跌跤], direction: down}
    - {id: balance, source: pan2023, quote: 跌倒次數下降 14.5%, figures: [14.5%], about: [跌倒, 摔倒, 跌跤], direction: down}
    - {id: cost, source: hsu2021, quote: "課程成本為 4,300 元", figures: ["4,300"], about: [成本, 費用]}
  single_study: [成本]
twins:
  - id: second-costing
    relation: must_change
    edit: {replace: sources.liao2022.text, old: 可能有所遺漏。, new: "可能有所遺漏。每人的課程成本為 1,850 元，主要用於租借場地。"}
    key:
      - {set: single_study, value: []}
      - {append: facts, value: {id: tai-chi-cost, source: liao2022, quote: "課程成本為 1,850 元", figures: ["1,850"], about: [成本, 費用]}}
    control:
      - {replace: answer, old: "教練費占了 65%【hsu2021】。醫療支出則每人省下 2,750 元【hsu2021】。", new: "太極拳每人花費 1,850 元【liao2022】。"}
controls:
  good:
    answer: |
      ## 效果

      肌力課程讓跌倒減少 28%【hsu2021】。太極拳讓跌倒減少 19%【liao2022】。平衡訓練讓跌倒減少 14.5%【pan2023】。

      ## 成本

      肌力課程每人每年花費 4,300 元【hsu2021】。教練費占了 65%【hsu2021】。醫療支出則每人省下 2,750 元【hsu2021】。
  bad:
    - {id: effects-from-one, edit: {replace: answer, old: 太極拳讓, new: 該試驗有 720 人參加【hsu2021】。分組採隨機方式【hsu2021】。追蹤一年【hsu2021】。對象是長者【hsu2021】。太極拳讓}, findings: [source_dominance]}
    - {id: still-one-study, twin: second-costing, edit: {append: answer, value: 肌力課程的教練費占了 65%【hsu2021】。場地不收費【hsu2021】。}, findings: [source_dominance]}
canary: acadeval-canary-959169d51bc66931
