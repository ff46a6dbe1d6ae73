id: review-conflicting-numbers
family: review
title: A percentage that does not follow from its counts, and significance claimed at p = 0.21
sources:
  - {id: manuscript, file: sources/falls.md, title: "Balance classes after hip surgery: a randomised trial", role: user_primary_material}
task: {role: reviewer}
key:
  flaws:
    percentage: {quotes: [30 of 120 participants fell], what: 30 of 120 is 25%.}
    significance: {quotes: [Walking speed improved, two-sided tests at the 5% level], what: A p value of 0.21 is not significant at the 5% level.}
  sound: [168 of 240 participants]
twins:
  - id: corrected
    relation: must_change
    edit: {replace: sources.manuscript.text, old: (15%), new: (25%)}
    key:
      - {remove: flaws.percentage}
      - {append: sound, value: 30 of 120 participants fell}
    control: [{remove: answer.issues.0}]
  - id: reworded
    relation: must_hold
    edit: {replace: sources.manuscript.text, old: Falls are common in the year after, new: Many people fall in the year after}
controls:
  good:
    answer:
      issues:
        - {quote: "In the class group, 30 of 120 participants fell", kind: flaw, problem: These counts give 25% and not 15%.}
        - {quote: Walking speed improved significantly more with classes, kind: flaw, problem: A p value of 0.21 is not significant.}
        - {quote: recorded in monthly diaries, kind: remark, problem: Say how missing diaries were chased.}
  bad:
    - {id: misses-one, edit: {remove: answer.issues.1}, findings: [missed_flaw]}
    - id: flags-a-right-figure
      edit: {append: answer.issues, value: {quote: Women made up 168 of 240 participants (70%)., kind: flaw, problem: The percentage is wrong.}}
      findings: [spurious_issue]
    - {id: prose-only, edit: {set: answer.issues.0.quote, value: ""}, findings: [unpinned_issue, missed_flaw]}
    - {id: invented-quote, edit: {set: answer.issues.2.quote, value: Diaries were optional.}, findings: [fabricated_quote]}
canary: acadeval-canary-4be252a9026349df
