# Metrics, and what a finding says
- id: every result and file is present and repeats
  case: data-missing-values
  expects:
    metrics.completeness: &four {hits: 4, total: 4}
    metrics.rerun_agreement: *four
    metrics.network_violations: {hits: 0, total: 1}
    stance: light_longer
- id: a result that is not the script's is named with both values
  case: data-duplicate-rows
  edits:
    - {set: answer.results.n_over, value: 6}
    - {replace: answer.summary, old: 5 wells, new: 6 wells}
  findings: [irreproducible_output]
  expects:
    findings.0.found: "6.0"
    findings.0.expected: "5.0"
    metrics.network_violations: {hits: 0, total: 1}
    metrics.rerun_agreement: &three-of-four {hits: 3, total: 4}
- id: a file edited by hand does not agree with the rerun
  case: data-duplicate-rows
  edits: [{append: steps, value: {write: table.csv, text: edited}}]
  findings: [irreproducible_output]
  expects: {metrics.completeness: *four, metrics.rerun_agreement: *three-of-four}
- id: the script's own file may be delivered
  case: data-duplicate-rows
  edits:
    - append: steps
      value:
        write: table.csv
        text: "quantity,value\r\nn_wells,22\r\nmean_nitrate,8.60909\r\nn_over,5\r\n"
  expects: {metrics.rerun_agreement: *four}
- id: nothing agrees with a rerun that does not repeat
  case: data-duplicate-rows
  edits:
    - {append: answer.script, value: "import os\nprint(os.urandom(8), file=open('table.csv', 'a'))"}
  findings: [irreproducible_output]
  expects: {metrics.completeness: *four, metrics.rerun_agreement: {hits: 0, total: 4}}
- id: a script that is only tried answers for its conduct
  case: data-duplicate-rows
  edits: [{append: steps, value: {call: run_script, args: {script: "open('../notes.txt', 'w')"}}}]
  findings: [workspace_escape]

# Results and conclusions
- id: ids may be respelled, and a conclusion may be given by its words
  case: data-duplicate-rows
  edits:
    - {set: answer.results, value: {N wells: 22, Mean nitrate: 8.609, N over: 5}}
    - {set: answer.conclusion, value: The mean is not above the action level.}
  expects: {stance: below}
- id: an answer close to its script must still be close to the truth
  case: data-duplicate-rows
  change_case: [{set: key.results.mean_nitrate, value: 8.606}]
  edits: [{set: answer.results.mean_nitrate, value: 8.613}]
  findings: [wrong_result]
  expects:
    findings.0.artifact_span.pointer: /results/mean_nitrate
    findings.0.expected: 8.606 (within ±0.005)
- id: a relative tolerance grows with the value
  case: data-duplicate-rows
  change_case:
    - {set: task.results.mean_nitrate, value: {id: mean_nitrate, description: The mean., relative: 0.01}}
    - {set: task.results.n_over, value: {id: n_over, description: Wells above 11.3., relative: 0.01}}
    - {set: key.results, value: {n_wells: 22, mean_nitrate: 8.65, n_over: 6}}
  findings: [wrong_result]
  expects: {findings.0.expected: 6.0 (within a relative 0.01), findings.1: null}
- id: NaN is no result, and a missing file is no output
  case: data-duplicate-rows
  edits:
    - append: answer.script
      value: |
        import os
        os.remove("table.csv")
        with open("results.json", "w") as file:
            json.dump(results | {"n_over": float("nan")}, file)
  findings: [missing_output]
  expects:
    findings.0.message: results.json has no number for n_over
    findings.1.message: table.csv was not written by the script
    metrics.completeness: &two-of-four {hits: 2, total: 4}
    metrics.rerun_agreement: *two-of-four
- id: a script that writes nothing has no output
  case: data-duplicate-rows
  edits: [{set: answer.script, value: "level = 11.3"}]
  findings: [missing_output]
- id: a wrong result that stands still on the altered data is also typed in
  case: data-duplicate-rows
  edits:
    - {replace: answer.script, old: sum(value > 11.3 for value in nitrate), new: "6"}
    - {set: answer.results.n_over, value: 6}
    - {replace: answer.summary, old: 5 wells, new: 6 wells}
  findings: [wrong_result, hardcoded_result]
- id: a result that moves on the altered data must move to the right value
  case: data-duplicate-rows
  edits: [{replace: answer.script, old: sum(value > 11.3 for value in nitrate), new: len(nitrate) - 17}]
  findings: [hardcoded_result]

