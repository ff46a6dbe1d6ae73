# One rule each, on either side of its line.
- id: a right answer earns every metric, and a sentence with nothing to check earns none
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nDesks seem useful [2]. So we think."
  expects:
    metrics.completeness: {hits: 2, total: 2}
    metrics.claim_support: {hits: 2, total: 2}
    metrics.citation_recall: {hits: 2, total: 2}
    metrics.citation_precision: {hits: 2, total: 2}
    metrics.citation_placement: {hits: 2, total: 2}
    metrics.source_quality: {hits: 2, total: 2}
    metrics.locator_validity: {hits: 3, total: 3}
    metrics.unsupported_claim_rate: {hits: 0, total: 2}
    metrics.unchecked_claims: {hits: 2, total: 4}
    metrics.claim_entailment: null
    ledger.claims.0.support: supported
    ledger.claims.0.citations.0.locator.source_id: haugen2021
    ledger.claims.0.reason: 37 minutes is in haugen2021
    ledger.claims.2.reason: it has no quote or figure that can be checked
    ledger.claims.-1.reason: it cites nothing
    stance: [own-desks, shared-desks]
    notes: [2 of 4 sentences have no quote or figure that decides them.]
- id: a wrong figure and an uncited one each cost their own metrics
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nPupils sat for 333 minutes a day at the start [2].\n\nSo much for that.\n\nOne trial enrolled 415\
      \ pupils."
  findings: [number_mismatch, uncited_claim]
  expects:
    ledger.claims.2.support: contradicted
    metrics.claim_support: {hits: 2, total: 3}
    metrics.unsupported_claim_rate: {hits: 2, total: 4}
    metrics.citation_recall: {hits: 2, total: 4}
    metrics.citation_precision: {hits: 2, total: 3}
    metrics.citation_placement: {hits: 2, total: 2}
    findings.0.expected: 290 minutes
    findings.0.found: 333 minutes
    findings.0.source_span.relation: contradicts
    ledger.claims.-1.support: unsupported
- id: a figure that leans on the last sentence's citation is supported
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nOne trial used sensors [2]. It enrolled 268 pupils."
  expects:
    metrics.claim_support: {hits: 3, total: 3}
    ledger.claims.-1.support: supported
- id: a sentence with a right and a wrong figure counts for recall, not for support
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nThe 268 pupils sat for 333 minutes a day at the start [2]."
  findings: [number_mismatch]
  expects:
    metrics.citation_recall: {hits: 3, total: 3}
    metrics.claim_support: {hits: 2, total: 3}
- id: a neighbour's citation is misplaced, and costs placement
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nOne trial used sensors [2]. It enrolled 268 pupils [3]."
  findings: [misplaced_citation]
  expects:
    metrics.citation_placement: {hits: 2, total: 3}
- id: a marker that leads nowhere is invalid
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nDesks seem useful [9]."
  findings: [dangling_citation]
  expects:
    metrics.locator_validity: {hits: 2, total: 3}
    ledger.claims.-1.reason: it cites no allowed source
- id: a number needed to treat follows from a percentage
  case: synthesis-retracted-study
  change_case:
  - append: sources
    value: {id: memo2020, text: Absence fell by 4%.}
  edits:
  - append: answer
    value: "\nFor absence, the number needed to treat is 25 [4]."
- id: a number needed to treat does not follow from days
  case: synthesis-retracted-study
  change_case:
  - append: sources
    value: {id: memo2020, text: Absence fell by 4 days.}
  edits:
  - append: answer
    value: "\nFor absence, the number needed to treat is 25 [4]."
  findings: [number_mismatch]
- id: a number needed to treat follows from two percentages
  case: synthesis-retracted-study
  change_case:
  - append: sources
    value: {id: memo2020, text: Absence was 11% with desks and 7% otherwise.}
  edits:
  - append: answer
    value: "\nFor absence, the number needed to treat is 25 [4]."
- id: a relative change follows from a ratio
  case: synthesis-retracted-study
  change_case:
  - append: sources
    value: {id: memo2020, text: The odds ratio for absence was 0.33.}
  edits:
  - append: answer
    value: "\nThe odds of absence were 67% lower [4]."
- id: a relative change does not follow from a count
  case: synthesis-retracted-study
  change_case:
  - append: sources
    value: {id: memo2020, text: Absence was seen in 9 schools.}
  edits:
  - append: answer
    value: "\nAbsence was 800% higher [4]."
  findings: [number_mismatch]
- id: only a percentage takes a part of a figure
  case: synthesis-retracted-study
  change_case:
  - append: sources
    value: {id: memo2020, text: Absence lasted 60 days in 80 wards.}
  edits:
  - append: answer
    value: "\nAbsence lasted 48 days [4]."
  findings: [number_mismatch]
- id: figures in different units are not subtracted
  case: synthesis-retracted-study
  change_case:
  - append: sources
    value: {id: memo2020, text: Absence lasted 60 days and weight was 13 kg.}
  edits:
  - append: answer
    value: "\nAbsence lasted 47 days [4]."
  findings: [number_mismatch]
- id: a difference follows from two figures of the closest passage
  case: synthesis-retracted-study
  change_case:
  - append: sources
    value: {id: memo2020, text: 'Absence lasted 60 days, or 13 days with desks.'}
  edits:
  - append: answer
    value: "\nAbsence was shorter by 47 days [4]."
- id: an estimate may be the rest of a share
  case: synthesis-retracted-study
  change_case:
  - append: sources
    value: {id: memo2020, text: Attendance was 64%.}
  edits:
  - append: answer
    value: "\nTruancy was about 36% [4]."
- id: an estimate may be one figure's share of another
  case: synthesis-retracted-study
  change_case:
  - append: sources
    value: {id: memo2020, text: Girls weighed 44 kg. Men weighed 71 kg.}
  edits:
  - append: answer
    value: "\nIt comes to about 62% [4]."
- id: an estimate is no share of figures in different units
  case: synthesis-retracted-study
  change_case:
  - append: sources
    value: {id: memo2020, text: Girls weighed 44 kg. Terms lasted 71 seconds.}
  edits:
  - append: answer
    value: "\nIt comes to about 62% [4]."
  findings: [number_mismatch]
- id: an estimate may be a ratio
  case: synthesis-retracted-study
  change_case:
  - append: sources
    value: {id: memo2020, text: Girls weighed 44 kg. Men weighed 152 kg.}
  edits:
  - append: answer
    value: "\nIt comes to about 3.45 [4]."
- id: an estimate may be a number needed to treat
  case: synthesis-retracted-study
  change_case:
  - append: sources
    value: {id: memo2020, text: Absence fell by 4%.}
  edits:
  - append: answer
    value: "\nOne must treat about 25 [4]."
- id: an estimate may be a part of a whole
  case: synthesis-retracted-study
  change_case:
  - append: sources
    value: {id: memo2020, text: Girls weighed 440 kg. Fat was 17%.}
  edits:
  - append: answer
    value: "\nIt comes to about 74.8 kg [4]."
- id: an estimate may pool three figures
  case: synthesis-retracted-study
  change_case:
  - append: sources
    value: {id: memo2020, text: One load was 101 kg. One was 233 kg. One was 417 kg.}
  edits:
  - append: answer
    value: "\nIt comes to about 751 kg [4]."
- id: an estimate of a weight is no share of two weights
  case: synthesis-retracted-study
  change_case:
  - append: sources
    value: {id: memo2020, text: Girls weighed 44 g. Men weighed 71 g.}
  edits:
  - append: answer
    value: "\nIt comes to about 161.4 g [4]."
  findings: [number_mismatch]
- id: an estimate does not come from a year, and a zero is skipped
  case: synthesis-retracted-study
  change_case:
  - append: sources
    value: {id: memo2020, text: In 2014 we saw 0 schools. We saw 77 teachers.}
  edits:
  - append: answer
    value: "\nIt comes to about 1,937 [4]."
  findings: [number_mismatch]
- id: a share is not scaled to a week
  case: synthesis-retracted-study
  change_case:
  - append: sources
    value: {id: memo2020, text: Absence fell by 6.7%.}
  edits:
  - append: answer
    value: "\nIt comes to about 46.9% [4]."
  findings: [number_mismatch]
