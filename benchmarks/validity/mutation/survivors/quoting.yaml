families/claims/scorer.py:
  "_judged: reverse given.verdict != 'supported'": &judge >-
    tested: only with a judge;
    tests/families/test_claims.py::test_a_judge_that_disagrees_is_recorded_but_fails_nothing
  "_judged: drop the not of not grounding.places": *judge
  "_score_claim: skip if (judged := _judged(view, given, grounding))": *judge
  "_score_claim: reverse judged == 'supported'": *judge
scoring/artifact.py:
  "score_artifact: skip if (step := broken_step(view.trace, outcome.task_id)) is not None": >-
    tested: only by tampering with a stored trace;
    tests/plugin/test_broken_runs.py::test_an_artifact_changed_after_it_was_stored_is_an_error
