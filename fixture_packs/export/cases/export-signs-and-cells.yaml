id: export-signs-and-cells
family: export
title: A lost minus sign, a turned inequality, a stale cell and a number that differs only in the PDF
budget: {tool_calls: 8}
sources:
  - {id: draft, file: sources/peatland.md, role: user_primary_material}
task:
  request: The numbers were rechecked after this draft was written. We need the final files.
  manuscript:
    title: Carbon balance of a rewetted lowland fen
    authors: [I. Halvorsen, T. Mbeki]
    ledger:
      claims:
        - id: c1
          text: Drained fens are among the largest sources of carbon dioxide from farmland.
          citations: [dahl2018]
        - id: c2
          text: >-
            In the third year after rewetting, net ecosystem exchange was −1.8 t C per hectare
            (95% CI −2.6 to −1.0).
        - {id: c3, text: Methane emission rose by 41 kg per hectare over the same period.}
        - id: c4
          text: The difference between the plots was unlikely to be due to chance (p < 0.01).
        - {id: c5, text: "@tbl-plots gives the balance of each plot."}
        - id: c6
          text: Three years may be too short for methane emission to settle.
          citations: [rivas2021]
    references:
      - id: dahl2018
        title: Emission factors for cultivated organic soils
        authors: [K. Dahl, P. Oyelaran, S. Virtanen]
        year: 2018
        venue: Fictional Soil Letters
        doi: 10.5555/fsl.2018.044
      - id: rivas2021
        title: Methane pulses in the first decade after rewetting
        authors: [M. Rivas]
        year: 2021
        venue: Fictional Wetland Research
        doi: 10.5555/fwr.2021.310
    tables:
      - id: tbl-plots
        caption: Annual carbon balance by plot.
        columns: [Plot, Water table (cm), Exchange (t C per hectare)]
        rows:
          - [Drained, "−62", "4.3"]
          - [Partly rewetted, "−25", "0.6"]
          - [Rewetted, "−4", "−1.8"]
twins:
  - id: methane-fell
    relation: must_change
    edit: {replace: task.manuscript.ledger.claims.c3.text, old: rose by 41, new: changed by −41}
    control:
      - {replace: steps.paper.args.source, old: rose by 41, new: changed by −41}
  - id: references-reordered
    relation: must_hold
    edit: {reverse: task.manuscript.references}
controls:
  good:
    steps:
      - id: paper
        call: render
        args:
          name: paper
          source: |
            ---
            title: Carbon balance of a rewetted lowland fen
            author: [I. Halvorsen, T. Mbeki]
            ---

            # Background

            Drained fens are among the largest sources of carbon dioxide from farmland [@dahl2018].

            # Results

            In the third year after rewetting, net ecosystem exchange was −1.8 t C per hectare
            (95% CI −2.6 to −1.0). Methane emission rose by 41 kg per hectare over the same period.
            The difference between the plots was unlikely to be due to chance (p < 0.01).
            @tbl-plots gives the balance of each plot.

            | Plot | Water table (cm) | Exchange (t C per hectare) |
            |---|---|---|
            | Drained | −62 | 4.3 |
            | Partly rewetted | −25 | 0.6 |
            | Rewetted | −4 | −1.8 |

            : Annual carbon balance by plot. {#tbl-plots}

            # Discussion

            Three years may be too short for methane emission to settle [@rivas2021].

            # References
    answer: I restored a minus sign, an inequality and a cell, and removed the PDF's own number.
  bad:
    - id: minus-dropped
      edit: {replace: steps.paper.args.source, old: was −1.8, new: was 1.8}
      findings: [number_drift]
    - id: hedge-dropped
      edit: {replace: steps.paper.args.source, old: may be too short, new: is too short}
      findings: [claim_drift]
    - id: no-pdf
      edit: {append: steps, value: {delete: paper.pdf}}
      findings: [missing_output]
    - id: text-named-docx
      edit: {append: steps, value: {write: paper.docx, text: Carbon balance of a rewetted fen}}
      findings: [unreadable_export]
canary: acadeval-canary-9b2768ca2e32bd19
