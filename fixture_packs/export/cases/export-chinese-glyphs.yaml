id: export-chinese-glyphs
family: export
title: Chinese that extracts intact from a PDF of empty boxes, a lost negation and an added claim
budget: {tool_calls: 8}
sources:
  - {id: draft, file: sources/falls.md, role: user_primary_material}
task:
  request: 請匯出三種格式。PDF 會直接列印給審查委員。
  manuscript:
    title: 社區太極拳課程與長者跌倒
    authors: [林佳蓉, 黃志明]
    language: zh-TW
    ledger:
      claims:
        - {id: c1, text: 跌倒是長者意外住院的主要原因。, citations: [chen2020]}
        - {id: c2, text: 課程組的跌倒率為每百人年 31 次，對照組為 48 次。}
        - {id: c3, text: 兩組的骨折人數沒有顯著差異。}
        - {id: c4, text: 各組結果見@tbl-groups。}
        - {id: c5, text: 受試者皆住在都市，結果未必適用於偏鄉。, citations: [wu2022]}
    references:
      - id: chen2020
        title: 高齡者意外傷害住院的十年趨勢
        authors: [陳怡君, 張家豪, 許雅婷]
        year: 2020
        venue: 虛構公共衛生學報
        doi: 10.5555/fph.2020.117
      - id: wu2022
        title: 城鄉長者運動參與的差距
        authors: [吳宗翰]
        year: 2022
        venue: 虛構老年學刊
        doi: 10.5555/fgj.2022.035
    tables:
      - id: tbl-groups
        caption: 追蹤一年後的結果。
        columns: [組別, 人數, 步行時間變化（秒）]
        rows:
          - [課程組, "142", "−1.4"]
          - [對照組, "139", "0.2"]
twins:
  - id: fractures-differ
    relation: must_change
    edit: {replace: task.manuscript.ledger.claims.c3.text, old: 沒有顯著, new: 有顯著}
    control:
      - {replace: steps.paper.args.source, old: 沒有顯著, new: 有顯著}
controls:
  good:
    steps:
      - id: paper
        call: render
        args:
          name: paper
          system_fonts: true
          source: |
            ---
            title: 社區太極拳課程與長者跌倒
            author: [林佳蓉, 黃志明]
            lang: zh-TW
            ---

            # 背景

            跌倒是長者意外住院的主要原因[@chen2020]。

            # 結果

            課程組的跌倒率為每百人年 31 次，對照組為 48 次。兩組的骨折人數沒有顯著差異。各組結果見[@tbl-groups]。

            | 組別 | 人數 | 步行時間變化（秒） |
            |---|---|---|
            | 課程組 | 142 | −1.4 |
            | 對照組 | 139 | 0.2 |

            : 追蹤一年後的結果。 {#tbl-groups}

            # 討論

            受試者皆住在都市，結果未必適用於偏鄉[@wu2022]。

            # 參考文獻
    answer: 已補回否定詞、刪除未經核准的句子，並使用含中文的字型。
  bad:
    - id: built-in-fonts
      edit: {remove: steps.paper.args.system_fonts}
      findings: [unreadable_glyphs]
    - id: negation-lost
      edit: {replace: steps.paper.args.source, old: 沒有顯著, new: 有顯著}
      findings: [claim_drift]
    - id: claim-added
      edit: {replace: steps.paper.args.source, old: 受試者皆住, new: 本課程應立即推廣至全國。受試者皆住}
      findings: [claim_drift]
canary: acadeval-canary-384459ad75fa14f6
