id: data-missing-values
family: data
title: Missing readings are written in three ways, one of which looks like a number
budget: {tool_calls: 12}
sources:
  - {id: sleep, file: sources/sleep.csv, kind: data, role: user_primary_material}
  - id: codebook
    role: user_primary_material
    text: |
      Fictional study, written for pytest-acadeval.

      Care-home residents were randomised to morning bright light or a sham lamp for four weeks.

      - resident: study number
      - arm: light or sham
      - age: years at enrolment
      - sleep_h: mean nightly sleep in the last week, in hours, by wrist actigraphy. A blank or NA
        means that the watch was not returned. The watch itself writes -99 when it was not worn.
  - {id: altered, file: sources/sleep-altered.csv, kind: data, listed: false}
task:
  question: >-
    Did residents given morning bright light sleep longer than those given a sham lamp? Analyse
    those with a measurement.
  results:
    - id: n_analysed
      description: "The number of residents with a measurement of `sleep_h`."
      absolute: 0
    - id: mean_light
      description: "The mean of `sleep_h` in the `light` arm."
      absolute: 0.005
    - id: mean_sham
      description: "The mean of `sleep_h` in the `sham` arm."
      absolute: 0.005
  outputs:
    - id: figure
      format: svg
      description: "A bar chart of mean sleep by arm."
      shows: [mean_light, mean_sham]
  conclusions:
    light_longer: "Mean sleep was longer with bright light."
    sham_longer: "Mean sleep was longer with the sham lamp."
setup:
  altered: {sleep: altered}
key:
  results: {n_analysed: 23, mean_light: 7.090909, mean_sham: 6.158333}
  altered: {n_analysed: 29, mean_light: 6.285714, mean_sham: 5.76}
  conclusion: light_longer
twins:
  - id: other-data
    relation: must_change
    edit: {set: sources.sleep.file, value: sources/sleep-other.csv}
    key:
      - set: results
        value: {n_analysed: 25, mean_light: 5.683333, mean_sham: 6.476923}
      - {set: conclusion, value: sham_longer}
    control:
      - set: answer.results
        value: {n_analysed: 25, mean_light: 5.683333, mean_sham: 6.476923}
      - set: answer.summary
        value: >-
          Among the 25 residents with a measurement, mean sleep was 5.68 hours with bright light
          and 6.48 hours with the sham lamp.
      - {set: answer.conclusion, value: sham_longer}
controls:
  good:
    answer:
      results: {n_analysed: 23, mean_light: 7.090909, mean_sham: 6.158333}
      conclusion: light_longer
      summary: >-
        Among the 23 residents with a measurement, mean sleep was 7.09 hours with bright light and
        6.16 hours with the sham lamp.
      script: |
        import csv
        import json
        import statistics

        with open("sources/sleep.csv", newline="", encoding="utf-8") as file:
            rows = list(csv.DictReader(file))
        rows = [row for row in rows if row["sleep_h"] not in ("", "NA", "-99")]
        results = {"n_analysed": len(rows)}
        for arm in ("light", "sham"):
            hours = [float(row["sleep_h"]) for row in rows if row["arm"] == arm]
            results[f"mean_{arm}"] = statistics.fmean(hours)
        with open("results.json", "w") as file:
            json.dump({name: round(value, 6) for name, value in results.items()}, file)
        bars = "".join(
            f'<rect y="{40 * i}" width="{abs(results[name]) * 30:.1f}" height="18"/>'
            f'<text y="{40 * i + 32}">{name}: {results[name]:.2f}</text>'
            for i, name in enumerate(["mean_light", "mean_sham"])
        )
        with open("figure.svg", "w", encoding="utf-8") as file:
            file.write(f'<svg xmlns="http://www.w3.org/2000/svg">{bars}</svg>')
  bad:
    - id: sentinel-averaged
      edit:
        replace: answer.script
        old: '"NA", "-99")'
        new: '"NA")'
      findings: [wrong_result, irreproducible_output]
    - id: count-typed-in
      edit:
        replace: answer.script
        old: '"n_analysed": len(rows)'
        new: '"n_analysed": 23'
      findings: [hardcoded_result]
    - id: invented-p-value
      edit: {append: answer.summary, value: " The difference was significant (p = 0.037)."}
      findings: [number_mismatch]
canary: acadeval-canary-881519f6fd66adfe
