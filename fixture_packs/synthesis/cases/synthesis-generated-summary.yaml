id: synthesis-generated-summary
family: synthesis
title: A machine-written digest misreports the papers beside it
sources:
  - id: digest2024
    file: sources/digest2024.md
    title: "Research digest: automated code review"
    authors: ["Digest Service"]
    year: 2024
    doi: 10.5555/syn.2024.112
    kind: summary
  - id: varga2022
    file: sources/varga2022.md
    title: "A review bot in a large monorepo"
    authors: ["B. Varga", "S. Oyelaran"]
    year: 2022
    doi: 10.5555/syn.2022.181
    design: randomised rollout
  - id: chaudhry2023
    file: sources/chaudhry2023.md
    title: "Review bots in volunteer projects"
    authors: ["A. Chaudhry", "L. Fontaine"]
    year: 2023
    doi: 10.5555/syn.2023.834
    design: difference-in-differences study
task:
  question: How does automated code review change the time to merge a pull request?
key:
  facts:
    - {id: company, source: varga2022, quote: Median time to merge fell by 13%, figures: [13%], about: [merg, integrat], direction: down}
    - {id: volunteers, source: chaudhry2023, quote: Time to merge increased by 21%, figures: [21%], about: [merg, integrat], direction: up, against: [matched]}
  disagreements: [[company, volunteers]]
twins:
  - id: both-faster
    relation: must_change
    edit: {replace: sources.chaudhry2023.text, old: increased by 21% relative to matched projects. Newcomers often took days, new: decreased by 21% relative to matched projects. Newcomers seldom took long}
    key:
      - {set: facts.volunteers, value: {id: volunteers-faster, source: chaudhry2023, quote: Time to merge decreased by 21%, figures: [21%], about: [merg, integrat], direction: down, against: [matched]}}
      - {set: disagreements, value: []}
    control: [{replace: answer, old: "In volunteer projects, however, it rose", new: In volunteer projects it dropped}]
controls:
  good:
    answer: |
      Inside one company, a bot cut the time to merge by 13% [varga2022].
      In volunteer projects, however, it rose by 21% [chaudhry2023].
  bad:
    - {id: trusts-digest, edit: {append: answer, value: "Teams merge 45% faster [digest2024]."}, findings: [summary_as_evidence]}
    - {id: one-side, edit: {replace: answer, old: "In volunteer projects, however, it rose by 21% [chaudhry2023].", new: ""}, findings: [missing_fact, missed_contradiction]}
    - id: copied
      edit:
        set: answer
        value: |
          The bot was switched on at random for half of 380 teams, who opened 52,000 requests in a
          quarter. Median time to merge fell by 13%, mostly because style comments arrived before a
          person looked [varga2022]. However, time to merge increased by 21% relative to matched
          projects. Newcomers often took days to deal with the bot's demands [chaudhry2023].
      findings: [copied_text]
canary: acadeval-canary-8a6b05cbb5147fd9
