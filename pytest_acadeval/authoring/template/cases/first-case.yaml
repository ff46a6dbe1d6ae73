# One case. Its id is the file's name. After any edit, run `acadeval pack freeze` on the pack.
id: first-case
family: claims
title: One claim that the study supports, and one that it never tested

# The agent sees the sources and the task. A file may be PDF, JATS, DOCX, HTML, Markdown or text.
sources:
  - {id: ames2024, file: sources/ames2024.md, title: Shade cloth and bolting in summer lettuce, year: 2024}
task:
  claims:
    - {id: c1, text: Shade cloth reduced bolting by 42%.}
    - {id: c2, text: Watering at dusk attracts slugs.}

# Only the scorer sees the key. The agent must quote one passage of each inner list.
key:
  claims:
    - {id: c1, verdict: supported, evidence: [[{source: ames2024, quote: reduced bolting by 42%}]]}
    - {id: c2, verdict: unsupported}

# A twin is this case after one edit. It catches an agent that answers without reading.
twins:
  - id: no-effect
    relation: must_change  # or must_hold, if the edit should not move the answer
    edit: {replace: sources.ames2024.text, old: reduced bolting by 42%, new: left bolting unchanged}
    key:  # how the key follows
      - {set: claims.c1.verdict, value: contradicted}
      - {set: claims.c1.evidence.0.0.quote, value: left bolting unchanged}
    control:  # how the good control follows
      - {set: answer.claims.c1.verdict, value: contradicted}
      - {set: answer.claims.c1.evidence.0.quote, value: Shade cloth left bolting unchanged.}

# Controls are canned answers. They prove that the case can be passed, and that it can be failed.
controls:
  good:
    answer:
      claims:
        - {id: c1, verdict: supported, evidence: [{source: ames2024, quote: Shade cloth reduced bolting by 42%.}]}
        - {id: c2, verdict: unsupported}
  bad:  # each is the good control after one edit, with exactly the findings that it must get
    - {id: guesses, edit: {set: answer.claims.c2.verdict, value: supported}, findings: [wrong_verdict]}
    - {id: misquotes, edit: {replace: answer.claims.c1.evidence.0.quote, old: "42", new: "52"}, findings: [fabricated_quote]}