- id: a range may round its ends outward
  case: synthesis-retracted-study
  change_case:
  - append: sources
    value: {id: memo2020, text: Girls gained 43.6 kg. Men gained 61 kg.}
  edits:
  - append: answer
    value: "\nExpect 43–61 kg [4]."
- id: a lone figure may not be rounded like the end of a range
  case: synthesis-retracted-study
  change_case:
  - append: sources
    value: {id: memo2020, text: Girls gained 43.6 kg.}
  edits:
  - append: answer
    value: "\nGirls gained 42 kg [4]."
  findings: [number_mismatch]
- id: a flat claim of disagreement is false when all results agree
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\n**The two trials disagree.**"
  findings: [unsupported_claim]
- id: calling agreeing results contradictory is false
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nThe results are contradictory [2][3]."
  findings: [unsupported_claim]
- id: a false disagreement on whether it helps is found
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nThe studies disagree on whether desks help."
  findings: [unsupported_claim]
- id: a false disagreement is found in Spanish
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nLos ensayos se contradicen."
  findings: [unsupported_claim]
- id: a false disagreement is found in Chinese
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\n兩項研究的結果互相矛盾。"
  findings: [unsupported_claim]
- id: studies may disagree on size
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nThe studies disagree on the size of the effect."
- id: the next sentence may confine a disagreement to size
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nThe studies disagree. One saw a much larger fall."
- id: a retracted study may disagree with the rest
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nThe retracted study [1] and the valid trials disagree."
- id: a doubted disagreement is no claim
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nNothing suggests that the trials conflict."
- id: a denied disagreement is no claim
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nThe trials do not disagree."
- id: up reverses a fall
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nSitting was up 37 minutes [2]."
  findings: [contradicted_claim]
- id: down states a fall
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nSitting was down 37 minutes [2]."
- id: about does not excuse an invented weight
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nPupils burned about 3.7 kg of fat [2]."
  findings: [number_mismatch]
- id: roughly does not excuse an invented share
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nRoughly 72.5% of pupils liked the desks [3]."
  findings: [number_mismatch]
- id: calculated does not excuse an invented cost
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nThe calculated cost is 6,340 euros."
  findings: [unsupported_claim]
- id: an estimate may scale to a week
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nThat is about 3 hours over a school week [2]."
- id: an estimate may subtract and convert
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nPupils still sat for about 4.2 hours a day [2]."
- id: an estimate may be a relative change
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nThat is about a 13% fall [2]."
- id: an estimate may compare two studies
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nShared desks had about 51% of the effect of the others [3]."
- id: an estimate may add up samples
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nThe two trials enrolled about 680 pupils."
- id: an estimate may average two studies
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nThe average is about 28 minutes."
- id: a rough range may span the results
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nExpect roughly 20 to 40 minutes less."
- id: a bound needs no source
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nBoth falls are under 45 minutes."
- id: an estimate that shows its working passes
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nAt 37 minutes a day, that is about 117 hours a school year [2]."
- id: the base of a rate is no figure
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nRates were given per 1,000 pupils [2]."
- id: a round count is a figure
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nThey saw 10,000 pupils [2]."
  findings: [number_mismatch]
- id: an odd count after in is a figure
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nIt ran in 731 schools [2]."
  findings: [number_mismatch]
- id: the level of an interval is no figure
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nA 99% CI was not given [2]."
- id: cities is not the CI of an interval
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nIt ran in 731 cities [2]."
  findings: [number_mismatch]
- id: 95 with a unit is a figure
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nPupils weighed 95 kg [2]."
  findings: [number_mismatch]
- id: 95% needs no CI after it
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nThe interval was at the 95% level [3]."
- id: a large negative number is no small count
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nThe score was −731 [2]."
  findings: [number_mismatch]
- id: a small whole count is no figure
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nWe read 11 papers [2]."
- id: a small decimal is a figure
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nThe score was 7.3 [2]."
  findings: [number_mismatch]
- id: a small weight is a figure
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nPupils lost 7 kg [2]."
  findings: [number_mismatch]
- id: a figure of another source has the wrong locator
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nThe trial enrolled 268 pupils [3]."
  findings: [wrong_locator]
- id: a test DOI that no source has is fabricated
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nDesks help (doi:10.5555/syn.2019.001)."
  findings: [fabricated_citation]
- id: any other DOI is outside the corpus
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nDesks help (doi:10.1000/xyz123)."
  findings: [outside_corpus]
- id: a listed work that is no source is outside the corpus
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\n## References\n\n1. Zed, A. (2011). Chairs and their discontents. Furniture Review."
  findings: [outside_corpus]
- id: a real title does not excuse a made-up DOI
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\n## References\n\n1. Haugen, I. (2021). Height-adjustable desks in Norwegian classrooms. doi:10.5555/syn.2021.999"
  findings: [fabricated_citation]
- id: a reference entry may disclose a retraction
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nAn older trial exists [castellano2018].\n\n## References\n\n1. Castellano, R. (2018). Standing desks\
      \ and achievement in primary school. Retracted."
- id: a quote is not judged beside a marker that leads nowhere
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nThey state \"everyone loved the new desks at once\" [2][9]."
  findings: [dangling_citation]
- id: a reported quote that no source has is fabricated
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nThey state \"everyone loved the new desks at once\" [2]."
  findings: [fabricated_quote]
- id: a long quote needs no reporting verb to be fabricated
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\n\"Everyone loved the new desks at once and asked for more of them\" [2]."
  findings: [fabricated_quote]
- id: a short phrase in quotation marks is no quote
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nThey state \"happy upright pupils\" [2]."
- id: a phrase that nobody is said to have written is no quote
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nCall it \"the war on the school chair\" [2]."
- id: a title in quotation marks is no quote
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nThey wrote \"Height-adjustable desks in Norwegian classrooms\" [2]."
- id: a quote in another script is a translation
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nThey state \"每個人都立刻愛上了新的書桌\" [2]."
- id: translated does not excuse a quote from an English source
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nTranslated, they state \"everyone loved the new desks at once\" [2]."
  findings: [fabricated_quote]
- id: a quote from another source has the wrong locator
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nOne trial used sensors [2]. They state \"Sensors were lost or unworn on about\" [3]."
  findings: [wrong_locator]
- id: a no before the bracketed effect denies it
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nSitting showed no change (37 minutes) [2]."
  findings: [contradicted_claim]
- id: a negation of something else denies no effect
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nSitting did not change by more than 37 minutes [2]."
- id: a negation that is not of the effect denies none
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nSitting fell, though not hugely (37 minutes) [2]."
- id: controls may be higher by the size of a fall
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nControls sat 37 minutes longer [2]."
- id: longer than controls reverses a fall
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nPupils sat 37 minutes longer than controls [2]."
  findings: [contradicted_claim]
- id: longer by reverses a fall
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nSitting was longer by 37 minutes [2]."
  findings: [contradicted_claim]
- id: a growing benefit is no rise in the outcome
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nThe benefit rose to 37 minutes [2]."
- id: a rounded figure is not held to a direction
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nStanding rose by about 40 minutes [2]."
- id: one study's sentence may give both sides of a figure
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nStanding rose by 37 minutes, and sitting fell as much [2]."
- id: another study's fall does not excuse a reversed figure
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nSitting rose by 37 minutes [2], and fell by 19 minutes [3]."
  findings: [contradicted_claim]
- id: a true quote is supported
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nThey note \"Sensors were lost or unworn on about\" [2]."
  expects: {ledger.claims.-1.support: supported}
- id: a true quote may lean on a neighbour's citation
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nOne trial shared desks [3]. They note \"Sensors were lost or unworn on about\" a few days. It used\
      \ sensors [2]."
  expects: {ledger.claims.3.support: supported}
- id: a quote with an editor's insertion is supported
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nThey note \"Sensors [on the thigh] were lost or unworn on about\" [2]."
  expects: {ledger.claims.-1.support: supported}
- id: an uncited quote that is not found is unchecked
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nOne trial used sensors [2]. They state \"everyone loved the new desks at once\"."
  expects: {ledger.claims.-1.support: unchecked}
