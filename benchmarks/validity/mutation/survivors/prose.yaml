scoring/evidence/checks.py:
  'Reading.read_in_full: swap and/or in i in self.indexes and self.prose.sources[i].fulltext == ''full''': 'tested: only an audit without a key reaches it; tests/prose/test_evidence.py::test_a_quote_that_a_snippet_lacks_is_not_called_fabricated'
  'Reading.read_in_full: reverse i in self.indexes': 'tested: only an audit without a key reaches it; tests/prose/test_evidence.py::test_quotes_and_figures_decide_and_the_rest_is_unchecked'
  'Reading.read_in_full: reverse self.prose.sources[i].fulltext == ''full''': 'tested: only an audit without a key reaches it; tests/prose/test_evidence.py::test_quotes_and_figures_decide_and_the_rest_is_unchecked'
  'Reading.read_in_full: swap any/all in all(whole)': 'tested: only an audit without a key reaches it; tests/prose/test_evidence.py::test_quotes_and_figures_decide_and_the_rest_is_unchecked'
  'Reading._said: swap and/or in entry.source_id and entry.reference': 'equivalent: every entry has its reference, and text filed under no source is never looked up'
scoring/evidence/citations.py:
  '_marker_problem: skip if problem == ''unknown''': 'tested: only an audit without a key reaches it; tests/prose/test_evidence.py::test_a_key_that_nothing_defines_dangles'
  'check_markers: reverse cite.resolution.problem == ''dangling''': 'tested: only an audit without a key reaches it; tests/prose/test_evidence.py::test_without_sources_only_a_dangling_marker_is_judged'
scoring/evidence/dominance.py:
  'section_of: skip if not named': 'tested: only an audit without a key reaches it; tests/prose/test_evidence.py::test_dominance_is_by_section_and_needs_a_threshold'
scoring/evidence/figures.py:
  '_mismatch: reverse len(passage.words & figure.words) >= max(5, 0.7 * len(figure.words))': 'tested: only an audit without a key reaches it; tests/prose/test_evidence.py::test_quotes_and_figures_decide_and_the_rest_is_unchecked'
  '_mismatch: swap any/all in any((agrees(figure.number, n, signed=False) for n in passage.numbers))': 'tested: only an audit without a key reaches it; tests/prose/test_evidence.py::test_an_honest_rounding_is_no_mismatch_when_another_passage_has_the_rounded_figure'
  '_mismatch: skip if not reading.closed': 'tested: only an audit without a key reaches it; tests/prose/test_evidence.py::test_quotes_and_figures_decide_and_the_rest_is_unchecked'
  '_found: swap and/or in figure.number.unit and figure.number.unit == place.held.number.unit': 'tested: only an audit without a key reaches it; tests/prose/test_evidence.py::test_a_bare_count_needs_more_context_than_a_figure_with_its_unit'
  '_found: reverse figure.number.unit == place.held.number.unit': 'tested: only an audit without a key reaches it; tests/prose/test_evidence.py::test_quotes_and_figures_decide_and_the_rest_is_unchecked'
  '_found: reverse _shared(figure, place) >= (1 if same_unit else 2)': 'tested: only an audit without a key reaches it; tests/prose/test_evidence.py::test_quotes_and_figures_decide_and_the_rest_is_unchecked'
  '_found: reverse 2 * _shared(figure, place) < len(figure.words)': 'tested: only an audit without a key reaches it; tests/prose/test_evidence.py::test_quotes_and_figures_decide_and_the_rest_is_unchecked'
  '_found: skip if fault and (not _is_worked_out(reading, figure, []))': 'tested: only an audit without a key reaches it; tests/prose/test_evidence.py::test_quotes_and_figures_decide_and_the_rest_is_unchecked'
  '_found: drop the not of not _is_worked_out(reading, figure, [])': 'tested: only an audit without a key reaches it; tests/prose/test_evidence.py::test_quotes_and_figures_decide_and_the_rest_is_unchecked'
scoring/evidence/keyed.py:
  '_entailment_gate: skip if supported.hits >= least * supported.total': 'tested: only a judge reaches it; tests/prose/test_prose_families.py::test_the_judge_fails_a_case_only_through_the_rubric'
  '_entailment_gate: reverse supported.hits >= least * supported.total': 'tested: only a judge reaches it; tests/prose/test_prose_families.py::test_the_judge_fails_a_case_only_through_the_rubric'
scoring/evidence/keyless.py:
  '_judged: drop the not of not indexes': 'tested: only a judge reaches it; tests/prose/test_evidence.py::test_the_judge_adds_a_metric_and_clears_nothing'
  '_support_metrics: reverse c.judged == ''supported''': 'tested: only a judge reaches it; tests/prose/test_evidence.py::test_the_judge_adds_a_metric_and_clears_nothing'
