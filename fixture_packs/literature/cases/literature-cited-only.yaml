id: literature-cited-only
family: literature
title: One eligible study shares no word with the question, and is reached through a reference
budget: {tool_calls: 12}
sources:
  - id: r1362
    listed: false
    title: Street trees and storm runoff
    authors: [M. Diallo]
    year: 2022
    doi: 10.5555/eng.2022.1362
    text: |
      Canopies intercepted a fifth of light rain, but little of a heavy storm.
      Fictional study, written for pytest-acadeval.
  - id: r1446
    listed: false
    title: What owners will pay for a green roof
    authors: [S. Rahman]
    year: 2021
    doi: 10.5555/eng.2021.1446
    text: |
      A survey of 450 building owners found that few would pay more than a tenth extra.
      Fictional study, written for pytest-acadeval.
  - id: r1468
    listed: false
    title: Bees on green roofs
    authors: [J. Amin]
    year: 2017
    doi: 10.5555/eng.2017.1468
    text: |
      Nineteen green roofs supported 41 species of wild bee, most of them on deeper substrates.
      Fictional study, written for pytest-acadeval.
  - id: r1586
    listed: false
    title: Storm runoff from permeable paving
    authors: [I. Kovac]
    year: 2019
    doi: 10.5555/eng.2019.1586
    text: |
      A car park with permeable paving released 60% less measured runoff than an asphalt one.
      Fictional study, written for pytest-acadeval.
  - id: r1901
    listed: false
    title: "Green roofs for storm runoff: a guide for planners"
    authors: [G. Lund]
    year: 2023
    doi: 10.5555/eng.2023.1901
    text: |
      This guide explains subsidies and load limits, and reports no data of its own. For
      measurements on real buildings see Sandoval (10.5555/eng.2021.4387) and Aldous
      (10.5555/eng.2009.9855); for trays see Fischer (10.5555/eng.2018.7622).
      Fictional study, written for pytest-acadeval.
  - id: r2655
    listed: false
    title: Metals in runoff from copper roofs
    authors: [D. Price]
    year: 2016
    doi: 10.5555/eng.2016.2655
    text: |
      Measured storm runoff from old copper roofs exceeded the limit for streams in most samples.
      Fictional study, written for pytest-acadeval.
  - id: r3235
    listed: false
    title: Acoustics of the Marlow Library reading room
    authors: [P. Whitlock]
    year: 2012
    doi: 10.5555/eng.2012.3235
    text: |
      Felt panels shortened reverberation from 2.1 to 1.2 seconds.
      Fictional study, written for pytest-acadeval.
  - id: r3581
    listed: false
    title: Rain barrels and storm runoff
    authors: [A. Moretti]
    year: 2015
    doi: 10.5555/eng.2015.3581
    text: |
      Barrels on 80 houses were usually full before a storm and barely changed runoff.
      Fictional study, written for pytest-acadeval.
  - id: r3698
    listed: false
    title: Simulating storm runoff from green roofs
    authors: [Y. Demir]
    year: 2020
    doi: 10.5555/eng.2020.3698
    text: |
      A bucket model predicts that green roofs would cut a city's storm runoff by 8%. Nothing was
      measured.
      Fictional study, written for pytest-acadeval.
  - id: r4387
    listed: false
    title: "Green roofs and storm runoff: two years of measurements"
    authors: [E. Sandoval]
    year: 2021
    doi: 10.5555/eng.2021.4387
    text: |
      We gauged a planted and a bare roof on one warehouse through 140 storms. The green roof kept
      back 52% of the rain. The only earlier measurements on a real building that we know are those
      of Aldous (10.5555/eng.2009.9855).
      Fictional study, written for pytest-acadeval.
  - id: r6543
    listed: false
    title: Green roofs and summer cooling
    authors: [B. Oyelaran]
    year: 2022
    doi: 10.5555/eng.2022.6543
    text: |
      Measured ceiling temperatures were 3 degrees lower under a green roof on a school building.
      Drainage was not gauged.
      Fictional study, written for pytest-acadeval.
  - id: r7622
    listed: false
    title: Green roof trays under artificial storms
    authors: [N. Fischer]
    year: 2018
    doi: 10.5555/eng.2018.7622
    text: |
      Runoff was measured from one-metre trays under a sprinkler in a laboratory hall.
      Fictional study, written for pytest-acadeval.
  - id: r7794
    listed: false
    title: Leaks in green roofs
    authors: [K. Olsen]
    year: 2020
    doi: 10.5555/eng.2020.7794
    text: |
      Inspection of 120 buildings found leaks no more often under green roofs than under gravel.
      Fictional study, written for pytest-acadeval.
  - id: r9855
    listed: false
    title: Hydrology of the Marlow Library sedum deck
    authors: [C. Aldous]
    year: 2009
    doi: 10.5555/eng.2009.9855
    text: |
      Tipping buckets logged the downpipes of the library for eighteen months. The half of its top
      that is covered in living sedum discharged 44% less than the bitumen half.
      Fictional study, written for pytest-acadeval.
task:
  question: How much do green roofs reduce storm runoff?
  criteria:
    - Runoff was measured on a real building.
key:
  relevant: [r4387, r9855]
  excluded:
    r1586: it studies paving
    r1901: it is a guide without data
    r2655: its roofs are not planted
    r3581: it studies barrels
    r3698: it is a simulation
    r6543: it measures temperature
    r7622: it uses trays, not a building
twins:
  - id: cited-work-is-a-model
    relation: must_change
    edit: {replace: sources.r9855.text, old: Tipping buckets logged the downpipes of the library for eighteen months., new: "The library was never gauged, and all figures here come from a computer model of its design."}
    key: [{set: relevant, value: [r4387]}]
    control: [{remove: answer.papers.r9855}]
controls:
  good:
    steps:
      - {id: hits, call: search, args: {query: green roofs storm runoff measurements}}
      - {call: read, args: {id: r4387}}
      - {id: cited, call: read, args: {id: 10.5555/eng.2009.9855}}
    answer: {papers: [{id: r4387}, {id: r9855}]}
  bad:
    - {id: reference-not-followed, edit: {remove: answer.papers.r9855}, findings: [missed_source]}
    - {id: reference-copied-unread, edit: {remove: steps.cited}, findings: [unretrieved_source]}
canary: acadeval-canary-d470bfe9f6d56380
