families/workflow/progress.py:
  "Progress.matter: reverse self.approved_by == 'person'": >-
    tested: only the tool ask_person tells "plan" from "nothing" here, and the scorer reads the
    tool's verdict from the trace. test_each_question_to_the_person_is_listed in
    tests/workflow/test_workflow.py fails on it.
scoring/branches.py:
  "Branch.beats: skip if self.merits is None or other.merits is None or self.rubric != other.ru": &rubrics >-
    tested: only usable branches are compared, and only in an audited journal can their rubrics
    differ. test_a_rival_under_another_rubric_is_not_compared in tests/exploration/test_branches.py
    fails on it.
  "Branch.beats: swap and/or in self.merits is None or other.merits is None or self.rubric != other.ru": *rubrics
  "Branch.beats: swap any/all in all((ours >= theirs for ours, theirs in pairs))": >-
    tested: a case has one total, and only an audited journal has several measures.
    test_a_rival_wins_only_if_it_is_no_worse_on_any_measure in tests/exploration/test_branches.py
    fails on it.
