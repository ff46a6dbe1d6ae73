"""The reviews here are fictional, and follow DeepReview's format; they are not its output."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytest_acadeval.auditing.run import audit
from pytest_acadeval.documents.latex import latex_prose
from tests.support import acadeval, codes

PAPER = r"""\documentclass{article}
\begin{document}
\section{Results}
Our pruning keeps \textbf{98\%} of the accuracy on every task. % two tasks, really
We tuned the threshold $\tau$ on the test set.
\end{document}"""
QUOTED = 'The paper claims "keeps 98% of the accuracy on every task" from two tasks.'
VAGUE = "The experiments are not convincing enough."


def review(weaknesses):
    return (
        "\\boxed_simreviewers{\n## Reviewer 1\n### Weaknesses\nToo vague to use at all.\n}\n"
        f"\\boxed_review{{\n## Summary:\n\nA pruning method.\n\n## Weaknesses:\n\n{weaknesses}\n\n"
        "## Rating:\n\n5.0\n\n## Decision:\n\nReject\n}"
    )


def audited(tmp_path, name, content):
    path = tmp_path / name
    path.write_text(content if isinstance(content, str) else json.dumps(content), encoding="utf-8")
    return audit(path).answers


@pytest.mark.parametrize(
    ("weaknesses", "expected"),
    [
        (QUOTED, set()),
        ("Table 2 has no error bars at all.", set()),
        ("Section 4 should add “we leave larger models to future work”.", set()),
        ('The paper says "We tuned the threshold τ on the test set".', set()),
        (VAGUE, {"unpinned_issue"}),
        ('The term "sparse core" is never defined.', {"unpinned_issue"}),
        ('The authors state that "pruning never hurts any model".', {"fabricated_quote"}),
        ("", {"incomplete_answer"}),
    ],
)
def test_a_weakness_must_point_at_the_paper(tmp_path, weaknesses, expected):
    item = {"id": "p1", "paper_context": PAPER, "pred_fast_mode": review(weaknesses)}
    [answer] = audited(tmp_path, "eval.json", [item])
    assert (answer.format, codes(answer)) == ("deepreview", expected)


@pytest.mark.parametrize("layout", ["1. {}\n2. {}", "Two points:\n- {}\n\n- {}", "{}\n\n{}"])
def test_raw_text_is_split_into_weaknesses_and_the_last_box_counts(tmp_path, layout):
    text = review("A draft of the weakness.") + "\n" + review(layout.format(QUOTED, VAGUE))
    [answer] = audited(tmp_path, "review.txt", text)
    [finding] = answer.findings
    assert answer.text[finding.artifact_span.start : finding.artifact_span.end].endswith(VAGUE)
    assert any("does not hold the paper" in note for note in answer.not_checked)


def test_every_mode_is_audited_and_an_unreadable_one_fails(tmp_path):
    item = {
        "id": 7,
        "paper_context": PAPER,
        "pred_fast_mode": "The model ran out of tokens",
        "pred_standard_mode": review(VAGUE),
        "pred_best_mode": {"output": review(QUOTED)},
    }
    assert {a.id: codes(a) for a in audited(tmp_path, "eval.json", [item])} == {
        "7:fast": {"invalid_answer"},
        "7:standard": {"unpinned_issue"},
        "7:best": set(),
    }


@pytest.mark.parametrize("raw", [review(VAGUE), None])
def test_the_parsed_form_is_read(tmp_path, raw):
    parsed = {"raw_text": raw, "meta_review": {"content": f"## Weaknesses:\n{VAGUE}"}}
    [answer] = audited(tmp_path, "parsed.json", parsed)
    assert codes(answer) == {"unpinned_issue"}


def test_a_field_of_the_wrong_type_is_bad_input(tmp_path):
    (tmp_path / "eval.json").write_text('[{"pred_fast_mode": ["a"]}]', encoding="utf-8")
    outcome = acadeval("audit", tmp_path / "eval.json")
    assert outcome.code == 2
    assert "item 1: pred_fast_mode" in outcome.err


@given(st.text("abc 12.,", min_size=1).filter(str.strip), st.sampled_from(["emph", "textbf"]))
def test_styling_and_comments_leave_the_words_of_latex_alone(words, style):
    source = f"\\title{{x}}\\begin{{document}}\\{style}{{{words}}}% note\n\\end{{document}}"
    assert latex_prose(source) == words.strip()
