"""Markdown for a pull request, read by a CommonMark parser."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from pytest_acadeval import evaluate
from pytest_acadeval.reports.markdown import run_markdown
from tests import agents
from tests.reports.pages import with_text

_PIECES = ["`", "``", "\n", "\r", "\u2028", "|", "\\", " ", "<b>", "![i](i.png)", "# ", "@BAIT"]
_HARNESS_WORDS = {"status", "verdict", "reasons", "dimension", "rule"}


@pytest.fixture(scope="module")
def failing(three_claims):
    def solver(task):
        return agents.misquotes_first(task) if agents.number(task) == 0 else agents.doubter(task)

    return evaluate(solver, packs=[three_claims])


def parts(markdown):
    tokens = MarkdownIt("commonmark").enable("table").parse(markdown)
    return [part for token in tokens for part in (token.children or [token])]


def test_it_gives_the_verdict_then_critical_findings_failures_and_metrics(failing):
    markdown = run_markdown(failing)
    assert [line for line in markdown.splitlines() if line.startswith("#")] == [
        "## acadeval: fail (1 critical finding; 2 failed cases; 2 failed pairs)",
        "### Critical findings",
        "### Failures",
        "### Pairs whose relation broke",
        "### Dimensions",
    ]
    assert "4 pass, 2 fail, 0 error, 0 not_evaluated" in markdown
    assert "`claim_entailment`" in next(r for r in markdown.splitlines() if "not measured" in r)


@given(st.lists(st.sampled_from(_PIECES), max_size=8).map("".join))
@example("`" * 90)
@example("\\|")
def test_outside_text_stays_inside_code_spans(failing, text):
    def shape(added):
        found = parts(run_markdown(with_text(failing, added, _HARNESS_WORDS)))
        assert all(len(part.markup) < 20 for part in found)
        return [(part.type, part.content) for part in found if part.type != "code_inline"]

    assert shape(f"{text}BAIT{text}") == shape("plain")


def test_a_long_message_cannot_hide_a_waiver_nor_waivers_an_open_finding(failing):
    (finding,) = failing.critical
    waived = finding.model_copy(update={"message": "x" * 900, "waived": "known since May"})
    markdown = run_markdown(failing.model_copy(update={"critical": [waived] * 40 + [finding]}))
    rows = [line for line in markdown.splitlines() if line.startswith("- ")]
    assert "waived" not in rows[0] and rows[1].endswith("**waived:** `known since May`")
    assert "and 11 more" in rows[30]


def test_the_worst_run_fits_in_one_comment(failing):
    long = with_text(failing, "word " * 400, _HARNESS_WORDS | {"metrics"})
    many = {name: getattr(long, name) * 200 for name in ("critical", "cases", "pairs")}
    assert len(run_markdown(long.model_copy(update=many))) < 65_536