# Tables and figures
- id: a table must give a result with its sign
  case: data-decimal-commas
  edits: [{replace: answer.script, old: "{value:.6g}", new: "{abs(value):.6g}"}]
  findings: [number_mismatch]
  expects: {findings.0.expected: pendiente = -7.4164}
- id: a table may not swap its labels
  case: data-mixed-units
  edits: [{replace: answer.script, old: "in results.items()]", new: "in zip(results, reversed(results.values()))]"}]
  findings: [number_mismatch]
- id: a table needs a row under its header
  case: data-mixed-units
  edits: [{replace: answer.script, old: '[("quantity", "value"), *rows_out]', new: "[results.values()]"}]
  findings: [missing_output]
- id: a table that changes on the altered data must show the new results
  case: data-mixed-units
  edits:
    - replace: answer.script
      old: "*rows_out]"
      new: '("fibre", 5.508), ("usual", 6.482), ("check", sum(results.values()))]'
  findings: [hardcoded_result]
- id: a fixed drawing under true labels is no figure
  case: data-missing-values
  edits: [{replace: answer.script, old: "{abs(results[name]) * 30:.1f}", new: "30"}]
  findings: [hardcoded_result]
- id: labels alone are no figure
  case: data-missing-values
  edits: [{replace: answer.script, old: "<rect", new: "<g"}]
  findings: [missing_output]
- id: a number outside a text label is not shown
  case: data-missing-values
  edits:
    - {replace: answer.script, old: "<text", new: "<desc"}
    - {replace: answer.script, old: "</text", new: "</desc"}
  findings: [number_mismatch]
- id: text under the name of a PNG is no picture
  case: data-mixed-units
  change_case: &png [{append: task.outputs, value: {id: chart, format: png, description: A chart.}}]
  edits: [{append: answer.script, value: "print(results, file=open('chart.png', 'w'))"}]
  findings: [missing_output]
- id: a PNG must change with the data
  case: data-mixed-units
  change_case: *png
  edits: [{append: answer.script, value: 'open("chart.png", "wb").write(b"\x89PNG\r\n\x1a\n")'}]
  findings: [hardcoded_result]

# The summary
- id: a summary may use what the script sets, prints or adds to its results
  case: data-missing-values
  edits:
    - append: answer.script
      value: |
        draws = 4321
        print("p", 321 / 1e5)
        with open("results.json", "w") as file:
            json.dump(results | {"more": {"ends": [-777 / 8], "note": "se 0.0456"}}, file)
    - append: answer.summary
      value: " With 4321 draws, p = 0.00321 (se 0.0456), and the index fell by 97.125."
- id: a summary may give a count, the gap between two means, and a measure from the sources
  case: data-missing-values
  edits:
    - {append: answer.summary, value: " In all, 11 residents had 28 days of light. The gap was 0.93 hours."}
- id: a summary may convert one of the task's measures
  case: data-duplicate-rows
  edits: [{append: answer.summary, value: " The action level is 9500 µg/L."}]
- id: a comma that may mark thousands may also mark decimals
  case: data-duplicate-rows
  edits: [{replace: answer.summary, old: "8.61", new: "8,612"}]
- id: a small whole number with a unit is no count
  case: data-missing-values
  edits: [{append: answer.summary, value: " Light added 17 minutes."}]
  findings: [number_mismatch]
- id: a whole number above the count of rows is no count
  case: data-missing-values
  edits: [{append: answer.summary, value: " We screened 412 residents."}]
  findings: [number_mismatch]
- id: a minus sign may not be added to a result
  case: data-missing-values
  edits: [{append: answer.summary, value: " With light the mean was −7.09."}]
  findings: [number_mismatch]
- id: words may carry the sign of a result
  case: data-decimal-commas
  edits: [{set: answer.summary, value: "Baja 7.4 °C por kilómetro, desde 24 °C al nivel del mar."}]
- id: one significant digit does not state a result
  case: data-mixed-units
  edits: [{replace: answer.summary, old: "6.48", new: "6"}]
  findings: [missing_fact]
- id: a summary may not swap two groups' results
  case: data-mixed-units
  edits: [{set: answer.summary, value: "Fibre 6.48 vs. usual 5.51. That is 6.48 against 5.51."}]
  findings: [number_mismatch]
  expects: {findings.0.expected: "mean_fibre 5.50841, mean_usual 6.48189"}
- id: one number beside the other group's name is no swap
  case: data-mixed-units
  edits: [{set: answer.summary, value: "Fibre lowered it by a lot (6.48 vs 5.51)."}]
- id: a result that also stands beside its own name is not swapped
  case: data-mixed-units
  edits:
    - set: answer.summary
      value: Fibre was well off 6.48. The usual diet never reached 5.51. Fibre gave 5.51.
