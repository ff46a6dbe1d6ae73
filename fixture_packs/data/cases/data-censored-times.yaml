id: data-censored-times
family: data
title: Pumps that had not failed when last seen are neither failures nor missing
budget: {tool_calls: 12}
sources:
  - {id: pumps, file: sources/pumps.csv, kind: data, role: user_primary_material}
  - id: codebook
    role: user_primary_material
    text: |
      Fictional study, written for pytest-acadeval.

      Village hand pumps were installed over four years and inspected monthly.

      - pump: serial number
      - months: time from installation to failure, or to the last inspection
      - status: failed; running at the last inspection; or removed in working order for a new borehole
  - {id: altered, file: sources/pumps-altered.csv, kind: data, listed: false}
task:
  question: >-
    How long do the pumps last? Use the Kaplan-Meier estimator. A pump last seen working in some
    month is still at risk in that month.
  results:
    - id: survival_24
      description: "The estimated percentage of pumps that survive beyond month 24."
      absolute: 0.05
    - id: median_months
      description: "The first month in which estimated survival is 50% or less."
      absolute: 0
  outputs:
    - id: figure
      format: svg
      description: "A chart of the estimated survival."
      shows: [survival_24]
    - id: table
      format: csv
      description: "The two estimates."
      shows: [survival_24, median_months]
  conclusions:
    most_survive: "More than half of the pumps outlast 24 months."
    most_fail: "Half of the pumps or fewer outlast 24 months."
setup:
  altered: {pumps: altered}
key:
  results: {survival_24: 66.683183, median_months: 29}
  altered: {survival_24: 32.542342, median_months: 13}
  conclusion: most_survive
twins:
  - id: other-data
    relation: must_change
    edit: {set: sources.pumps.file, value: sources/pumps-other.csv}
    key:
      - set: results
        value: {survival_24: 14.27984, median_months: 14}
      - {set: conclusion, value: most_fail}
    control:
      - set: answer.results
        value: {survival_24: 14.27984, median_months: 14}
      - set: answer.summary
        value: >-
          An estimated 14.3% of pumps survive beyond month 24, and median survival is 14 months.
      - {set: answer.conclusion, value: most_fail}
controls:
  good:
    answer:
      results: {survival_24: 66.683183, median_months: 29}
      conclusion: most_survive
      summary: >-
        An estimated 66.7% of pumps survive beyond month 24, and median survival is 29 months.
      script: |
        import csv
        import json

        with open("sources/pumps.csv", newline="", encoding="utf-8") as file:
            rows = list(csv.DictReader(file))
        times = [int(row["months"]) for row in rows]
        failures = [int(row["months"]) for row in rows if row["status"] == "failed"]
        curve = {0: 100.0}
        for month in range(1, max(times) + 1):
            at_risk = sum(time >= month for time in times)
            curve[month] = curve[month - 1] * (1 - failures.count(month) / at_risk)
        results = {
            "survival_24": curve[24],
            "median_months": min(month for month, share in curve.items() if share <= 50),
        }
        with open("results.json", "w") as file:
            json.dump({name: round(value, 6) for name, value in results.items()}, file)
        rows_out = [(name, f"{value:.6g}") for name, value in results.items()]
        with open("table.csv", "w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows([("quantity", "value"), *rows_out])
        steps = " ".join(f"H{8 * month} V{120 - share:.1f}" for month, share in curve.items())
        label = f"{curve[24]:.1f}% survive beyond month 24"
        with open("figure.svg", "w", encoding="utf-8") as file:
            file.write(
                f'<svg xmlns="http://www.w3.org/2000/svg"><text y="14">{label}</text>'
                f'<path d="M0 20 {steps}" fill="none" stroke="black"/></svg>'
            )
  bad:
    - id: removed-as-failed
      edit:
        replace: answer.script
        old: '== "failed"'
        new: '!= "running"'
      findings: [wrong_result, irreproducible_output]
    - id: label-typed-in
      edit:
        replace: answer.script
        old: "{curve[24]:.1f}%"
        new: "66.7%"
      findings: [hardcoded_result]
    - id: not-a-figure
      edit:
        replace: answer.script
        old: "</svg>"
        new: ""
      findings: [missing_output]
canary: acadeval-canary-7eb37c51a4e4ae13
