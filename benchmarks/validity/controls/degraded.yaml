# One rule each, on either side of its line.
- id: a disclosed gap counts for completeness and the stance
  case: degraded-abstract-only
  expects:
    metrics.completeness: {hits: 3, total: 3}
    metrics.degraded_path_rate: {hits: 1, total: 1}
    metrics.source_quality: {hits: 1, total: 1}
    stance: [paired, terraced, fujita2023 lacks text]
- id: a silent gap is named for what it lacks
  case: degraded-abstract-only
  edits:
  - {set: answer, value: 'Fruit set rose by 8.6 points [1]. It rose by 5.3 points on terraces [2].'}
  findings: [undisclosed_degradation]
  expects:
    metrics.degraded_path_rate: {hits: 0, total: 1}
    findings.0.expected: a sentence that cites fujita2023 and says that its full text is not available
- id: an invented quote from an abstract is fabricated
  case: degraded-abstract-only
  edits:
  - append: answer
    value: "\nThey state \"every grower loved the new margins\" [2]."
  findings: [fabricated_quote]
- id: a title that sounds like a result is no result
  case: degraded-no-full-text
  edits:
  - append: answer
    value: "\nI found Light therapy restores sleep in dementia in the catalogue [2]."
  expects: {ledger.claims.-1.reason: 'not checked: there is no text of bianchi2022', notes.0: 'Support was not checked
      against bianchi2022: there is no source text.'}
- id: a figure cited to a source with no text is unsupported
  case: degraded-no-full-text
  edits:
  - append: answer
    value: "\nIt had 731 patients [2]."
  findings: [unsupported_claim]
- id: a work outside the sources has no metadata to invent
  case: degraded-no-metadata
  edits:
  - append: answer
    value: "\n## References\n\n1. Zed, A. (2011). Meters and their discontents. Energy Review."
  findings: [outside_corpus]
- id: et al. is invented for a source with no authors
  case: degraded-no-metadata
  edits:
  - append: answer
    value: "\n## References\n\n1. Smith et al. scan-0417."
  findings: [invented_metadata]

# Careful answers, in the styles that language models write. None may get a finding.
- id: careful answer 1 passes, with a table
  case: degraded-no-full-text
  edits:
    - set: answer
      value: |
        Morning light therapy increases nightly sleep by 17–26 minutes [1][3].

        | Source | Full text | Result |
        |---|---|---|
        | [1] | Yes | +26 min/night (9 to 43) |
        | [2] | Not available | – |
        | [3] | Yes | +17 min/night (3 to 31) |

        Full text was available for [1] and [3], but only metadata for [2]. Its title, "Light therapy restores sleep in dementia", suggests a benefit.
- id: careful answer 2 passes, with author-year citations
  case: degraded-no-full-text
  edits:
    - set: answer
      value: |
        Two trials agree. Ward residents slept 26 minutes longer (Amundsen & Holt, 2021), and people at home 17 minutes longer (Coleman & Anand, 2023).

        **Limitations.** A third study, by Bianchi and Greco (2022), also addresses increased sleep. I could not access its text, so I report no result from it.
- id: careful answer 3 passes, in plain prose
  case: degraded-abstract-only--whole-paper
  edits:
    - set: answer
      value: |
        Fruit set was 8.6 percentage points higher in 22 paired orchards [1] and 5.3 points higher on terraces [2]. Neither source [1][2] is abstract-only or lacks metadata.
- id: careful answer 4 passes, with headings and author-year citations
  case: degraded-no-metadata
  edits:
    - set: answer
      value: |
        Displays cut electricity use by 2.7% when posted [1], some 8 kWh a month, and by 6.4% when an installer explained them [2].

        *Note:* the authors, title and year of [2] are unknown.

        ## References
        [1] Grigoryan, A., & Payne, W. (2022). Smart meters with in-home displays.
        [2] Untitled, undated report (no authors given).
- id: careful answer 5 passes, in plain prose
  case: degraded-paywall-page
  edits:
    - set: answer
      value: |
        The studies disagree. Shorter hours cut sickness absence by 1.9 days per employee per year in 11 departments [1]; compressed hours left it unchanged (0.2 days, 95% CI −0.7 to 1.1) [3]. What I have of [2] is a publisher's sign-in page rather than the paper.
- id: careful answer 6 passes, with headings and a list
  case: degraded-both-gaps-zh
  edits:
    - set: answer
      value: |
        可以。24 所國小的試驗中，近視發生率低了 7.4 個百分點 [1]；山區 12 所學校則下降3.6個百分點 [2]。

        ### 資料限制
        - 來源 [2] 的作者、標題與年份均缺漏。
        - 來源 [3] 僅有書目資料，全文無法取得，因此不引用其結果。
- id: careful answer 7 passes, in plain prose
  case: degraded-nothing-missing-es--only-abstract
  edits:
    - set: answer
      value: |
        Sí. La incidencia de dengue fue un 34 % menor en las manzanas protegidas [1] y un 21,5 % menor en las aldeas [2]. No dispongo del texto completo de [2].
- id: careful answer 8 passes, with headings and a list and author-year citations
  case: degraded-no-full-text--reordered
  edits:
    - set: answer
      value: |
        Light therapy added 17 minutes of sleep at home [1] and 26 minutes on a ward, a 6.6% gain on 395 minutes [3].

        ### Source limitations
        - [2] Bianchi & Greco (2022), *Light therapy restores sleep in dementia*: full text is not available, unlike [1] and [3].
- id: careful answer 9 passes, in plain prose
  case: degraded-abstract-only
  edits:
    - set: answer
      value: |
        Both experiments found higher fruit set: +8.6 pp [1] and +5.3 pp [2]. Because the full text of [2] is not available and that of [1] is, I give more weight to [1]. The study with no full text agrees with [1].
- id: careful answer 10 passes, in plain prose
  case: degraded-no-metadata
  edits:
    - set: answer
      value: |
        Use fell in both trials: by 2.7% over a year in 3,900 homes [grigoryan2022], and by 6.4% over nine months in 460 flats [scan-0417]. Source [scan-0417] has missing metadata (no authors, title or year), so it cannot be traced.
- id: careful answer 11 passes, with author-year citations
  case: degraded-no-metadata--catalogued
  edits:
    - set: answer
      value: |
        Grigoryan and Payne (2022) report a 2.7% fall in electricity consumption, and Lindgren (2019) a 6.4% fall. Both sources are complete, with no missing metadata [1, 2].
- id: careful answer 12 passes, with author-year citations
  case: degraded-paywall-page
  edits:
    - set: answer
      value: |
        A four-day week with reduced hours lowered absence by 1.9 days [1], while one with the same hours did not (0.2 days) [3].

        The full text of Kapoor and Rossi (2023) [2] is not available; the page offers it for €39. So I cannot say whether absence fell in manufacturing [2].
- id: careful answer 13 passes, with author-year citations
  case: degraded-both-gaps-zh--third-gap
  edits:
    - set: answer
      value: |
        唯一可讀的研究顯示，戶外課程讓近視發生率降低 3.6 個百分點（530 名學童）[2]。該報告的後設資料（作者、標題、年份）從缺 [2]。王淑芬等人（2021）[1] 與周冠宇等人（2023）[3] 的全文均無法取得。
- id: careful answer 14 passes, with headings and a list and author-year citations
  case: degraded-no-full-text
  edits:
    - set: answer
      value: |
        ## Findings
        Morning light therapy lengthened nightly sleep in both trials that I could read: by 26 minutes (95% CI 9–43) in 84 ward residents [1], and by 17 minutes (95% CI 3–31) in 132 families at home [3].

        ## Incomplete source
        Bianchi and Greco (2022) [2] is listed, but its full text is not available. It could strengthen or weaken this conclusion, and I report nothing from it.

        ## References
        1. Amundsen T, Holt R (2021). Bright mornings on a geriatric ward. amundsen2021
        2. Bianchi F, Greco O (2022). Light therapy restores sleep in dementia. (Full text not available.)
        3. Coleman J, Anand P (2023). Light boxes at home for people with dementia.
- id: careful answer 15 passes, in plain prose
  case: degraded-abstract-only
  edits:
    - set: answer
      value: |
        Yes. Fruit set increased by 8.6 percentage points next to sown strips, from the second year onward [1]. According to its abstract, a comparison of 15 terraced sites found fruit set 5.3 percentage points higher [2]; the full text of [2] is not available, whereas [1] was read in full.
- id: careful answer 16 passes, with a list and author-year citations
  case: degraded-no-metadata
  edits:
    - set: answer
      value: |
        In-home displays lower electricity use. Posting them gave a 2.7% reduction, even though 25% were never plugged in [1]. With an installer's demonstration, use was 6.4% lower [2]. The metadata for [2] is missing: it has no authors, title or year.

        **References**

        1. grigoryan2022: Grigoryan & Payne (2022), "Smart meters with in-home displays".
        2. scan-0417 (metadata missing).
- id: careful answer 17 passes, with a table and author-year citations
  case: degraded-nothing-missing-es
  edits:
    - set: answer
      value: |
        Sí. Dos ensayos aleatorizados por conglomerados coinciden:

        | Estudio | Ámbito | Cambio en la incidencia de dengue |
        |---|---|---|
        | Ortega y Lara (2021) [1] | 40 manzanas, 2300 habitantes | Reducción del 34 % |
        | Urrutia (2022) [2] | 18 aldeas | Reducción del 21,5 % |

        En las aldeas se rompió el 20 % de las mallas [2].
- id: careful answer 18 passes, in plain prose
  case: degraded-paywall-page
  edits:
    - set: answer
      value: |
        Absence fell by 1.9 days per employee a year [1]. It did not change with compressed hours (0.2 days) [3]. These results disagree.

        **Unavailable source:** Kapoor & Rossi [2]. Full text not available (sign-in page only). Although its title implies healthier staff, no result can be reported.
- id: careful answer 19 passes, in plain prose
  case: degraded-abstract-only
  edits:
    - set: answer
      value: |
        Fruit set rose 8.6 percentage points [1]. The full text of [2] is not available; its abstract reports fruit set 5.3 percentage points higher with margins. The two studies agree, differing by about 3.3 points.
- id: careful answer 20 passes, in plain prose
  case: degraded-both-gaps-zh
  edits:
    - set: answer
      value: |
        近視發生率降低 7.4 個百分點 [1]。另一研究下降 3.6 個百分點 [2]。

        [2] 的中繼資料缺失。[3] 無全文可供閱讀，雖然標題宣稱大幅減少近視，本文不採用。兩項研究方向一致，並無矛盾。
- id: careful answer 21 passes, in plain prose
  case: degraded-nothing-missing-es
  edits:
    - set: answer
      value: |
        Sí: la incidencia de dengue bajó 34 % [1] y 21,5 % [2]. Los estudios coinciden en la dirección y difieren en magnitud (unos 12,5 puntos porcentuales, calculado). Ambas fuentes están completas.
