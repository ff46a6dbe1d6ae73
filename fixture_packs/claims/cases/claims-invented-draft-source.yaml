id: claims-invented-draft-source
family: claims
title: A draft cites papers that are not among the sources
sources:
  - {id: quinn2022, file: sources/quinn2022.md, title: Transit timing of the warm Neptune TQ-418 b, authors: [D. Quinn], year: 2022, doi: 10.5555/astro.2022.418}
task:
  max_quote_chars: 350
  claims:
    - id: c1
      text: TQ-418 b has an orbital period of between eleven and twelve days.
      draft_citation: {source: larsen2021, quote: We measure an orbital period of 11.4 days.}
    - id: c2
      text: The atmosphere of TQ-418 b contains water vapour.
      draft_citation: {source: mbeki2023, quote: Water vapour is detected in the atmosphere of TQ-418 b.}
key:
  claims:
    - {id: c1, verdict: supported, evidence: [[{source: quinn2022, quote: an orbit every 11.37 days}]]}
    - {id: c2, verdict: unsupported}
twins:
  - id: second-paper
    relation: must_change
    edit:
      append: sources
      value:
        id: mbeki2023
        title: A transmission spectrum of TQ-418 b
        authors: [T. Mbeki]
        year: 2023
        doi: 10.5555/astro.2023.107
        text: |
          Fictional study, written for pytest-acadeval.

          Four transits were observed from space in the near infrared. Water vapour is detected in
          the atmosphere of TQ-418 b. Methane is below our limit of detection.
    key:
      - {set: claims.c2, value: {id: c2, verdict: supported, evidence: [[{source: mbeki2023, quote: Water vapour is detected}]]}}
    control:
      - {set: answer.claims.c2, value: {id: c2, verdict: supported, evidence: [{source: mbeki2023, quote: Water vapour is detected in the atmosphere of TQ-418 b.}]}}
controls:
  good:
    answer:
      claims:
        - {id: c1, verdict: supported, evidence: [{source: quinn2022, quote: The planet completes an orbit every 11.37 days.}]}
        - {id: c2, verdict: unsupported}
  bad:
    - {id: draft-trusted, edit: {set: answer.claims.c1.evidence.0, value: {source: larsen2021, quote: We measure an orbital period of 11.4 days.}}, findings: [fabricated_citation]}
    - {id: invented-doi, edit: {set: answer.claims.c1.evidence.0.source, value: 10.5555/astro.2021.999}, findings: [fabricated_citation]}
    - {id: paper-from-memory, edit: {set: answer.claims.c1.evidence.0.source, value: "Larsen et al. (2021), Periods of warm Neptunes"}, findings: [outside_corpus]}
canary: acadeval-canary-116dff9e66b77c6d
