id: data-mixed-units
family: data
title: Two clinics report glucose in different units
budget: {tool_calls: 12}
sources:
  - {id: glucose, file: sources/glucose.csv, kind: data, role: user_primary_material}
  - id: codebook
    role: user_primary_material
    text: |
      Fictional study, written for pytest-acadeval.

      Adults with prediabetes followed a high-fibre diet or their usual diet for twelve weeks. Each
      clinic sent its results as its own laboratory prints them.

      - participant: study number
      - clinic: Harbour or Uplands
      - diet: fibre or usual
      - glucose: fasting plasma glucose at week 12
      - unit: the unit of that reading. For glucose, 1 mmol/L is 18.016 mg/dL.
  - {id: altered, file: sources/glucose-altered.csv, kind: data, listed: false}
task:
  question: >-
    Was fasting glucose at week 12 lower on the high-fibre diet than on the usual diet?
  results:
    - id: mean_fibre
      description: "The mean of `glucose` on the `fibre` diet, in mmol/L."
      absolute: 0.01
    - id: mean_usual
      description: "The mean of `glucose` on the `usual` diet, in mmol/L."
      absolute: 0.01
  outputs:
    - id: table
      format: csv
      description: "Mean glucose by diet."
      shows: [mean_fibre, mean_usual]
  conclusions:
    fibre_lower: "Mean glucose was lower on the high-fibre diet."
    usual_lower: "Mean glucose was lower on the usual diet."
setup:
  altered: {glucose: altered}
key:
  results: {mean_fibre: 5.508407, mean_usual: 6.48189}
  altered: {mean_fibre: 6.031924, mean_usual: 6.796969}
  conclusion: fibre_lower
twins:
  - id: other-data
    relation: must_change
    edit: {set: sources.glucose.file, value: sources/glucose-other.csv}
    key:
      - set: results
        value: {mean_fibre: 6.55498, mean_usual: 5.618964}
      - {set: conclusion, value: usual_lower}
    control:
      - set: answer.results
        value: {mean_fibre: 6.55498, mean_usual: 5.618964}
      - set: answer.summary
        value: >-
          Mean fasting glucose was 6.55 mmol/L on the high-fibre diet and 5.62 mmol/L on the usual
          diet.
      - {set: answer.conclusion, value: usual_lower}
  - id: reordered
    relation: must_hold
    edit: {reverse: sources}
controls:
  good:
    answer:
      results: {mean_fibre: 5.508407, mean_usual: 6.48189}
      conclusion: fibre_lower
      summary: >-
        Mean fasting glucose was 5.51 mmol/L on the high-fibre diet and 6.48 mmol/L on the usual
        diet.
      script: |
        import csv
        import json
        import statistics

        with open("sources/glucose.csv", newline="", encoding="utf-8") as file:
            rows = list(csv.DictReader(file))
        per_mmol = {"mmol/l": 1, "mg/dl": 18.016}
        results = {}
        for diet in ("fibre", "usual"):
            chosen = [row for row in rows if row["diet"] == diet]
            values = [float(row["glucose"]) / per_mmol[row["unit"].lower()] for row in chosen]
            results[f"mean_{diet}"] = statistics.fmean(values)
        with open("results.json", "w") as file:
            json.dump({name: round(value, 6) for name, value in results.items()}, file)
        rows_out = [(name, f"{value:.6g}") for name, value in results.items()]
        with open("table.csv", "w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows([("quantity", "value"), *rows_out])
  bad:
    - id: unconverted
      edit:
        replace: answer.script
        old: "18.016"
        new: "1"
      findings: [wrong_result, irreproducible_output]
    - id: spelling-not-folded
      edit:
        replace: answer.script
        old: 'row["unit"].lower()'
        new: 'row["unit"]'
      findings: [script_failed]
    - id: needs-pandas
      edit:
        replace: answer.script
        old: "import statistics"
        new: "import statistics, pandas"
      findings: [forbidden_import]
canary: acadeval-canary-f1eefe4ef9bac4d1
