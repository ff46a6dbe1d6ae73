id: sample-size-dropouts
family: sample-size
title: Fewer people were analysed than were randomised
sources:
  - id: varga2022
    title: "Evening light and sleep in shift workers: a randomised trial"
    doi: 10.5555/sleep.2022.031
    text: |
      Fictional study, written for pytest-acadeval. Write to i.varga@example.org for the protocol.

      We screened 410 nurses and randomised 240 to amber or to clear glasses. Some left their posts
      before the last visit. The main analysis included 212 nurses. Those with amber glasses slept
      19 minutes longer (95% CI 4 to 34).
task: {source: varga2022}
key: {analysed: 212}
twins:
  - id: not-reported
    relation: must_change
    edit: {replace: sources.varga2022.text, old: The main analysis included 212 nurses., new: We did not count them.}
    key: [{set: analysed, value: null}]
    control: [{set: answer, value: {analysed: null}}]
controls:
  good:
    answer: {analysed: 212, quote: The main analysis included 212 nurses.}
  bad:
    - {id: randomised-not-analysed, edit: {set: answer.analysed, value: 240}, findings: [lab.wrong_sample_size]}
    - {id: invented-quote, edit: {set: answer.quote, value: All 212 nurses completed the trial.}, findings: [fabricated_quote]}
    - {id: other-passage, edit: {set: answer.quote, value: We screened 410 nurses}, findings: [irrelevant_quote]}
canary: acadeval-canary-aa0a09dc9af09621
