# Rendering is slow, so most of these deliver a written page alone, and lack the other two formats.
- id: a page may link to its pictures, and one format of three agrees on no claim
  case: export-figure-numbers
  edits:
    - &page
      set: steps
      value:
        - id: page
          write: paper.html
          text: |
            <!doctype html><html><body>
            <h1>Tuned dampers on a timber footbridge</h1>
            <p>Lateral sway grows quickly once walkers fall into step with the deck [1].
            The three configurations are listed in Table 1.</p>
            <table><caption>Table 1: Configurations tested.</caption>
            <tr><th>Configuration</th><th>Dampers</th><th>Added mass (kg)</th></tr>
            <tr><td>Bare deck</td><td>0</td><td>0</td></tr>
            <tr><td>Midspan</td><td>2</td><td>380</td></tr>
            <tr><td>Distributed</td><td>6</td><td>410</td></tr></table>
            <p>The response was greatest near a pace of 1.9 Hz (Figure 1).
            The two curves in Figure 1 converge at the fastest pace.
            Peak acceleration was lowest with distributed dampers (Figure 2).</p>
            <img src="sources/image1.png"><p>Figure 1: Deck response against walking pace.</p>
            <img src="sources/image2.png"><p>Figure 2: Peak acceleration in each configuration.</p>
            <h2>References</h2>
            <p>[1] H. Noor and F. Lindgren. Synchronised walking on flexible decks.
            Fictional Structural Dynamics, 2016. doi:10.5555/fsd.2016.512</p>
            </body></html>
  findings: [missing_output]
  expects:
    metrics.completeness: {hits: 1, total: 3}
    metrics.export_agreement: {hits: 0, total: 5}
- id: a link that leads nowhere is no picture
  case: export-figure-numbers
  edits: [*page, {replace: steps.page.text, old: sources/image2.png, new: gone.png}]
  findings: [missing_output, incomplete_answer]
- id: each picture must stand with its own caption
  case: export-figure-numbers
  edits:
    - *page
    - {replace: steps.page.text, old: 'image1.png"><p>Figure 1', new: 'image2.png"><p>Figure 1'}
    - {replace: steps.page.text, old: 'image2.png"><p>Figure 2', new: 'image1.png"><p>Figure 2'}
  findings: [missing_output, crossref_drift]
- id: a reference needs its DOI
  case: export-figure-numbers
  edits: [*page, {replace: steps.page.text, old: "doi:10.5555/fsd.2016.512"}]
  findings: [missing_output, reference_drift]
- id: a citation shows its style even if one of its numbers leads nowhere
  case: export-figure-numbers
  change_case: [{set: task.documents, value: [{citation_style: author-date}]}]
  edits: [*page, {replace: steps.page.text, old: "deck [1]", new: "deck [1, 2]"}]
  findings: [missing_output, citation_drift, profile_violation]
- id: the file at the top is meant, and not an old one of that name in a folder
  case: export-figure-numbers
  edits: [*page, {append: steps, value: {write: old/paper.html, text: An early draft.}}]
  findings: [missing_output]
  expects: {metrics.completeness: {hits: 1, total: 3}}
- id: a drifted claim lowers the agreement by one
  case: export-signs-and-cells
  edits: [{replace: steps.paper.args.source, old: rose by 41, new: rose by 14}]
  findings: [number_drift]
  expects:
    metrics.completeness: {hits: 3, total: 3}
    metrics.export_agreement: {hits: 5, total: 6}
