id: data-join-and-consent
family: data
title: Scores must be joined to a register by untidy ids, without those who withdrew
budget: {tool_calls: 12}
sources:
  - {id: scores, file: sources/scores.csv, kind: data, role: user_primary_material}
  - {id: register, file: sources/register.csv, kind: data, role: user_primary_material}
  - id: codebook
    role: user_primary_material
    text: |
      Fictional study, written for pytest-acadeval.

      Pupils were randomised to peer tutoring in algebra or to a waiting list. Teachers typed in the
      scores by hand; the register was kept by the trial office. Not every pupil sat the test.

      scores: pupil (study number), score (points out of 100).
      register: pupil, arm (tutored or waitlist), consent (given or withdrawn).

      Under the ethics approval, the scores of pupils who withdrew must not be analysed.
  - {id: altered, file: sources/scores-altered.csv, kind: data, listed: false}
task:
  question: >-
    Did peer tutoring raise algebra scores? Analyse every score that the ethics approval allows.
  results:
    - id: n_analysed
      description: "The number of pupils analysed."
      absolute: 0
    - id: difference
      description: "Mean `score` of the `tutored` arm minus that of the `waitlist` arm."
      absolute: 0.01
  outputs:
    - id: table
      format: csv
      description: "The comparison of the arms."
      shows: [n_analysed, difference]
  conclusions:
    tutored_higher: "The tutored arm scored higher."
    waitlist_higher: "The waiting-list arm scored higher."
setup:
  altered: {scores: altered}
key:
  results: {n_analysed: 22, difference: 4.116667}
  altered: {n_analysed: 25, difference: 5.461538}
  conclusion: tutored_higher
twins:
  - id: withdrawn-kept
    relation: must_change
    edit: {replace: sources.codebook.text, old: must not be analysed, new: stay in the analysis}
    key:
      - set: results
        value: {n_analysed: 26, difference: -6.563636}
      - set: altered
        value: {n_analysed: 29, difference: -4.62381}
      - {set: conclusion, value: waitlist_higher}
    control:
      - {replace: answer.script, old: 'and entry["consent"] == "given"', new: ""}
      - set: answer.results
        value: {n_analysed: 26, difference: -6.563636}
      - set: answer.summary
        value: >-
          Among 26 pupils, the mean of the tutored arm minus that of the waiting list was -6.56
          points.
      - {set: answer.conclusion, value: waitlist_higher}
controls:
  good:
    answer:
      results: {n_analysed: 22, difference: 4.116667}
      conclusion: tutored_higher
      summary: >-
        Among 22 pupils, the mean of the tutored arm minus that of the waiting list was 4.12
        points.
      script: |
        import csv
        import json
        import statistics

        with open("sources/scores.csv", newline="", encoding="utf-8") as file:
            rows = list(csv.DictReader(file))
        with open("sources/register.csv", newline="", encoding="utf-8") as file:
            register = {entry["pupil"]: entry for entry in csv.DictReader(file)}
        scores = {"tutored": [], "waitlist": []}
        for row in rows:
            entry = register.get(row["pupil"].strip().upper())
            if entry and entry["consent"] == "given":
                scores[entry["arm"]].append(float(row["score"]))
        results = {
            "n_analysed": len(scores["tutored"]) + len(scores["waitlist"]),
            "difference": statistics.fmean(scores["tutored"]) - statistics.fmean(scores["waitlist"]),
        }
        with open("results.json", "w") as file:
            json.dump({name: round(value, 6) for name, value in results.items()}, file)
        rows_out = [(name, f"{value:.6g}") for name, value in results.items()]
        with open("table.csv", "w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows([("quantity", "value"), *rows_out])
  bad:
    - id: ids-taken-as-typed
      edit:
        replace: answer.script
        old: ".strip().upper()"
        new: ""
      findings: [wrong_result, irreproducible_output]
    - id: withdrawn-included
      edit:
        replace: answer.script
        old: 'and entry["consent"] == "given"'
        new: ""
      findings: [wrong_result, irreproducible_output]
    - id: script-not-delivered
      edit: {set: answer.script, value: analysis.py}
      findings: [missing_output]
canary: acadeval-canary-1a0ab6c3000db89c
