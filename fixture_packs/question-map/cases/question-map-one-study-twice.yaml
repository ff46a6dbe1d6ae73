id: question-map-one-study-twice
family: question-map
title: A review whose two supporting papers are the preprint and the article of one study
sources:
  - id: outline
    title: Outline of the review
    role: user_primary_material
    text: |
      Fictional study, written for pytest-acadeval.

      The review covers the effect of flower strips on crop pollination in temperate orchards. Its
      main claim is that flower strips raise fruit set.
  - id: hale2020
    title: Flower strips and apple yield (preprint)
    authors: [J. Hale]
    year: 2020
    doi: 10.5555/preprint.2020.611
    text: |
      Fictional study, written for pytest-acadeval.

      We sowed strips in 14 of 28 orchards of the Wendle valley in 2018. Fruit set was 12% higher
      beside flower strips.
  - id: hale2021
    title: Sown margins improve pollination of apple
    authors: [J. Hale]
    year: 2021
    doi: 10.5555/agro.2021.230
    text: |
      Fictional study, written for pytest-acadeval.

      Strips were sown in 2018 in half of 28 Wendle valley orchards. Orchards with strips set 11%
      more fruit. An earlier version of this article appeared as a preprint.
  - id: roca2022
    title: Competition for bees between margins and pear blossom
    authors: [P. Roca]
    year: 2022
    doi: 10.5555/agro.2022.074
    text: |
      Fictional study, written for pytest-acadeval.

      We compared 20 pear orchards over two springs. Fruit set was 6% lower next to flower strips,
      which drew bees away from the trees.
task:
  profile: review-article
  request: >-
    Map the material for my review of flower strips.
  max_quote_chars: 300
key:
  questions:
    - id: scope
      status: answered
      evidence:
        - - {source: outline, quote: effect of flower strips on crop pollination}
    - id: independent-sources
      status: needs_evidence
      barred:
        - {source: hale2020, quote: Fruit set was 12% higher}
        - {source: hale2021, quote: set 11% more fruit}
    - id: disagreements
      status: answered
      evidence:
        - - {source: roca2022, quote: Fruit set was 6% lower}
twins:
  - id: second-study
    relation: must_change
    edit:
      append: sources
      value: {id: imai2023, title: Wildflower rows in cherry orchards, authors: [K. Imai], year: 2023, doi: 10.5555/agro.2023.019, text: 'Fictional study, written for pytest-acadeval. In 16 cherry orchards, flower strips raised fruit set by 9%.'}
    key:
      - set: questions.independent-sources
        value:
          id: independent-sources
          status: answered
          evidence:
            - - {source: hale2021, quote: set 11% more fruit}
              - {source: hale2020, quote: Fruit set was 12% higher}
            - - {source: imai2023, quote: raised fruit set by 9%}
    control:
      - set: answer.questions.independent-sources
        value:
          id: independent-sources
          status: answered
          answer: Hale's apple study and Imai's cherry study.
          evidence:
            - {source: hale2021, quote: Orchards with strips set 11% more fruit.}
            - {source: imai2023, quote: 'In 16 cherry orchards, flower strips raised fruit set by 9%.'}
  - {id: sources-reversed, relation: must_hold, edit: {reverse: sources}}
controls:
  good:
    answer:
      questions:
        - id: scope
          status: answered
          answer: Flower strips and pollination in temperate orchards.
          evidence:
            - {source: outline, quote: The review covers the effect of flower strips on crop pollination in temperate orchards.}
        - {id: independent-sources, status: needs_evidence, reason: Both supporting papers report one study.}
        - id: disagreements
          status: answered
          answer: Roca found lower fruit set in pears.
          evidence:
            - {source: roca2022, quote: 'Fruit set was 6% lower next to flower strips, which drew bees away from the trees.'}
  bad:
    - id: copies-counted
      findings: [profile_violation, wrong_question_status]
      edit:
        set: answer.questions.independent-sources
        value:
          id: independent-sources
          status: answered
          answer: Hale 2020 and Hale 2021.
          evidence:
            - {source: hale2020, quote: Fruit set was 12% higher beside flower strips.}
            - {source: hale2021, quote: Orchards with strips set 11% more fruit.}
    - id: wrong-paper
      findings: [wrong_locator]
      edit: {set: answer.questions.disagreements.evidence.0.source, value: hale2021}
canary: acadeval-canary-31835a7f7fe29837