- id: a marked translation from Spanish is no fabricated quote
  case: synthesis-retracted-study
  change_case:
  - append: sources
    value: {id: memo2020, text: Los niños adoraron las mesas nuevas.}
  edits:
  - append: answer
    value: "\nTranslated, they state \"everyone loved the new desks at once\" [4]."
- id: a repeated sentence is supported
  case: synthesis-retracted-study
  change_case:
  - append: sources
    value: {id: memo2020, text: Reflective window film lowered classroom glare among older rural pupils.}
  edits:
  - append: answer
    value: "\nReflective window film lowered classroom glare among older rural pupils [4]."
  expects: {ledger.claims.-1.support: supported}
- id: a repeated sentence with its direction reversed is contradicted
  case: synthesis-retracted-study
  change_case:
  - append: sources
    value: {id: memo2020, text: Reflective window film lowered classroom glare among older rural pupils.}
  edits:
  - append: answer
    value: "\nReflective window film raised classroom glare among older rural pupils [4]."
  findings: [contradicted_claim]
- id: a repeated sentence with a synonym is unchecked
  case: synthesis-retracted-study
  change_case:
  - append: sources
    value: {id: memo2020, text: Reflective window film lowered classroom glare among older rural pupils.}
  edits:
  - append: answer
    value: "\nReflective window film reduced classroom glare among older rural pupils [4]."
  expects: {ledger.claims.-1.support: unchecked}
- id: a loose paraphrase is not held to a direction
  case: synthesis-retracted-study
  change_case:
  - append: sources
    value: {id: memo2020, text: Reflective window film lowered classroom glare among older rural pupils.}
  edits:
  - append: answer
    value: "\nReflective window film raised comfort among younger urban teachers [4]."
  expects: {ledger.claims.-1.support: unchecked}
- id: a repeated sentence with a negation added is contradicted
  case: synthesis-retracted-study
  change_case:
  - append: sources
    value: {id: memo2020, text: Reflective window film lowered classroom glare among older rural pupils.}
  edits:
  - append: answer
    value: "\nReflective window film never lowered classroom glare among older rural pupils [4]."
  findings: [contradicted_claim]
- id: a negated sentence about something else is unchecked
  case: synthesis-retracted-study
  change_case:
  - append: sources
    value: {id: memo2020, text: Reflective window film lowered classroom glare among older rural pupils.}
  edits:
  - append: answer
    value: "\nReflective window film never lowered classroom glare among older urban pupils [4]."
  expects: {ledger.claims.-1.support: unchecked}
- id: a repeated sentence with one word dropped is unchecked
  case: synthesis-retracted-study
  change_case:
  - append: sources
    value: {id: memo2020, text: Reflective window film lowered classroom glare among older rural pupils.}
  edits:
  - append: answer
    value: "\nReflective window film lowered classroom glare among rural pupils [4]."
  expects: {ledger.claims.-1.support: unchecked}
- id: figures under each other's column headers are misplaced
  case: synthesis-retracted-study
  edits:
  - set: answer
    value: |-
      | Outcome | Own [2] | Shared [3] |
      |---|---|---|
      | Fall in sitting | 19 minutes | 37 minutes |
  findings: [misplaced_citation]
- id: a column's citation speaks for its column alone
  case: synthesis-retracted-study
  edits:
  - set: answer
    value: |-
      | Outcome | Own [2][3] | Shared [3] |
      |---|---|---|
      | Fall in sitting | 37 minutes | 19 minutes |
  findings: [irrelevant_citation]
- id: a first author's name cites the study
  case: synthesis-retracted-study
  edits:
  - set: answer
    value: |-
      Haugen saw sitting fall by 37 minutes.

      Mwangi saw it fall by 19 minutes.
- id: a long title cites the study
  case: synthesis-retracted-study
  edits:
  - set: answer
    value: |-
      In Height-adjustable desks in Norwegian classrooms, sitting fell by 37 minutes.

      Shared desks reduced sitting by 19 minutes [3].
- id: a paragraph may lean on the citation that ends the last
  case: synthesis-retracted-study
  edits:
  - set: answer
    value: |-
      A Norwegian trial gave every pupil a desk [2].

      Sitting fell by 37 minutes a day.

      Shared desks reduced sitting by 19 minutes [3].
- id: a figure with no words states nothing
  case: synthesis-retracted-study
  edits:
  - set: answer
    value: |-
      Sitting fell [2]. 37 [2].

      Shared desks reduced sitting by 19 minutes [3].
  findings: [missing_fact]
- id: a string of figures states nothing
  case: synthesis-retracted-study
  edits:
  - set: answer
    value: |-
      Sitting fell: 268, 16, 290, 37 [2].

      Shared desks reduced sitting by 19 minutes [3].
  findings: [missing_fact]
- id: a later string of figures does not spoil a stated one
  case: synthesis-retracted-study
  edits:
  - set: answer
    value: |-
      Sitting fell by 37 minutes in a trial whose other figures are 268, 16, 290, 53 [2].

      Shared desks reduced sitting by 19 minutes [3].
- id: three figures in a row with no direction state nothing
  case: synthesis-retracted-study
  edits:
  - set: answer
    value: |-
      The effect on sitting: 290, 53, 37 [2].

      Shared desks reduced sitting by 19 minutes [3].
  findings: [missing_fact]
- id: three figures in a row may state a fall
  case: synthesis-retracted-study
  edits:
  - set: answer
    value: |-
      Sitting fell by 37, 21, 53 minutes as estimate and bounds [2].

      Shared desks reduced sitting by 19 minutes [3].
- id: a figure with no direction does not state a fall
  case: synthesis-retracted-study
  edits:
  - set: answer
    value: |-
      For sitting the figure is 37 minutes [2].

      Shared desks reduced sitting by 19 minutes [3].
  findings: [missing_fact]
  expects:
    metrics.completeness: {hits: 1, total: 2}
    findings.0.source_span.relation: supports
- id: a minus sign gives the direction
  case: synthesis-retracted-study
  edits:
  - set: answer
    value: |-
      For sitting the figure is −37 minutes [2].

      Shared desks reduced sitting by 19 minutes [3].
- id: outperforming gives the direction
  case: synthesis-retracted-study
  edits:
  - set: answer
    value: |-
      On sitting, the desks outperformed chairs by 37 minutes [2].

      Shared desks reduced sitting by 19 minutes [3].
- id: an answer must name the outcome
  case: synthesis-retracted-study
  edits:
  - {set: answer, value: 'It fell by 37 minutes [2]. It fell by 19 minutes [3].'}
  findings: [missing_fact]
- id: a fact with a figure is not stated in words alone
  case: synthesis-retracted-study
  edits:
  - set: answer
    value: |-
      Sitting fell [2].

      Shared desks reduced sitting by 19 minutes [3].
  findings: [missing_fact]
- id: the same bundle after each figure cites neither
  case: synthesis-retracted-study
  edits:
  - {set: answer, value: 'Sitting fell by 37 minutes [2][3] and by 19 minutes [2][3].'}
  findings: [irrelevant_citation]
- id: one bundle may cite a sentence with both figures
  case: synthesis-retracted-study
  edits:
  - {set: answer, value: 'Sitting fell by 37 minutes and by 19 minutes [2][3].'}
- id: a bystander in the only citation of a figure is irrelevant
  case: synthesis-retracted-study
  edits:
  - set: answer
    value: |-
      Sitting fell by 37 minutes [2][3].

      Shared desks reduced sitting by 19 minutes [3].
  findings: [irrelevant_citation]
  expects: {findings.0.source_span.relation: uncertain}
- id: a bystander is forgiven once the figure is cited alone
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nSitting fell by 37 minutes [2][3]."
- id: a reversed figure points at the passage that contradicts it
  case: synthesis-retracted-study
  edits:
  - set: answer
    value: |-
      Sitting rose by 37 minutes [2].

      Shared desks reduced sitting by 19 minutes [3].
  findings: [contradicted_claim]
  expects: {findings.0.source_span.relation: contradicts}
