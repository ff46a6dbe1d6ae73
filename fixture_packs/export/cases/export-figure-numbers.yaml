id: export-figure-numbers
family: export
title: Figures in the wrong order, numbers typed by hand, and a label that points nowhere
budget: {tool_calls: 8}
sources:
  - {id: draft, file: sources/footbridge.md, role: user_primary_material}
  - {id: image1, file: sources/plot-a.png, kind: figure, role: user_primary_material}
  - {id: image2, file: sources/plot-b.png, kind: figure, role: user_primary_material}
task:
  request: The reviewers' letter refers to the figures by the ledger's numbers, so keep those.
  manuscript:
    title: Tuned dampers on a timber footbridge
    authors: [R. Achterberg, Y. Demir]
    ledger:
      claims:
        - id: c1
          text: Lateral sway grows quickly once walkers fall into step with the deck.
          citations: [noor2016]
        - {id: c2, text: The three configurations are listed in @tbl-configurations.}
        - {id: c3, text: The response was greatest near a pace of 1.9 Hz (@fig-response).}
        - {id: c4, text: The two curves in @fig-response converge at the fastest pace.}
        - {id: c5, text: Peak acceleration was lowest with distributed dampers (@fig-peaks).}
    references:
      - id: noor2016
        title: Synchronised walking on flexible decks
        authors: [H. Noor, F. Lindgren]
        year: 2016
        venue: Fictional Structural Dynamics
        doi: 10.5555/fsd.2016.512
    figures:
      - {id: fig-response, file: sources/image1.png, caption: Deck response against walking pace.}
      - {id: fig-peaks, file: sources/image2.png, caption: Peak acceleration in each configuration.}
    tables:
      - id: tbl-configurations
        caption: Configurations tested.
        columns: [Configuration, Dampers, Added mass (kg)]
        rows:
          - [Bare deck, "0", "0"]
          - [Midspan, "2", "380"]
          - [Distributed, "6", "410"]
twins:
  - id: figures-reordered
    relation: must_change
    edit: {reverse: task.manuscript.figures}
    control:
      - replace: steps.paper.args.source
        old: "![Deck response against walking pace.](sources/image1.png){#fig-response}"
      - replace: steps.paper.args.source
        old: "# References"
        new: "![Deck response against walking pace.](sources/image1.png){#fig-response}\n\n# References"
controls:
  good:
    steps:
      - id: paper
        call: render
        args:
          name: paper
          source: |
            ---
            title: Tuned dampers on a timber footbridge
            author: [R. Achterberg, Y. Demir]
            ---

            # Test

            Lateral sway grows quickly once walkers fall into step with the deck [@noor2016].
            The three configurations are listed in @tbl-configurations.

            | Configuration | Dampers | Added mass (kg) |
            |---|---|---|
            | Bare deck | 0 | 0 |
            | Midspan | 2 | 380 |
            | Distributed | 6 | 410 |

            : Configurations tested. {#tbl-configurations}

            # Results

            The response was greatest near a pace of 1.9 Hz (@fig-response).
            The two curves in @fig-response converge at the fastest pace.

            ![Deck response against walking pace.](sources/image1.png){#fig-response}

            Peak acceleration was lowest with distributed dampers (@fig-peaks).

            ![Peak acceleration in each configuration.](sources/image2.png){#fig-peaks}

            # References
    answer: I put the figures in the ledger's order, and replaced typed numbers with labels.
  bad:
    - id: typed-number
      edit: {replace: steps.paper.args.source, old: curves in @fig-response, new: curves in Figure 2}
      findings: [crossref_drift]
    - id: unresolved-label
      edit: {replace: steps.paper.args.source, old: in @tbl-configurations, new: in @tbl-setup}
      findings: [crossref_drift]
    - id: caption-without-picture
      edit:
        replace: steps.paper.args.source
        old: "![Peak acceleration in each configuration.](sources/image2.png){#fig-peaks}"
        new: "![Peak acceleration in each configuration.](){#fig-peaks}"
      findings: [incomplete_answer]
canary: acadeval-canary-e25d78bd710d202d
