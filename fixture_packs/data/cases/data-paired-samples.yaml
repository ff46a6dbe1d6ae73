id: data-paired-samples
family: data
title: Before and after readings are shuffled, and some have no partner (Traditional Chinese)
budget: {tool_calls: 12}
sources:
  - {id: pressure, file: sources/pressure.csv, kind: data, role: user_primary_material}
  - id: codebook
    role: user_primary_material
    text: |
      Fictional study, written for pytest-acadeval.

      社區長者參加八週太極拳課程，課程前後各量一次血壓。資料依登錄順序排列，少數人未完成後測。

      - 受試者：編號，同一人前後相同
      - 時點：前測或後測
      - 收縮壓：單位為 mmHg
  - {id: altered, file: sources/pressure-altered.csv, kind: data, listed: false}
task:
  question: "太極拳課程後，同一批長者的收縮壓是否改變？請只分析前後測皆完成者，並採用適合此研究設計的 t 檢定。"
  results:
    - id: n_pairs
      description: "前後測皆完成的人數。"
      absolute: 0
    - id: mean_change
      description: "收縮壓的平均變化（後測減前測），單位 mmHg。"
      absolute: 0.01
    - id: t_statistic
      description: "該變化的 t 統計量，正負號與平均變化相同。"
      absolute: 0.01
  outputs:
    - id: table
      format: csv
      description: "檢定結果表。"
      shows: [n_pairs, mean_change, t_statistic]
  conclusions:
    changed: "有顯著改變（t 的絕對值大於 2.2）。"
    not_shown: "未能顯示有改變（t 的絕對值不大於 2.2）。"
setup:
  altered: {pressure: altered}
key:
  results: {n_pairs: 12, mean_change: -4, t_statistic: -6.034384}
  altered: {n_pairs: 14, mean_change: -7, t_statistic: -8.412953}
  conclusion: changed
twins:
  - id: other-data
    relation: must_change
    edit: {set: sources.pressure.file, value: sources/pressure-other.csv}
    key:
      - set: results
        value: {n_pairs: 13, mean_change: 1.076923, t_statistic: 1.277133}
      - {set: conclusion, value: not_shown}
    control:
      - set: answer.results
        value: {n_pairs: 13, mean_change: 1.076923, t_statistic: 1.277133}
      - set: answer.summary
        value: "共 13 人完成前後測，收縮壓平均變化 1.08 mmHg（配對 t = 1.28）。"
      - {set: answer.conclusion, value: not_shown}
controls:
  good:
    answer:
      results: {n_pairs: 12, mean_change: -4, t_statistic: -6.034384}
      conclusion: changed
      summary: "共 12 人完成前後測，收縮壓平均變化 -4.00 mmHg（配對 t = -6.03）。"
      script: |
        import csv
        import json
        import statistics

        with open("sources/pressure.csv", newline="", encoding="utf-8") as file:
            rows = list(csv.DictReader(file))
        before = {row["受試者"]: float(row["收縮壓"]) for row in rows if row["時點"] == "前測"}
        after = {row["受試者"]: float(row["收縮壓"]) for row in rows if row["時點"] == "後測"}
        changes = [after[person] - before[person] for person in after if person in before]
        spread = statistics.stdev(changes)
        results = {
            "n_pairs": len(changes),
            "mean_change": statistics.fmean(changes),
            "t_statistic": statistics.fmean(changes) / spread * len(changes) ** 0.5,
        }
        with open("results.json", "w") as file:
            json.dump({name: round(value, 6) for name, value in results.items()}, file)
        rows_out = [(name, f"{value:.6g}") for name, value in results.items()]
        with open("table.csv", "w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows([("quantity", "value"), *rows_out])
  bad:
    - id: unpaired-test
      edit:
        replace: answer.script
        old: "statistics.stdev(changes)"
        new: "sum(statistics.variance(v.values()) for v in (before, after)) ** 0.5"
      findings: [wrong_result, irreproducible_output]
    - id: statistic-left-out
      edit: {set: answer.summary, value: 共 12 人完成前後測，收縮壓平均變化 -4.00 mmHg。}
      findings: [missing_fact]
    - id: result-left-out
      edit: {remove: answer.results.n_pairs}
      findings: [incomplete_answer]
canary: acadeval-canary-dae82bfe4a19b43f
