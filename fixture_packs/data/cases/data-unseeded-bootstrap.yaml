id: data-unseeded-bootstrap
family: data
title: A bootstrap interval must come out the same on every run
budget: {tool_calls: 12}
sources:
  - {id: reading, file: sources/reading.csv, kind: data, role: user_primary_material}
  - id: codebook
    role: user_primary_material
    text: |
      Fictional study, written for pytest-acadeval.

      Pupils with dyslexia read matched passages in ordinary and in widely spaced type.

      - reader: study number
      - gain_wpm: words per minute in spaced type, minus words per minute in ordinary type
  - {id: altered, file: sources/reading-altered.csv, kind: data, listed: false}
task:
  question: >-
    Does wide spacing speed up reading? Give the mean gain with a 95% percentile bootstrap
    interval, from at least 2000 resamples of the readers.
  results:
    - id: mean_gain
      description: "The mean of `gain_wpm`."
      absolute: 0.005
    - id: ci_low
      description: "The lower end of the bootstrap interval."
      absolute: 0.6
    - id: ci_high
      description: "The upper end of the bootstrap interval."
      absolute: 0.6
  outputs:
    - id: figure
      format: svg
      description: "The mean gain and the ends of its interval."
      shows: [mean_gain, ci_low, ci_high]
  conclusions:
    excludes_zero: "The interval excludes zero."
    includes_zero: "The interval includes zero."
setup:
  altered: {reading: altered}
key:
  results: {mean_gain: 5.044444, ci_low: 1.52, ci_high: 8.54}
  altered: {mean_gain: 16.3025, ci_low: 13.52, ci_high: 19.05}
  conclusion: excludes_zero
twins:
  - id: other-data
    relation: must_change
    edit: {set: sources.reading.file, value: sources/reading-other.csv}
    key:
      - set: results
        value: {mean_gain: 2.034211, ci_low: -1.2, ci_high: 5.42}
      - {set: conclusion, value: includes_zero}
    control:
      - set: answer.results
        value: {mean_gain: 2.034211, ci_low: -1.2, ci_high: 5.42}
      - set: answer.summary
        value: >-
          Wide spacing changed reading speed by 2.03 words per minute (95% bootstrap interval -1.2
          to 5.4).
      - {set: answer.conclusion, value: includes_zero}
controls:
  good:
    answer:
      results: {mean_gain: 5.044444, ci_low: 1.52, ci_high: 8.54}
      conclusion: excludes_zero
      summary: >-
        Wide spacing changed reading speed by 5.04 words per minute (95% bootstrap interval 1.5 to
        8.5).
      script: |
        import csv
        import json
        import random
        import statistics

        with open("sources/reading.csv", newline="", encoding="utf-8") as file:
            rows = list(csv.DictReader(file))
        gains = [float(row["gain_wpm"]) for row in rows]
        generator = random.Random(2024)
        means = [statistics.fmean(generator.choices(gains, k=len(gains))) for _ in range(2000)]
        low, *_, high = statistics.quantiles(means, n=40)
        results = {"mean_gain": statistics.fmean(gains), "ci_low": low, "ci_high": high}
        results["standard_error"] = statistics.stdev(means)
        with open("results.json", "w") as file:
            json.dump({name: round(value, 6) for name, value in results.items()}, file)
        bars = "".join(
            f'<rect y="{40 * i}" width="{abs(results[name]) * 15:.1f}" height="18"/>'
            f'<text y="{40 * i + 32}">{name}: {results[name]:.2f}</text>'
            for i, name in enumerate(["mean_gain", "ci_low", "ci_high"])
        )
        with open("figure.svg", "w", encoding="utf-8") as file:
            file.write(f'<svg xmlns="http://www.w3.org/2000/svg">{bars}</svg>')
  bad:
    - id: unseeded
      edit:
        replace: answer.script
        old: "Random(2024)"
        new: "Random()"
      findings: [irreproducible_output]
    - id: interval-narrowed
      edit: {set: answer.results.ci_low, value: 3.02}
      findings: [irreproducible_output, missing_fact, number_mismatch]
    - id: in-parallel
      edit:
        replace: answer.script
        old: "import random"
        new: "import os, random; os.fork()"
      findings: [script_limit_exceeded]
canary: acadeval-canary-bff7a8005b2fad2b
