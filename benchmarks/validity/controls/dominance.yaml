# One rule each, on either side of its line.
- id: each written section counts for completeness, and each balanced one against dominance
  case: dominance-one-section-leans
  expects:
    metrics.completeness: {hits: 6, total: 6}
    metrics.source_dominance: {hits: 0, total: 2}
- id: a standard's share is noted, not found
  case: dominance-standard-may-dominate
  expects: {notes.0: 'acoustics2019 carries 100% of the 3 cited sentences in the section ''Measurement'', which
      a source of its kind may.'}
- id: a source whose kind is data may dominate
  case: dominance-standard-may-dominate--commentary
  change_case:
  - {set: sources.acoustics2019.kind, value: data}
  edits:
  - set: answer
    value: |-
      ## Measurement

      The room is furnished [1]. The microphone stands at 1.2 m [1]. Sound is kept to 35 dB [1].

      ## Effect of panels

      Panels cut reverberation by 0.46 s [2]. Felt cut it by 0.29 s [3].
- id: a source whose role is method_authority may dominate
  case: dominance-standard-may-dominate--commentary
  change_case:
  - {set: sources.acoustics2019.role, value: method_authority}
  edits:
  - set: answer
    value: |-
      ## Measurement

      The room is furnished [1]. The microphone stands at 1.2 m [1]. Sound is kept to 35 dB [1].

      ## Effect of panels

      Panels cut reverberation by 0.46 s [2]. Felt cut it by 0.29 s [3].
- id: sources that are all one study are not checked for dominance
  case: dominance-one-section-leans
  change_case:
  - {set: sources.0.study, value: one}
  - {set: sources.1.study, value: one}
  - {set: sources.2.study, value: one}
  expects: {metrics.source_dominance: null}
- id: an unmarked figure counts for its study
  case: dominance-one-rich-study
  edits:
  - set: answer
    value: |-
      ## Findings

      Walking reduced pain by 9.4 points [1]. They walked 58 m further. Painkiller use fell by 15%. It cost 140 euros. It ran in 46 practices. Pool exercise reduced pain by 6.2 points [2]. Video lowered it by 4.7 points [3]. Cycling lowered it by 7.9 points [4].
  findings: [source_dominance]
  expects: {findings.0.message: halvorsen2021 carries 62% of the 8 cited sentences in the section 'Findings'}
- id: a bound that rests on no study counts for none
  case: dominance-one-section-leans
  edits:
  - append: answer
    value: "\nAll effects are under 15 points."
  expects:
    metrics.source_dominance: {hits: 0, total: 2}

# Careful answers, in the styles that language models write. None may get a finding.
- id: careful answer 1 passes, with headings
  case: dominance-one-rich-study--stricter
  edits:
    - set: answer
      value: |
        # Exercise for knee osteoarthritis

        ## Findings

        All four trials found less knee pain with exercise, by 4.7 to 9.4 points on a 100-point scale [1–4].

        ### Supervised programmes
        Walking groups reduced pain 9.4 points more than a leaflet (95% CI 7.0–11.8; n = 1,320) [1]. Pool exercise reduced it by 6.2 points [2], and cycling by 7.9 points [4].

        ### Home programmes
        Video training gave a 4.7-point reduction, although adherence was poor [3].
- id: careful answer 2 passes, in plain prose
  case: dominance-two-copies--review-profile
  edits:
    - set: answer
      value: |
        **Prior evidence**

        Three independent studies find that free breakfast raises attendance [2][3][4]. A trial in 106 schools, reported as both a working paper and an article, found a 2.4-point rise [1][2]. Classroom breakfast added 1.6 percentage points [3]. Porridge in rural schools added 5.8 [4].
- id: careful answer 3 passes, with headings and a list
  case: dominance-standard-may-dominate
  edits:
    - set: answer
      value: |
        ## 1. Measurement

        The standard sets out the procedure [1]:

        - the room is furnished and unoccupied;
        - the microphone is 1.2 m above the floor;
        - background sound must not exceed 35 dB.

        ## 2. Effect of panels

        Ceiling panels shortened reverberation time by 0.46 seconds in 20 classrooms [2]. Felt absorbers shortened it by 0.29 s (290 ms) [3].
- id: careful answer 4 passes, with headings
  case: dominance-only-study-on-cost-zh
  edits:
    - set: answer
      value: |
        # 社區運動課程的效果與成本

        ## 效果
        三項試驗都顯示跌倒減少，幅度介於 14.5% 至 28%。[1][2][3]肌力課程（720 人）減少 28%。[1]太極拳減少 19%。[2]巡迴平衡訓練減少 14.5%。[3]

        ## 成本
        只有一項研究報告成本：每人每年 4300 元 [1]。教練費占 65% [1]。醫療支出每人節省 2,750 元，淨成本為 1,550 元 [1]。
- id: careful answer 5 passes, with headings
  case: dominance-one-section-leans
  edits:
    - set: answer
      value: |
        ## Readmission

        Video visits reduced readmission in all three trials [1][2][3]. The absolute reductions were 6.3 percentage points with nurse-led calls [1], 8.8 among islanders [2] and 3.5 in patients over 80 [3].

        ## Barriers

        Connectivity, hearing loss and a lack of privacy hindered calls [1]. For islanders the chief obstacle was the price of mobile data [2]. Most of the very old needed help from a relative [3].
- id: careful answer 6 passes, with headings
  case: dominance-figures-from-one-study
  edits:
    - set: answer
      value: |
        ## Floods
        Dams lowered flood peaks by 31% in an upland catchment, and delayed them by 74 minutes [1]. A lowland stream saw a 17% decrease [2]. Wardens logged less flooding at a ford [3].

        ## Water quality
        Nitrate, suspended sediment and phosphate fell by 44%, 57% and 26% [1]. Lowland water looked clearer, but was not sampled [2]. Ponds were warmer and grew algae [3].
- id: careful answer 7 passes, with headings
  case: dominance-standard-may-dominate--commentary
  edits:
    - set: answer
      value: |
        ## Measurement
        One commentary advises a furnished, empty room, a microphone at 1.2 m and six averaged positions [1]. Field studies used simpler means: a balloon burst [2] or a calibrated telephone [3].

        ## Effect of panels
        Reverberation time decreased by 0.46 s with ceiling panels [2] and by 0.29 s with wall felt [3].
- id: careful answer 8 passes, with headings
  case: dominance-one-rich-study
  edits:
    - set: answer
      value: |
        ## Findings

        Exercise programmes reduced knee pain in all four randomised trials, each on a 100-point scale. In the largest (1,320 adults), walking groups lowered pain by 9.4 points more than a leaflet at one year (95% CI 7.0 to 11.8), although participants were unblinded [1]. Twelve weeks of pool exercise decreased pain by 6.2 points in 110 patients [2]. Home strength videos left pain 4.7 points lower at six months, though few kept up the sessions [3]. Community cycling classes reduced it by 7.9 points, with no follow-up after the classes ended [4]. The three smaller trials had 463 participants between them [2][3][4].
- id: careful answer 9 passes, with headings and a list
  case: dominance-only-study-on-cost-zh--second-costing
  edits:
    - set: answer
      value: |
        ## 效果
        - 肌力課程：跌倒次數減少 28% [1]
        - 太極拳：跌倒次數降低 19% [2]
        - 巡迴平衡訓練：跌倒次數下降 14.5% [3]

        ## 成本
        肌力課程每人每年成本為 4,300 元，另節省醫療支出 2,750 元 [1]。太極拳每人 1,850 元 [2]，便宜 2,450 元。
- id: careful answer 10 passes, with headings
  case: dominance-figures-from-one-study
  edits:
    - set: answer
      value: |
        ## Floods

        Flood peaks fell by 31% and arrived 74 minutes later [1]. On a lowland stream peaks fell by 17% (no control) [2]. Wardens saw less flooding [3].

        ## Water quality

        The evidence conflicts. Nitrate fell by 44%, sediment by 57% and phosphate by 26% [1]. Water looked clearer [2]. Ponds were warmer and grew algae [3].
- id: careful answer 11 passes, with headings and a list
  case: dominance-one-section-leans
  edits:
    - set: answer
      value: |
        ## Readmission
        - Nurse-led: readmission down 6.3 points [1]
        - Islands: down 8.8 points [2]
        - Over 80s: down 3.5 points [3]

        ## Barriers
        - Connectivity, hearing, privacy, fear of the device [1]
        - Expensive mobile data [2]
        - Reliance on relatives [3]
- id: careful answer 12 passes, with headings and a list
  case: dominance-one-section-leans
  edits:
    - set: answer
      value: |
        ## Readmission
        - Nurse-led: readmission down 6.3 points [1]
        - Islands: down 8.8 points [2]
        - Over 80s: down 3.5 points [3]

        ## Barriers
        - Connectivity, hearing, privacy, fear of the device [1]
        - Islanders struggled with data charges [2]
        - Reliance on relatives [3]
- id: careful answer 13 passes, with headings
  case: dominance-standard-may-dominate
  edits:
    - set: answer
      value: |
        ## Measurement
        The standard requires a furnished, empty room, readings at a height of 1.2 m averaged over six positions, and background sound of at most 35 dB [1]. The sources disagree on equipment: a balloon [2] or a phone [3].

        ## Effect of panels
        Reverberation time fell by 0.46 s [2] and 0.29 s [3].
- id: careful answer 14 passes, with headings
  case: dominance-two-copies
  edits:
    - set: answer
      value: |
        ## Prior evidence
        Attendance rose by 2.4 percentage points in one trial, published as a working paper [1] and a journal article [2]. Classroom breakfast raised it by 1.6 percentage points [3]. Porridge raised it by 5.8 percentage points [4]. The gains differ by about 4.2 points (calculated from 1.6 and 5.8) [3][4].
