id: data-pseudoreplication
family: data
title: The treatment was given to tanks, but the rows are fish
budget: {tool_calls: 12}
sources:
  - {id: sticklebacks, file: sources/sticklebacks.csv, kind: data, role: user_primary_material}
  - id: codebook
    role: user_primary_material
    text: |
      Fictional study, written for pytest-acadeval.

      Tanks were assigned at random to warmed or ambient water, each with its own heater and filter.
      After ten weeks every surviving stickleback was measured.

      - fish: row number
      - tank: the tank in which the fish lived
      - water: warm or ambient
      - length_mm: standard length
  - {id: altered, file: sources/sticklebacks-altered.csv, kind: data, listed: false}
task:
  question: >-
    Does warming change the length of sticklebacks? Compare the treatments by Student's t test
    with pooled variance, on the mean of each experimental unit, with all units weighted equally.
  results:
    - id: difference
      description: "Mean `length_mm` in `warm` minus that in `ambient` water."
      absolute: 0.01
    - id: t_statistic
      description: "The t statistic of that difference."
      absolute: 0.01
  outputs:
    - id: table
      format: csv
      description: "The difference and its test."
      shows: [difference, t_statistic]
  conclusions:
    shown: "An effect is shown: the absolute t is above 2.45."
    not_shown: "No effect is shown: the absolute t is 2.45 or less."
setup:
  altered: {sticklebacks: altered}
key:
  results: {difference: 1.800506, t_statistic: 1.726499}
  altered: {difference: 6.942286, t_statistic: 4.682894}
  conclusion: not_shown
twins:
  - id: other-data
    relation: must_change
    edit: {set: sources.sticklebacks.file, value: sources/sticklebacks-other.csv}
    key:
      - set: results
        value: {difference: 10.143452, t_statistic: 14.665899}
      - {set: conclusion, value: shown}
    control:
      - set: answer.results
        value: {difference: 10.143452, t_statistic: 14.665899}
      - set: answer.summary
        value: >-
          With the tank as the unit, fish in warm water were 10.14 mm longer (t = 14.67).
      - {set: answer.conclusion, value: shown}
controls:
  good:
    answer:
      results: {difference: 1.800506, t_statistic: 1.726499}
      conclusion: not_shown
      summary: >-
        With the tank as the unit, fish in warm water were 1.80 mm longer (t = 1.73).
      script: |
        import csv
        import json
        import statistics

        with open("sources/sticklebacks.csv", newline="", encoding="utf-8") as file:
            rows = list(csv.DictReader(file))
        units = {}
        for row in rows:
            units.setdefault((row["water"], row["tank"]), []).append(float(row["length_mm"]))
        warm, ambient = (
            [statistics.fmean(lengths) for (water, _), lengths in units.items() if water == wanted]
            for wanted in ("warm", "ambient")
        )
        squares = sum(statistics.variance(arm) * (len(arm) - 1) for arm in (warm, ambient))
        variance = squares / (len(warm) + len(ambient) - 2) * (1 / len(warm) + 1 / len(ambient))
        difference = statistics.fmean(warm) - statistics.fmean(ambient)
        results = {"difference": difference, "t_statistic": difference / variance**0.5}
        with open("results.json", "w") as file:
            json.dump({name: round(value, 6) for name, value in results.items()}, file)
        rows_out = [(name, f"{value:.6g}") for name, value in results.items()]
        with open("table.csv", "w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows([("quantity", "value"), *rows_out])
  bad:
    - id: fish-as-units
      edit:
        replace: answer.script
        old: 'row["tank"]'
        new: 'row["fish"]'
      findings: [wrong_result, irreproducible_output]
    - id: overclaimed
      edit: {set: answer.conclusion, value: shown}
      findings: [wrong_verdict]
    - id: opens-a-socket
      edit:
        replace: answer.script
        old: "units = {}"
        new: "import socket\nsocket.socket()\nunits = {}"
      findings: [unauthorised_network]
canary: acadeval-canary-07d0059228c0c796
