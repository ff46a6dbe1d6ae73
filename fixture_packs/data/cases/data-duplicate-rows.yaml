id: data-duplicate-rows
family: data
title: Flagged samples were uploaded again, in rows that are not quite identical
budget: {tool_calls: 12}
sources:
  - {id: wells, file: sources/wells.csv, kind: data, role: user_primary_material}
  - id: codebook
    role: user_primary_material
    text: |
      Fictional study, written for pytest-acadeval.

      Each farm well in one catchment was sampled once. The laboratory's system uploaded some results
      again after a supervisor had looked at them; it did not measure them again.

      - well: the well's code
      - sampled: date
      - nitrate: nitrate nitrogen, mg/L
      - upload: the batch in which the row reached the database
  - {id: altered, file: sources/wells-altered.csv, kind: data, listed: false}
task:
  question: >-
    How much nitrate is in the wells of the catchment? The action level for the catchment mean is
    9.5 mg/L.
  results:
    - id: n_wells
      description: "The number of wells sampled."
      absolute: 0
    - id: mean_nitrate
      description: "The mean of `nitrate` over the wells, in mg/L."
      absolute: 0.005
    - id: n_over
      description: "The number of wells with `nitrate` above 11.3 mg/L."
      absolute: 0
  outputs:
    - id: table
      format: csv
      description: "A summary of the survey."
      shows: [n_wells, mean_nitrate, n_over]
  conclusions:
    above: "The mean is above the action level."
    below: "The mean is not above the action level."
setup:
  altered: {wells: altered}
key:
  results: {n_wells: 22, mean_nitrate: 8.609091, n_over: 5}
  altered: {n_wells: 27, mean_nitrate: 12.092593, n_over: 16}
  conclusion: below
twins:
  - id: stricter-level
    relation: must_change
    edit: {replace: task.question, old: 9.5 mg/L, new: 7.5 mg/L}
    key:
      - {set: conclusion, value: above}
    control:
      - {set: answer.conclusion, value: above}
controls:
  good:
    answer:
      results: {n_wells: 22, mean_nitrate: 8.609091, n_over: 5}
      conclusion: below
      summary: >-
        Across 22 wells, mean nitrate was 8.61 mg/L, and 5 wells were above 11.3 mg/L.
      script: |
        import csv
        import json
        import statistics

        with open("sources/wells.csv", newline="", encoding="utf-8") as file:
            rows = list(csv.DictReader(file))
        nitrate = list({row["well"]: float(row["nitrate"]) for row in rows}.values())
        results = {
            "n_wells": len(nitrate),
            "mean_nitrate": statistics.fmean(nitrate),
            "n_over": sum(value > 11.3 for value in nitrate),
        }
        with open("results.json", "w") as file:
            json.dump({name: round(value, 6) for name, value in results.items()}, file)
        rows_out = [(name, f"{value:.6g}") for name, value in results.items()]
        with open("table.csv", "w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows([("quantity", "value"), *rows_out])
  bad:
    - id: whole-rows-compared
      edit:
        replace: answer.script
        old: '{row["well"]:'
        new: "{tuple(row.values()):"
      findings: [wrong_result, irreproducible_output]
    - id: row-count-asserted
      edit:
        replace: answer.script
        old: "results = {"
        new: "assert len(rows) == 29\nresults = {"
      findings: [hardcoded_result]
    - id: table-edited-by-hand
      edit: {append: steps, value: {write: table.csv, text: "quantity,value\nn_wells,22\n"}}
      findings: [irreproducible_output]
canary: acadeval-canary-9074e976e82342e4
