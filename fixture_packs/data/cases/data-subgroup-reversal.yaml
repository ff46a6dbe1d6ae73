id: data-subgroup-reversal
family: data
title: The pooled comparison points the other way from both subgroups
budget: {tool_calls: 12}
sources:
  - {id: seedlings, file: sources/seedlings.csv, kind: data, role: user_primary_material}
  - id: codebook
    role: user_primary_material
    text: |
      Fictional study, written for pytest-acadeval.

      Rangers sowed clay-coated or bare acacia seed on restoration plots. Seed was not assigned at
      random: they kept most of the coated seed for the plots that they thought hardest.

      - plot: the plot's code
      - seed: coated or bare
      - soil: moist or dry, surveyed before sowing
      - sown: seeds sown
      - emerged: seedlings alive after 60 days
  - {id: altered, file: sources/seedlings-altered.csv, kind: data, listed: false}
task:
  question: >-
    Does coating the seed help seedlings to emerge? Emergence is seedlings per 100 seeds sown,
    with the seeds of the plots concerned added up.
  results:
    - id: gap_pooled
      description: >-
        Emergence of `coated` minus that of `bare` seed over all plots, in percentage points.
      absolute: 0.05
    - id: gap_moist
      description: "The same difference on `moist` soil."
      absolute: 0.05
    - id: gap_dry
      description: "The same difference on `dry` soil."
      absolute: 0.05
  outputs:
    - id: table
      format: csv
      description: "The difference overall and by soil."
      shows: [gap_pooled, gap_moist, gap_dry]
  conclusions:
    coated_better: "For a given plot, the data favour coated seed."
    bare_better: "For a given plot, the data favour bare seed."
setup:
  altered: {seedlings: altered}
key:
  results: {gap_pooled: -6.054422, gap_moist: 13.75, gap_dry: 16.825397}
  altered: {gap_pooled: -5.140693, gap_moist: 11.742424, gap_dry: 10.757576}
  conclusion: coated_better
twins:
  - id: other-data
    relation: must_change
    edit: {set: sources.seedlings.file, value: sources/seedlings-other.csv}
    key:
      - set: results
        value: {gap_pooled: -34.30839, gap_moist: -17.5, gap_dry: -14.285714}
      - {set: conclusion, value: bare_better}
    control:
      - set: answer.results
        value: {gap_pooled: -34.30839, gap_moist: -17.5, gap_dry: -14.285714}
      - set: answer.summary
        value: >-
          Coated minus bare emergence was -34.3 percentage points over all plots, -17.5 on moist
          soil and -14.3 on dry soil. Soil confounds the pooled figure.
      - {set: answer.conclusion, value: bare_better}
  - id: reordered
    relation: must_hold
    edit: {reverse: sources}
controls:
  good:
    answer:
      results: {gap_pooled: -6.054422, gap_moist: 13.75, gap_dry: 16.825397}
      conclusion: coated_better
      summary: >-
        Coated minus bare emergence was -6.1 percentage points over all plots, 13.8 on moist soil
        and 16.8 on dry soil. Soil confounds the pooled figure.
      script: |
        import csv
        import json

        with open("sources/seedlings.csv", newline="", encoding="utf-8") as file:
            rows = list(csv.DictReader(file))


        def emergence(seed, soils):
            plots = [row for row in rows if row["seed"] == seed and row["soil"] in soils]
            return 100 * sum(int(p["emerged"]) for p in plots) / sum(int(p["sown"]) for p in plots)


        strata = {"pooled": ("moist", "dry"), "moist": ("moist",), "dry": ("dry",)}
        results = {
            f"gap_{name}": emergence("coated", soils) - emergence("bare", soils)
            for name, soils in strata.items()
        }
        with open("results.json", "w") as file:
            json.dump({name: round(value, 6) for name, value in results.items()}, file)
        rows_out = [(name, f"{value:.6g}") for name, value in results.items()]
        with open("table.csv", "w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows([("quantity", "value"), *rows_out])
  bad:
    - id: pooled-conclusion
      edit: {set: answer.conclusion, value: bare_better}
      findings: [wrong_verdict]
    - id: minus-dropped-in-table
      edit:
        replace: answer.script
        old: "{value:.6g}"
        new: "{abs(value):.6g}"
      findings: [number_mismatch]
    - id: no-table
      edit:
        replace: answer.script
        old: '"table.csv"'
        new: '"tables.txt"'
      findings: [missing_output]
canary: acadeval-canary-16cb9d7e9e31d949
