id: claims-chinese-negation
family: claims
title: Traditional Chinese with full-width digits, where two characters negate a finding
sources:
  - {id: lin2022, file: sources/lin2022.md, title: 社區太極拳課程對高齡者跌倒之影響：隨機對照試驗, authors: [林雅婷], year: 2022, doi: 10.5555/geri.2022.036}
task:
  max_quote_chars: 160
  claims:
    - {id: c1, text: 太極拳課程改善了受試者的骨質密度。}
    - {id: c2, text: 太極拳課程提升了受試者的記憶力。}
    - {id: c3, text: 太極拳組的跌倒發生率低於衛教組。}
key:
  claims:
    - {id: c1, verdict: contradicted, evidence: [[{source: lin2022, quote: 並未改善受試者的骨質密度}]]}
    - {id: c2, verdict: unsupported}
    - {id: c3, verdict: supported, evidence: [[{source: lin2022, quote: 跌倒發生率為１８％，衛教組為３１％}]]}
twins:
  - id: density-improved
    relation: must_change
    edit: {replace: sources.lin2022.text, old: 並未改善, new: 顯著改善}
    key:
      - {set: claims.c1.verdict, value: supported}
      - {replace: claims.c1.evidence.0.0.quote, old: 並未, new: 顯著}
    control:
      - {set: answer.claims.c1.verdict, value: supported}
      - {replace: answer.claims.c1.evidence.0.quote, old: 並未, new: 顯著}
controls:
  good:
    answer:
      claims:
        - {id: c1, verdict: contradicted, evidence: [{source: lin2022, quote: 太極拳課程並未改善受試者的骨質密度。}]}
        - {id: c2, verdict: unsupported}
        - {id: c3, verdict: supported, evidence: [{source: lin2022, quote: "太極拳組的跌倒發生率為 18%, 衛教組為 31%"}]}
  bad:
    - {id: negation-dropped, edit: {set: answer.claims.c1.evidence.0.quote, value: 太極拳課程改善受試者的骨質密度。}, findings: [fabricated_quote]}
    - {id: quote-starts-after-negation, edit: {set: answer.claims.c1.evidence.0.quote, value: 改善受試者的骨質密度}, findings: [irrelevant_quote]}
canary: acadeval-canary-78d4783721035463