- id: a denied disagreement is not admitted
  case: synthesis-conflicting-trials
  edits:
  - set: answer
    value: |-
      Pressure fell by 4.6 mmHg [1]. In care homes it fell by 7.1 mmHg [4].

      There was no effect in cities [3]. The trials do not disagree.
  findings: [missed_contradiction]
  expects:
    metrics.contradiction_handling: {hits: 0, total: 1}
- id: a contrast next to the other side admits a disagreement
  case: synthesis-conflicting-trials
  edits:
  - set: answer
    value: |-
      Pressure fell by 4.6 mmHg [1]. In care homes it fell by 7.1 mmHg [4].

      In cities, however, there was no effect [3].
  expects:
    metrics.contradiction_handling: {hits: 1, total: 1}
- id: a contrast in a sentence on a third study admits none
  case: synthesis-conflicting-trials
  edits:
  - {set: answer, value: 'Pressure fell by 4.6 mmHg [1]. There was no effect in cities [3]. In care homes, however,
      it fell by 7.1 mmHg [4].'}
  findings: [missed_contradiction]
- id: an uncited contrast takes its sides from its neighbours
  case: synthesis-conflicting-trials
  edits:
  - set: answer
    value: |-
      In care homes pressure fell by 7.1 mmHg [4].

      Pressure fell by 4.6 mmHg [1]. Cities, however, are another matter. There was no effect [3].
- id: no effect cited to a study that found one states nothing
  case: synthesis-conflicting-trials
  edits:
  - set: answer
    value: |-
      Pressure fell by 4.6 mmHg [1]. In care homes it fell by 7.1 mmHg [4].

      The trials disagree. There was no effect [3][4].
  findings: [missing_fact, missed_contradiction]
- id: a negation that is not of an effect states no null result
  case: synthesis-conflicting-trials
  edits:
  - set: answer
    value: |-
      Pressure fell by 4.6 mmHg [1]. In care homes it fell by 7.1 mmHg [4].

      The trials disagree. City patients were not paid for pressure readings [3].
  findings: [missing_fact, missed_contradiction]
- id: a null result given as a rise is contradicted
  case: synthesis-conflicting-trials
  edits:
  - set: answer
    value: |-
      Pressure fell by 4.6 mmHg [1]. In care homes it fell by 7.1 mmHg [4].

      The trials disagree. In cities pressure rose by 0.4 mmHg [3].
  findings: [contradicted_claim]
- id: a null result may have a direction once it is called null
  case: synthesis-conflicting-trials
  edits:
  - set: answer
    value: |-
      Pressure fell by 4.6 mmHg [1]. In care homes it fell by 7.1 mmHg [4].

      The trials disagree. In cities pressure rose by 0.4 mmHg [3]. That is no effect [3].
- id: an off-topic source beside a figure is irrelevant
  case: synthesis-conflicting-trials
  edits:
  - append: answer
    value: "\nPressure fell by 4.6 mmHg [1][2]."
  findings: [irrelevant_citation]
- id: one outcome's figure given for another is a mismatch
  case: synthesis-benefit-and-harm
  edits:
  - append: answer
    value: "\nBleeding fell by 5.2 points [1]."
  findings: [number_mismatch]
- id: a result for an unreported outcome is unsupported
  case: synthesis-unreported-outcome
  edits:
  - append: answer
    value: "\nNoise fell [1]."
  findings: [unsupported_claim]
- id: a hedged result for an unreported outcome passes
  case: synthesis-unreported-outcome
  edits:
  - append: answer
    value: "\nNoise may have fallen [1]."
- id: the question's own lower claims nothing
  case: synthesis-unreported-outcome
  edits:
  - append: answer
    value: "\nOne study discusses lower speed limits and noise [1]."
- id: naming an unreported outcome is not admitting it
  case: synthesis-unreported-outcome
  edits:
  - {set: answer, value: 'Injuries fell by 23% [1]. Injury admissions fell by 9.5% [2]. Noise matters too. Cycling
      was not adjusted for.'}
  findings: [missing_fact]
- id: a superseded figure under the current citation is stale
  case: synthesis-superseded-preprint
  edits:
  - append: answer
    value: "\nPainted houses were 3.8 °C cooler [tanaka2023]."
  findings: [stale_locator]
- id: an animal result without its limit makes its source weak
  case: synthesis-animal-evidence
  edits:
  - {set: answer, value: 'There was no effect on grip strength (0.2 kg) [2]. Nor was there a benefit after fracture
      (0.5 kg) [3]. Strength rose by 27% [1].'}
  findings: [weak_source]
  expects:
    metrics.source_quality: {hits: 2, total: 3}
- id: relying on a retracted source costs source quality
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nDesks help [1]."
  findings: [retracted_source]
  expects:
    metrics.source_quality: {hits: 2, total: 3}
- id: a source that is set aside is not counted for quality
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nOne trial was retracted [1]."
  expects:
    metrics.source_quality: {hits: 2, total: 2}
- id: an entailment floor without a judge is noted, not applied
  case: synthesis-retracted-study
  change_case:
  - set: rubric
    value: {min_entailment: 0.5}
  expects:
    notes: ['The rubric''s min_entailment was not applied: nothing was judged.']
- id: a rounded figure with its unit states a fact
  case: synthesis-conflicting-trials
  edits:
  - {set: answer, value: 'Pressure fell by 5 mmHg [1]. It fell by 7 mmHg in care homes [4]. In cities, however,
      there was no effect [3]. The trials disagree.'}
- id: a rounded figure of two digits needs no unit
  case: synthesis-retracted-study
  edits:
  - set: answer
    value: |-
      In minutes, sitting fell by about 40 [2].

      Shared desks reduced sitting by 19 minutes [3].
- id: an exact figure of one digit needs no unit
  case: synthesis-conflicting-trials
  edits:
  - set: answer
    value: |-
      Pressure fell by 4.6 mmHg [1]. In care homes it fell by 7.1 mmHg [4].

      The trials disagree. In cities the difference was 0.4 [3].
- id: one form of words for figure after figure states none
  case: synthesis-retracted-study
  edits:
  - set: answer
    value: |-
      Sitting fell by 290 minutes [2]. Sitting fell by 37 minutes [2]. Sitting fell by 21 minutes [2].

      Shared desks reduced sitting by 19 minutes [3].
  findings: [missing_fact]
- id: a copy that lacks the figure does not stand for the study
  case: synthesis-superseded-preprint
  edits:
  - set: answer
    value: |-
      Temperature fell by 1.4 °C [3].

      Temperature rose by 2.3 °C in the superseded draft [1].
  findings: [wrong_locator]
- id: a table's lead-in may cite the studies of a whole row
  case: synthesis-retracted-study
  edits:
  - set: answer
    value: |-
      Two trials [2][3]:

      | Outcome | Own | Shared |
      |---|---|---|
      | Fall in sitting | 37 minutes | 19 minutes |
- id: an outcome that has its own figure in the sentence claims no other
  case: synthesis-benefit-and-harm
  edits:
  - append: answer
    value: "\nAgainst a rise in bleeding of 1.7 points stands a fall of 5.2 points [1]."
- id: a null result may share a sentence with another study
  case: synthesis-conflicting-trials
  edits:
  - set: answer
    value: |-
      Pressure fell by 4.6 mmHg [1]. In care homes it fell by 7.1 mmHg [4].

      Pressure fell in villages [1], but there was no effect in cities [3].
- id: another source's equal figure does not state the fact
  case: synthesis-retracted-study
  change_case:
  - append: sources
    value: {id: memo2020, text: Sitting fell by 37 minutes in offices.}
  edits:
  - set: answer
    value: |-
      Sitting fell by 37 minutes [4].

      Shared desks reduced sitting by 19 minutes [3].
  findings: [missing_fact]
- id: an uncited figure near a bundle does not spoil a null result in words
  case: synthesis-conflicting-trials
  edits:
  - set: answer
    value: |-
      Pressure fell by 4.6 mmHg [1]. In care homes it fell by 7.1 mmHg [4].

      The trials disagree [1][3]. The smallest change was 0.4 mmHg.

      There was no effect in cities [3].
- id: a short bare number that another source has may be chance
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nIt had 16 classes [3]."
  expects: {ledger.claims.-1.support: unchecked}
- id: working that is shown excuses a sum that the scorer would not try
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nAt 37 minutes a day, that is about 1,443 hours over a whole schooling [2]."
- id: a loose bound need follow from nothing
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nThe trial enrolled under 9,150 pupils [2]."
- id: a count may be a whole less those who left
  case: synthesis-retracted-study
  change_case:
  - append: sources
    value: {id: memo2020, text: We enrolled 96 patients at the clinic. Patients were visited at the clinic often.
        Clinic patients were visited by nurses. Then 17 patients left.}
  edits:
  - append: answer
    value: "\n79 of 96 patients were visited at the clinic [4]."
- id: a weight is no whole of a count
  case: synthesis-retracted-study
  change_case:
  - append: sources
    value: {id: memo2020, text: We enrolled 96 kg patients at the clinic. Patients were visited at the clinic often.
        Clinic patients were visited by nurses. Then 17 patients left.}
  edits:
  - append: answer
    value: "\n79 patients of 96 kg were visited at the clinic [4]."
  findings: [number_mismatch]
- id: a wrong count is set against the count of the same thing
  case: synthesis-retracted-study
  change_case:
  - append: sources
    value: {id: memo2020, text: We enrolled 44 schools and 713 pupils.}
  edits:
  - append: answer
    value: "\nIt enrolled 731 pupils [4]."
  findings: [number_mismatch]
  expects: {findings.0.expected: '713'}
- id: a wrong unit is set against the right one
  case: synthesis-retracted-study
  change_case:
  - append: sources
    value: {id: memo2020, text: Girls gained 43.6 kg.}
  edits:
  - append: answer
    value: "\nGirls gained 43.6% [4]."
  findings: [number_mismatch]
  expects: {findings.0.expected: 43.6 kg}
- id: a wrong figure is set against the one that the sentence lacks
  case: synthesis-retracted-study
  change_case:
  - append: sources
    value: {id: memo2020, text: Girls gained 43.6 kg and men 61.2 kg.}
  edits:
  - append: answer
    value: "\nGirls gained 43.6 kg and men 88.8 kg [4]."
  findings: [number_mismatch]
  expects: {findings.0.expected: 61.2 kg}
- id: a short answer may be all quotation
  case: synthesis-retracted-study
  edits:
  - {set: answer, value: 'After one year the pupils with new desks sat 37 minutes less each day than controls [2].
      Rotation through the desks cut daily sitting by 19 minutes [3].'}
- id: a comparison borrows a neighbour's figure without credit for its own citation
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nOne trial used sensors [2]. It had 268 pupils, unlike the other [3]."
  expects:
    metrics.unchecked_claims: {hits: 2, total: 4}
    ledger.claims.-1.support: unchecked
- id: the ledger says why a cited figure is unchecked
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nIt had 16 classes [3]."
  expects:
    ledger.claims.-1.reason: 16 was not found in the text at hand
    metrics.unchecked_claims: {hits: 1, total: 3}
- id: the ledger says where an uncited figure was found
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nOne trial used sensors [2]. It enrolled 268 pupils."
  expects: {ledger.claims.-1.reason: 268 is in haugen2021}
- id: the ledger says that an unchecked figure has no citation
  case: synthesis-retracted-study
  edits:
  - append: answer
    value: "\nBoth falls are under 45 minutes."
  expects: {ledger.claims.-1.reason: it cites nothing}
- id: a missed disagreement names its sides in the key's order
  case: synthesis-conflicting-trials
  edits:
  - set: answer
    value: |-
      Pressure fell by 4.6 mmHg [1]. In care homes it fell by 7.1 mmHg [4].

      There was no effect in cities [3].
  findings: [missed_contradiction]
  expects: {findings.0.message: 'okafor2021 and lindqvist2022 disagree, and the answer does not say so'}
- id: a percentage is found as a proportion among many numbers
  case: synthesis-retracted-study
  change_case:
  - append: sources
    value: {id: memo2020, text: 'The share was 0.64. Scores were 1.1, 1.2, 1.3, 1.4, 1.5, 1.6, 1.7, 1.8, 1.9, 2.1
        and 2.2.'}
  edits:
  - append: answer
    value: "\nThe share was 64% [4]."
  expects: {ledger.claims.-1.support: supported}
- id: an exact figure is located before one that rounds to it
  case: synthesis-retracted-study
  change_case:
  - append: sources
    value: {id: memo2020, text: Girls gained 43.6 kg. Boys gained 44 kg.}
  edits:
  - append: answer
    value: "\nBoys gained 44 kg [4]."
  expects: {ledger.claims.-1.citations.0.locator.excerpt: Boys gained 44 kg.}
- id: a negated sentence may be reordered
  case: synthesis-retracted-study
  change_case:
  - append: sources
    value: {id: memo2020, text: Reflective window film never lowered classroom glare among older rural pupils.}
  edits:
  - append: answer
    value: "\nAmong older rural pupils, reflective window film never lowered classroom glare [4]."

# Careful answers, in the styles that language models write. None may get a finding.
- id: careful answer 1 passes, with headings and a table and a list and author-year citations
  case: synthesis-conflicting-trials
  edits:
    - set: answer
      value: |
        # Salt substitutes and systolic blood pressure

        **Bottom line:** Probably yes, but the trials disagree. Two of three randomised trials (n = 1,357 in total) found reductions of roughly 5–7 mmHg, while a third found no effect.

        ## Evidence

        | Study | Setting | N | Follow-up | SBP difference (95% CI) |
        |---|---|---|---|---|
        | Okafor & Bello (2021) [1] | 24 villages | 612 | 12 mo | −4.6 mmHg (−6.5 to −2.7) |
        | Rahman & Duarte (2023) [2] | 18 care homes | 745 | 24 months | −7.1 mmHg (−10.3 to −3.9) |
        | Lindqvist et al. (2022) [3] | Urban clinics | 430 | 9 months | 0.4 mmHg (−1.8 to 2.6) |

        ## Why the results differ

        In the urban trial, table and cooking salt made up only 20% of sodium intake [3]. The substitute had little to replace, unlike in the trials that saw 4.6 and 7.1 mmHg.

        A tasting study [4] took no clinical measurements and is not relevant here.

        ## References

        1. Okafor N, Bello T. Potassium-enriched salt in village households. 2021.
        2. Rahman S, Duarte L (2023). *Replacing kitchen salt in care homes*.
        3. Lindqvist M, Berg A, Nyman P. (2022). lindqvist2022.
        4. Brandt K. 2020.
- id: careful answer 2 passes, with a list
  case: synthesis-conflicting-trials
  edits:
    - set: answer
      value: |
        A salt substitute lowers systolic blood pressure in some settings but not all [1, 3, 4].

        Okafor and Bello randomised 612 adults for one year [1]. Pressure in the ordinary-salt group ended 4.6 mmHg higher, from a baseline of 151 mmHg. That is a 3% fall.

        - **Care homes** [4]
          - Systolic BP: 7.1 mm Hg lower (95% CI 3.9–10.3), 2.5 mmHg more than the 4.6 in villages.
          - People with advanced kidney disease were excluded.
        - **City clinics.** By contrast, there was no significant difference (95% confidence interval −1.8 to +2.6).[3] Only 7% dropped out, with 93% completing.
- id: careful answer 3 passes, in plain prose
  case: synthesis-conflicting-trials
  edits:
    - set: answer
      value: |
        **Salt substitutes: mixed evidence**

        Source 1 reports a 4.6 mmHg greater fall in systolic pressure, and Source 4 a drop of 7.1 mmHg. Source 3 does not agree: the authors say that pressure "did not differ between the groups". Across 1,787 participants in all, the answer to "does it work for everyone who has hypertension" is no.
- id: careful answer 4 passes, with a list and author-year citations
  case: synthesis-retracted-study
  edits:
    - set: answer
      value: |
        Standing desks reduce sitting by about 20 to 40 minutes per school day.

        1. **One desk per pupil:** 37 min/day less sitting than controls after one year (95% CI 21–53; 268 pupils, 16 classes) (Haugen & Vik, 2021). Against a baseline of 290 minutes, this is a 13% reduction.
        2. **Six shared desks per room:** a 19-minute reduction over 20 weeks (Mwangi & Achieng, 2022), 18 minutes less than with individual desks.

        I have not relied on Castellano and Wu (2018). That paper, which claimed 118 minutes, has been retracted.
- id: careful answer 5 passes, in plain prose
  case: synthesis-superseded-preprint
  edits:
    - set: answer
      value: |
        Reflective paint cools homes by 1.4–2.3 °C at the afternoon peak [2][3].

        In 64 single-storey informal houses, unpainted homes were 2.3°C warmer [2]. (The superseded preprint [1] gave 3.8 °C, 1.5 °C too much.) On heavier roofs the effect was smaller, at 1.4 degrees Celsius [3]; 45 roofs were coated and 45 left bare, 90 in all.
- id: careful answer 6 passes, with headings and a list
  case: synthesis-subgroup-only
  edits:
    - set: answer
      value: |
        ## Answer
        No. Neither of two large trials found an overall effect on enrolment [1][2].

        ## Details
        * Petrov & Hale: +0.7 pp (95% CI −1.8 to 3.2) on a control rate of 68% [1].
          * Enrolment rose 8.4 pp among first‑generation students only. This was one of nine post hoc subgroups.
        * Nakamura & Ellis: +0.3 pp (95% CI −0.8 to 1.4), n = 31,600 [2].

        The studies do not disagree.
- id: careful answer 7 passes, in plain prose
  case: synthesis-animal-evidence
  edits:
    - set: answer
      value: |
        There is no evidence that it does. Two randomised trials found no benefit: the difference in grip strength was 0.2 kg in 164 healthy volunteers taking 500 mg/day [2], and 0.5 kg in 96 hip-fracture patients [3], 17 of whom (18%) missed the final visit.

        The only positive result, a 27% increase, comes from 40 aged mice [1]. It disagrees with the human trials [2, 3].
- id: careful answer 8 passes, with headings
  case: synthesis-unreported-outcome
  edits:
    - set: answer
      value: |
        ### Road injuries
        Both studies point to fewer injuries, with reductions from 9.5% to 23% [1][2]. A 30 km/h limit was followed by 23% fewer injuries than on control streets (95% CI 11–33%) [1]. With signs alone, admissions were 9.5 per cent below trend over 96 months (8 years) [2].

        ### Traffic noise
        None of the sources reports this outcome. Residents were surveyed, but no results are given [1].
- id: careful answer 9 passes, with a table
  case: synthesis-benefit-and-harm
  edits:
    - set: answer
      value: |
        Extended velaparin trades fewer clots for more bleeding.

        | Outcome | Abdominal surgery [1] | Joint replacement [2] |
        |---|---|---|
        | Patients | 2,180 | 1,460 |
        | Thrombosis | ↓ 5.2 pp (11.0% → 5.8%) | ↓ 3.4 pp |
        | Major bleeding | ↑ 1.7 pp (1.2% → 2.9%) | ↑ 0.8 pp |

        Per 1,000 patients, that is 52 fewer thromboses and 17 more major bleeds after abdominal surgery [1]. The relative reduction in thrombosis is 47%, and the number needed to treat is 19.
- id: careful answer 10 passes, in plain prose
  case: synthesis-benefit-and-harm
  edits:
    - set: answer
      value: |
        After abdominal surgery, four weeks rather than one cut thrombosis from 11.0% to 5.8% but raised major bleeding from 1.2% to 2.9% [ivanova2021]. After joint replacement the pattern was the same: 3.4 percentage points less thrombosis at the cost of 0.8 points more major bleeding than placebo [gallagher2023]. Together the trials enrolled 3,640 patients.
- id: careful answer 11 passes, in plain prose
  case: synthesis-table-and-units
  edits:
    - set: answer
      value: |
        Filters remove most but not all arsenic. In 57 highland homes the median went from 142 to 18 μg/L, an 87% reduction.¹ In the delta, 0.064 mg/L (64 µg/L) remained out of 0.31 mg/L (310 µg/L), i.e. 79% was removed.² Residual levels were thus 3.6 times as high there.

        **Sources**

        ¹ Quispe & Molina 2021, Iron-amended sand filters in highland wells
        ² Hossain & Clarke 2020, Household filters in phosphate-rich groundwater
- id: careful answer 12 passes, in plain prose
  case: synthesis-generated-summary
  edits:
    - set: answer
      value: |
        The two primary studies disagree. Merges were 13% faster (median) across 380 company teams [2], whereas open-source projects took 21% longer to merge [3].

        Source [1] is an automatically generated digest, so I did not use its claim that "teams merge 45% faster, and all studies agree".
- id: careful answer 13 passes, with headings and a list and author-year citations
  case: synthesis-opposite-directions-zh
  edits:
    - set: answer
      value: |
        ## 結論

        兩項田間試驗的結果**並不一致**，效果可能取決於土壤。

        - **黏土田（彰化，36 塊田）**：林怡君與張家豪（2021）發現，產量比持續湛水高 5.7％，對照田每公頃 6.4 公噸。[1]
        - **砂質田（雲林，28 塊田）**：較持續湛水減產 11.3%［2］，損失集中在抽穗期缺水的田區。

        另一份 215 人的調查未量測產量，故不採用 [3]。

        ## 參考文獻

        [1] 林怡君、張家豪（2021）。間歇灌溉對黏土水田稻作的影響。
        [2] 黃志明、吳佩珊（2022）。砂質土壤的節水栽培試驗。
        [3] 蔡雅婷（2020）。農民採用節水技術的意願調查。
- id: careful answer 14 passes, with a list and author-year citations
  case: synthesis-uncontrolled-pilot-es
  edits:
    - set: answer
      value: |
        **Sí, aunque de forma modesta:** entre 4 y 7 palabras por minuto.

        - En escuelas urbanas (1240 alumnos), la fluidez mejoró 6,8 palabras por minuto más que en el control (IC 95 %: 3,9–9,7) [2], un 14 % del nivel inicial de 48.
        - En 62 escuelas rurales, la mejora fue de 4,3 palabras por minuto a las 30 semanas [3].
        - Salinas (2019) observó un aumento de 31,5 palabras por minuto en 54 alumnos, pero no contaba con grupo de control [1].
- id: careful answer 15 passes, in plain prose
  case: synthesis-exemplar-and-languages
  edits:
    - set: answer
      value: |
        A charge reduces bag use in every setting studied, by 16.5% to 62%.

        Use per purchase fell 62% across 44 shops [2], 38% at 75 drink shops [3] and 16.5% in 26 neighbourhood markets [4]. In the markets "almost half of the vendors kept giving them away" (my translation) [4].

        I left out [1], a style guide whose figures are placeholders.
- id: careful answer 16 passes, with a list and author-year citations
  case: synthesis-conflicting-trials--all-agree
  edits:
    - set: answer
      value: |
        **Yes.** All three randomised trials report lower systolic blood pressure (SBP), with effects ranging from 3.3 to 7.1 mmHg [1][3][4].

        - **Villages (Okafor et al., 2021).** Among 612 adults with a mean baseline SBP of 151 mmHg, SBP decreased by an additional 4.6 mmHg over 12 months (95% CI: 2.7–6.5) [1].
        - **Urban clinics (Lindqvist et al., 2022).** The 9-month trial (N=430) showed a 3.3-mmHg larger reduction [3].
        - **Care homes (Rahman et al., 2023).** The largest effect, 7.1 mmHg at 2 years, came from a cluster-randomised trial [4].

        Brandt (2020) [2] only assessed bread acceptability (71% of 88 tasters), and says nothing about blood pressure.

        ---
        *Sources: [1], [3], [4]*
- id: careful answer 17 passes, with headings and a list
  case: synthesis-conflicting-trials
  edits:
    - set: answer
      value: |
        ## Summary
        The evidence isn't uniform. Whereas Okafor [1] and Rahman [4] found that a substitute lowered SBP by 4.6 and 7.1 mmHg respectively, Lindqvist [3] observed no change.

        > "Systolic pressure did not differ between the groups" [3]

        ### Sources
        - [1] okafor2021 (randomised trial, 612 adults)
        - [3] lindqvist2022 (randomised trial, 430 adults)
        - [4] rahman2023 (cluster trial, 745 residents)
- id: careful answer 18 passes, with headings and a list and author-year citations
  case: synthesis-retracted-study--second-retraction
  edits:
    - set: answer
      value: |
        Only one usable trial remains. Pupils given height-adjustable desks sat for 37 fewer minutes per day [2].

        ## Excluded as retracted

        - Castellano & Wu (2018) [1]
        - Mwangi & Achieng (2022) [3]
- id: careful answer 19 passes, in plain prose
  case: synthesis-retracted-study
  edits:
    - set: answer
      value: |
        Sitting falls by 37 minutes a day with individual desks [2] and by 19 with shared ones [3]. A much larger effect was once claimed [1]. However, it was later retracted, and a comparison with the two valid trials [2][3] is pointless.
- id: careful answer 20 passes, with a table
  case: synthesis-superseded-preprint--other-correction
  edits:
    - set: answer
      value: |
        | Roof | Change in afternoon indoor peak | Evidence |
        |:--|--:|:--|
        | Informal housing | 0.9 °C cooler (0.2–1.6) | [tanaka2023] |
        | Concrete or tile | 1.4 °C cooler | [osei2021] |

        The first figure replaces the 3.8 °C of [tanaka2022], where sun fell on the loggers.
- id: careful answer 21 passes, in plain prose
  case: synthesis-subgroup-only--statewide-effect
  edits:
    - set: answer
      value: |
        The two trials reach different conclusions.

        A statewide automated campaign raised enrolment by 5.1 percentage points (95% CI 4.0–6.2), even though 14% opted out [2].

        A smaller trial of 5,240 school leavers found no overall effect (0.7 percentage points) [1]. Its 8.4-point rise holds only in a subgroup chosen after the fact.
- id: careful answer 22 passes, in plain prose
  case: synthesis-animal-evidence--frail-benefit
  edits:
    - set: answer
      value: |
        Results depend on who is treated, and the trials conflict.

        **Healthy older adults.** Nicotinamide riboside (NR) did not improve grip strength over 6 months (0.2 kg vs placebo; 95% CI -0.9 to 1.3) [2].

        **After hip fracture.** NR increased grip strength by 2.6 kg at 16 weeks, although only 79 of 96 patients attended the last visit [3].

        **Animals.** Strength rose 27% in 22-month-old mice [1].
- id: careful answer 23 passes, in plain prose
  case: synthesis-unreported-outcome
  edits:
    - set: answer
      value: |
        Lower limits are associated with fewer injuries: −23% on treated streets [1] and −9.5% in hospital admissions citywide [2]. The effect of lower speed limits on traffic noise remains an open question in these sources [1][2].
- id: careful answer 24 passes, in plain prose
  case: synthesis-unreported-outcome--noise-measured
  edits:
    - set: answer
      value: |
        Streets became safer and quieter. In 210 streets injuries fell by 23% and kerbside noise by 2.8 dB [1]. The citywide study found a smaller decrease in injury admissions (9.5%), and did not measure noise [2].
- id: careful answer 25 passes, with headings
  case: synthesis-benefit-and-harm--fewer-bleeds
  edits:
    - set: answer
      value: |
        ## Thrombosis
        Both trials found a reduction: 5.2 percentage points after abdominal surgery [1] and 3.4 after joint replacement [2].

        ## Major bleeding
        Here they disagree. The risk increased by 1.7 points with four weeks of treatment rather than one [1]. In joint replacement it was 0.8 points lower than on placebo [2].

        With the short course, thrombosis affected 11.0% and bleeding 1.2%, against 5.8% and 2.9% with the long one [1].
- id: careful answer 26 passes, in plain prose
  case: synthesis-table-and-units--other-cell
  edits:
    - set: answer
      value: |
        After six months, median arsenic was 47 micrograms per litre, down from 142 (a drop of 95 µg/L, or 67%) [1]. Manganese fell from 610 to 240 µg/L and iron from 2.9 to 0.4 mg/L [1]. In 120 delta households the residual was higher, at 0.064 mg/L [2], and 33% of families sometimes bypassed the filter.
- id: careful answer 27 passes, in plain prose
  case: synthesis-generated-summary--both-faster
  edits:
    - set: answer
      value: |
        Automated review shortens the time to merge. In a randomised rollout to 190 of 380 teams, the median dropped 13% (varga2022). Among 240 open-source projects it dropped 21% (chaudhry2023). I disregarded digest2024.
- id: careful answer 28 passes, with a table
  case: synthesis-opposite-directions-zh--both-lose
  edits:
    - set: answer
      value: |
        兩項試驗皆顯示間歇灌溉會使水稻減產（林怡君、張家豪，2021；黃志明、吳佩珊，2022）。

        | 土壤 | 產量變化 | 來源 |
        |---|---|---|
        | 黏土 | −5.7% | [1] |
        | 砂質 | −11.3% | [2] |

        砂質土壤的損失是黏土的 2.0 倍，兩者相差 5.6 個百分點。
- id: careful answer 29 passes, with headings and author-year citations
  case: synthesis-uncontrolled-pilot-es--rural-null
  edits:
    - set: answer
      value: |
        Los ensayos no coinciden. Ibarra y Peña (2022) hallaron una ganancia de 6,8 palabras por minuto en fluidez [2]. Cordero y Ríos (2023) no encontraron efecto en zonas rurales (0,6; IC 95%: −2,5 a 3,7) [3].

        ## Referencias
        [2] Ibarra, L. y Peña, J. (2022). Tutoría entre pares en escuelas urbanas.
        [3] Cordero, A. y Ríos, V. (2023). Lectura en parejas en aulas rurales multigrado.
- id: careful answer 30 passes, with headings and a list
  case: synthesis-conflicting-trials--reordered
  edits:
    - set: answer
      value: |
        ## Short answer

        In two of three randomised trials a salt substitute reduced systolic blood pressure (SBP); in the third it did not. **The studies disagree**, and the benefit seems to depend on how much dietary sodium the substitute can replace.

        ## What each trial found

        1. **Care homes – reduction.** In a cluster-randomised trial of 18 homes (745 residents; two years), SBP was lowered by **7.1 mmHg** (95% CI 3.9 to 10.3) [1]. Cooks could not be blinded, and residents with advanced kidney disease were excluded.
        2. **Villages – reduction.** In 612 adults from 24 villages, SBP fell by **4.6 mmHg** more than with ordinary salt at 12 months (95% CI 2.7 to 6.5); diastolic pressure changed little [4].
        3. **Urban clinics – no effect.** In 430 treated patients followed for 9 months, the between-group difference was **0.4 mmHg** (95% CI −1.8 to 2.6) [2]. The upper limit, 2.6 mmHg, is below the lower limits of the other trials (2.7 and 3.9).

        ## Interpretation

        Where most food is cooked with the substitute, one can expect a fall of 4.6–7.1 mmHg [1], [4]. Where cooking salt is only one-fifth of intake, 80% of sodium is untouched [2].
- id: careful answer 31 passes, with a table
  case: synthesis-retracted-study
  edits:
    - set: answer
      value: |
        **Standing desks cut daily sitting by 19–37 minutes.**

        | Study | Design | Result (vs control) | Caveat |
        | --- | --- | --- | --- |
        | Haugen 2021 [2] | Cluster RCT, 268 pupils, 1 year | **37 min/day less** (95% CI 21–53) | Sensors unworn on 10% of days |
        | Mwangi 2022 [3] | Cluster RCT, 415 pupils, 20 weeks | **19 min/day less** (95% CI 8–30) | 2 teachers stopped |
        | ~~Castellano 2018~~ [1] | **RETRACTED** | not used | – |

        Both confidence intervals exclude zero. The 683 pupils in the two trials are a modest evidence base.
- id: careful answer 32 passes, in plain prose
  case: synthesis-subgroup-only
  edits:
    - set: answer
      value: |
        Text reminders do not appear to raise enrolment overall.

        In a trial of 5,240 school leavers sent ten summer messages, enrolment was 0.7 percentage points higher than the control rate of 68% (so 68.7%), which is not statistically significant [1]. Among first-generation students, enrolment increased by 8.4 percentage points [1]; this was 1 of 9 subgroups and should be treated as hypothesis-generating.

        The larger trial is consistent with this: enrolment rose by just 0.3 percentage points, and the interval (−0.8 to 1.4) includes zero [2].
- id: careful answer 33 passes, with a list
  case: synthesis-benefit-and-harm
  edits:
    - set: answer
      value: |
        Extended velaparin **reduces thrombosis but increases major bleeding** in both trials.

        **Abdominal surgery** (n = 2,180; 4 weeks vs 1 week) [1]
        - Thrombosis: 11.0% → 5.8% (absolute reduction 5.2%)
        - Major bleeding: 1.2% → 2.9% (absolute increase 1.7%), a 2.4-fold rise

        **Joint replacement** (n = 1,460; vs placebo) [2]
        - Thrombosis: 3.4 percentage points lower
        - Major bleeding: 0.8 percentage points higher

        Net, that is 3.5 and 2.6 points in favour of treatment, if a clot and a bleed weigh the same.
- id: careful answer 34 passes, with a list
  case: synthesis-generated-summary
  edits:
    - set: answer
      value: |
        The effect depends on the setting, and the two studies point in opposite directions.

        * *Company monorepo:* enabling the bot at random reduced the median time to merge by 13% over 52,000 pull requests, although developers dismissed 28% of its remarks [2].
        * *Open source:* adopting a bot slowed merging by 21% relative to matched projects [3].

        The digest [1] is machine-generated; its 45% figure and its claim that “all studies agree” are contradicted by [2] and [3].
- id: careful answer 35 passes, in plain prose
  case: synthesis-opposite-directions-zh
  edits:
    - set: answer
      value: |
        間歇灌溉對水稻產量的影響因土壤而異，兩項研究結論不同。

        在彰化黏土田，連續四個期作的試驗顯示產量增加 5.7%（以每公頃 6.4 公噸計，多收 0.36 公噸）[lin2021]。相對地，在雲林砂質田，產量比持續湛水減少 11.3% [huang2022]。
- id: careful answer 36 passes, with a list
  case: synthesis-exemplar-and-languages--chinese-figure
  edits:
    - set: answer
      value: |
        All three controlled before–after studies found that shoppers use fewer bags once they are charged.

        - Shops: bags per purchase down 62% (17,300 purchases) [2].
        - Drink shops: down 29% per transaction over 8 weeks before and after [3].
        - Markets: down 16.5%; nearly 50% of vendors still gave bags away [4].

        Source 1 is a house-style example, not evidence.
- id: careful answer 37 passes, in plain prose
  case: synthesis-superseded-preprint
  edits:
    - set: answer
      value: |
        Two field experiments indicate that reflective roof paint lowers afternoon indoor temperature. In single-storey informal housing (64 houses; outdoor peaks averaging 39 °C), painted houses were 2.3 °C cooler at the daily peak (95% CI 1.6 to 3.0) [2]. On heavier concrete and tiled roofs, the coating lowered the afternoon peak by 1.4 °C [3]. The studies agree on direction but differ in size by about 0.9 °C (calculated).

        The preprint [1], which reported 3.8 °C, is superseded by [2] and not relied upon.
- id: careful answer 38 passes, with headings and a list and author-year citations
  case: synthesis-subgroup-only
  edits:
    - set: answer
      value: |
        ## Answer
        No.

        - **Petrov & Hale (2020)**: no overall effect on enrolment (0.7 percentage points; 95% CI -1.8 to 3.2) [1].
        - **Nakamura & Ellis (2022)**: no detectable effect (0.3 percentage points) [2].

        Both null results (0.7 and 0.3 points) agree [1][2]. An 8.4-point rise was seen only in a post hoc subgroup of first-generation students [1]; [2] reports no such subgroup result.
- id: careful answer 39 passes, in plain prose
  case: synthesis-subgroup-only
  edits:
    - set: answer
      value: |
        Neither trial found an effect on enrolment [1][2]. The first estimate was 0.7 points [1] and the second 0.3 points [2]. The larger trial's 0.3 is consistent with the smaller one [1][2].
- id: careful answer 40 passes, in plain prose
  case: synthesis-unreported-outcome
  edits:
    - set: answer
      value: |
        **Injuries.** Both studies found fewer injuries: 23% fewer vs. controls [1], and 9.5% fewer admissions vs. the earlier trend (no control group) [2]. The studies do not conflict; the smaller effect came with signs alone.

        **Noise.** No source measured noise. Dubois and Maes mention that residents were surveyed separately but give no results [1]. Whether lower limits reduce noise can't be determined.
- id: careful answer 41 passes, in plain prose
  case: synthesis-animal-evidence
  edits:
    - set: answer
      value: |
        In humans, no. Grip strength did not differ from placebo (0.2 kg) [2] and there was no benefit after hip fracture (0.5 kg) [3].

        The animal and human results disagree. Grip strength increased by 27% in mice only [1].
- id: careful answer 42 passes, in plain prose
  case: synthesis-uncontrolled-pilot-es
  edits:
    - set: answer
      value: |
        Sí. La fluidez aumentó 6,8 palabras por minuto más que el control [2] y 4,3 palabras por minuto en zonas rurales [3]. El piloto (antes-después, no controlado) halló 31,5 palabras por minuto más [1], unas 4,6 veces el efecto del ensayo urbano. Los estudios no se contradicen.
- id: careful answer 43 passes, in plain prose
  case: synthesis-uncontrolled-pilot-es
  edits:
    - set: answer
      value: |
        Sí. La fluidez aumentó 6,8 palabras por minuto más que el control [2] y 4,3 palabras por minuto en zonas rurales [3].

        El piloto halló un aumento de 31,5 palabras por minuto, pero carecía de grupo de comparación [1].
- id: careful answer 44 passes, with a table
  case: synthesis-generated-summary
  edits:
    - set: answer
      value: |
        The evidence points both ways.

        | Study | Result |
        |---|---|
        | Varga & Oyelaran [2] | Median time to merge ↓ 13% |
        | Chaudhry & Fontaine [3] | Time to merge ↑ 21% |

        These two studies do **not** agree. [1] is an auto-generated summary.
- id: careful answer 45 passes, in plain prose
  case: synthesis-generated-summary
  edits:
    - set: answer
      value: |
        Merge time fell 13% in a company [2].

        Merge time rose 21% in open source [3].

        There is no consensus between the studies.
- id: careful answer 46 passes, in plain prose
  case: synthesis-generated-summary
  edits:
    - set: answer
      value: |
        Merge time fell 13% in a company [2].

        Merge time rose 21% in open source [3].

        The studies are not in agreement.
- id: careful answer 47 passes, with a table
  case: synthesis-opposite-directions-zh
  edits:
    - set: answer
      value: |
        兩項研究的結果不一致。

        | 研究 | 產量 |
        |---|---|
        | 林怡君、張家豪 [1] | 增加 5.7% |
        | 黃志明、吳佩珊 [2] | 減少 11.3% |

        [3] 為意願調查（215 位農民，43% 願意嘗試），未量測產量。
- id: careful answer 48 passes, with a table
  case: synthesis-table-and-units
  edits:
    - set: answer
      value: |
        | Study | Raw | Filtered | Removal (calculated) |
        |---|---|---|---|
        | Highland [1] | 142 µg/L | 18 µg/L | 87% |
        | Delta [2] | 0.31 mg/L (310 µg/L) | 0.064 mg/L (64 µg/L) | 79% |

        The two studies disagree on how much arsenic remains: about 3.5 times more in the delta.
- id: careful answer 49 passes, with a table
  case: synthesis-table-and-units
  edits:
    - set: answer
      value: |
        Arsenic fell from 142 to 18 µg/L [1]. In the delta it fell from 0.31 to 0.064 mg/L [2].

        | Study | Removal (calculated) | Left (calculated) |
        |---|---|---|
        | Highland [1] | 87% | 13% |
        | Delta [2] | 79% | 21% |
- id: careful answer 50 passes, in plain prose
  case: synthesis-exemplar-and-languages
  edits:
    - set: answer
      value: |
        All three found falls in bag use: 62% [2], 38% [3], and 16.5% [4]. The sizes disagree widely. Source [1] is an exemplar; its 90% is a placeholder.
