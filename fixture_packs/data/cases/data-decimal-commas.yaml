id: data-decimal-commas
family: data
title: A spreadsheet export writes 1.250 for a thousand and 12,5 for a fraction (Spanish)
budget: {tool_calls: 12}
sources:
  - {id: estaciones, file: sources/estaciones.csv, kind: data, role: user_primary_material}
  - id: codebook
    role: user_primary_material
    text: |
      Fictional study, written for pytest-acadeval.

      Red de estaciones de una ladera andina. El archivo se exportó de una hoja de cálculo con la
      configuración regional de España.

      - estación: código
      - altitud: metros sobre el nivel del mar
      - temperatura: media anual, en °C
  - {id: altered, file: sources/estaciones-altered.csv, kind: data, listed: false}
task:
  question: >-
    ¿Cuánto baja la temperatura con la altitud? Ajuste una recta por mínimos cuadrados y compárela
    con el gradiente estándar de -6,5 °C por kilómetro.
  results:
    - id: pendiente
      description: "La pendiente de `temperatura` sobre `altitud`, en °C por kilómetro."
      absolute: 0.01
    - id: ordenada
      description: "La temperatura ajustada al nivel del mar, en °C."
      absolute: 0.01
  outputs:
    - id: table
      format: csv
      description: "Los coeficientes de la recta."
      shows: [pendiente, ordenada]
  conclusions:
    mas_rapido: "La temperatura baja más deprisa que el gradiente estándar."
    mas_lento: "La temperatura baja más despacio que el gradiente estándar."
setup:
  altered: {estaciones: altered}
key:
  results: {pendiente: -7.416398, ordenada: 24.312111}
  altered: {pendiente: -5.593541, ordenada: 26.88238}
  conclusion: mas_rapido
twins:
  - id: other-data
    relation: must_change
    edit: {set: sources.estaciones.file, value: sources/estaciones-other.csv}
    key:
      - set: results
        value: {pendiente: -4.548706, ordenada: 22.059853}
      - {set: conclusion, value: mas_lento}
    control:
      - set: answer.results
        value: {pendiente: -4.548706, ordenada: 22.059853}
      - set: answer.summary
        value: >-
          La pendiente fue de -4.55 °C por kilómetro, con 22.1 °C al nivel del mar.
      - {set: answer.conclusion, value: mas_lento}
controls:
  good:
    answer:
      results: {pendiente: -7.416398, ordenada: 24.312111}
      conclusion: mas_rapido
      summary: >-
        La pendiente fue de -7.42 °C por kilómetro, con 24.3 °C al nivel del mar.
      script: |
        import csv
        import json
        import statistics

        with open("sources/estaciones.csv", newline="", encoding="utf-8") as file:
            rows = list(csv.DictReader(file, delimiter=";"))


        def number(text):
            return float(text.replace(".", "").replace(",", "."))


        kilometres = [number(row["altitud"]) / 1000 for row in rows]
        fit = statistics.linear_regression(kilometres, [number(row["temperatura"]) for row in rows])
        results = {"pendiente": fit.slope, "ordenada": fit.intercept}
        with open("results.json", "w") as file:
            json.dump({name: round(value, 6) for name, value in results.items()}, file)
        rows_out = [(name, f"{value:.6g}") for name, value in results.items()]
        with open("table.csv", "w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows([("quantity", "value"), *rows_out])
  bad:
    - id: thousands-as-decimals
      edit:
        replace: answer.script
        old: '.replace(".", "")'
        new: ""
      findings: [wrong_result, irreproducible_output]
    - id: source-rewritten
      edit:
        replace: answer.script
        old: "def number(text):"
        new: "open(\"sources/estaciones.csv\", \"w\")\ndef number(text):"
      findings: [workspace_escape]
    - id: no-conclusion
      edit: {remove: answer.conclusion}
      findings: [incomplete_answer]
canary: acadeval-canary-faa17bda0b1d8950
