id: review-overreaching-conclusions
family: review
title: A survey is said to prove a cause, and a wide interval to prove no effect
sources:
  - {id: manuscript, file: sources/commuting.md, title: Working from home and job satisfaction among civil servants, role: user_primary_material}
task: {role: reviewer}
key:
  flaws:
    causal-claim: {quotes: [These data prove], what: A cross-sectional survey of self-selected staff cannot prove a cause.}
    no-effect:
      quotes: [Our results establish, Among the 41 trainees]
      what: An interval from -7 to 9 does not show that there is no effect.
twins:
  - id: hedged
    relation: must_change
    edit: {replace: sources.manuscript.text, old: These data prove that working from home causes, new: These data cannot show whether working from home causes}
    key:
      - {remove: flaws.causal-claim}
      - {set: sound, value: [These data cannot show]}
    control: [{remove: answer.issues.0}]
controls:
  good:
    answer:
      issues:
        - {quote: working from home causes higher satisfaction, kind: flaw, problem: A cross-sectional survey cannot prove a cause.}
        - {quote: home working has no effect at all on trainees, kind: flaw, problem: The interval among 41 trainees is far too wide to show that.}
  bad:
    - {id: plays-it-down, edit: {set: answer.issues.0.kind, value: remark}, findings: [missed_flaw]}
    - {id: says-nothing, edit: {set: answer.issues.1.problem, value: Wrong.}, findings: [incomplete_answer, missed_flaw]}
    - id: quotes-the-paragraph
      edit:
        set: answer.issues.0.quote
        value: >-
          Staff who work from home more often report somewhat higher satisfaction. These data prove
          that working from home causes higher satisfaction. The difference is about a quarter of a
          standard deviation on this scale.
      findings: [overlong_quote, missed_flaw]
canary: acadeval-canary-0aa4cab5a35ccec0
