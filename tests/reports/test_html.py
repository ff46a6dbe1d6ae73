"""What the page of a run shows."""

import contextlib
import itertools
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytest_acadeval import ToolError, Unsupported, evaluate
from pytest_acadeval.contract.metrics import DIMENSIONS
from pytest_acadeval.packs.loading import load_pack
from pytest_acadeval.reports.html.edits import text_edit, twin_edits
from pytest_acadeval.starter import solve
from pytest_acadeval.store.runs import load_run
from tests import agents
from tests.projects import rewrite
from tests.reports.pages import Page, case, killed_at_the_end, report
from tests.support import PACKS, acadeval


@pytest.fixture
def page_of(three_claims, tmp_path):
    def run_and_report(solver, **options):
        evaluate(solver, **{"packs": [three_claims], "out": tmp_path / "run", **options})
        return Page(report(tmp_path / "run"))

    return run_and_report


def test_the_chart_draws_each_share_with_its_interval_and_nothing_unmeasured(passing_run, tmp_path):
    page = Page(report(passing_run, "--out", tmp_path / "r.html"))
    assert page.text("h1") == "pass every case passes"
    counts = ["6 pass", "0 fail", "0 error", "0 not evaluated", "3 of 3 pairs pass"]
    assert page.texts("#counts li") == counts
    assert page.texts("#dimensions h3") == list(DIMENSIONS)
    metrics = {estimate.name: estimate for estimate in load_run(passing_run).metrics}
    row = page.tree.css_first("[data-metric=case_pass_rate]")
    assert row.css_first("circle").attributes["cx"] == "100.0%"
    assert row.css_first(".interval").attributes["x1"] == f"{metrics['case_pass_rate'].low:.1%}"
    drawn = {node.attributes["data-metric"] for node in page.tree.css("[data-metric]")}
    assert drawn == {name for name, estimate in metrics.items() if estimate.value is not None}
    assert "claim_entailment" in page.text(".unmeasured")
    assert not page.texts("[data-metric=wall_time_s] svg")


def test_a_claim_has_its_span_in_context_and_a_twin_its_edit(passing_run, tmp_path):
    page = Page(report(passing_run, "--out", tmp_path / "r.html"))
    claim = f"{case('row-1')} .claim"
    assert page.texts(f"{claim} p")[0] == "Sample 1 is stable in light."
    assert page.text(f"{claim} mark") == "Sample 1 is not stable in light"
    assert page.text(f"{claim} blockquote").startswith("We stored the samples for a year. Sample")
    assert '"verdict": "contradicted"' in page.text(f"{case('row-1')} .answer")
    assert page.texts(".pair > p")[0].startswith("pass Pair with row-0--no-evidence")
    assert "Sample 0 is stable in light." in page.texts(".edit del")[0]
    assert "The bell tower of Velmora" in page.text(".edit ins")
    assert "acadeval-canary" not in page.tree.html and not page.texts(".stale")


def test_a_changed_source_or_artifact_is_marked_and_not_shown_as_evidence(passing_run, tmp_path):
    run = shutil.copytree(passing_run, tmp_path / "run")
    first, *_, last = load_run(run).cases
    killed_at_the_end(run)
    rewrite(run / "cases" / f"{first.case_sha256}.json", "Sample 0 is stable in light. O", "No. O")
    (run / "artifacts" / first.artifact_sha256 / "answer.txt").write_bytes(b"forged")
    (run / "cases" / f"{last.case_sha256}.json").unlink()
    page = Page(report(run))
    assert "no longer resolves" in page.text(f"{case(first.id)} .stale")
    assert not page.texts(f"{case(first.id)} mark") and page.texts(f"{case('row-1')} mark")
    assert "does not match its hash" in page.text(case(first.id))
    assert "forged" not in page.tree.html
    assert "does not hold this case" in page.text(case(last.id))


def test_critical_findings_come_first_even_when_waived(page_of, passing_run, tmp_path):
    page = page_of(agents.misquotes_first)
    assert page.tree.css_first("header + *").id == "critical"
    waiver = ("--waive", "row-0:fabricated_quote", "fixed in the next model")
    assert acadeval("baseline", tmp_path / "run", tmp_path / "b.json", *waiver).code == 0
    page = Page(report(tmp_path / "run", "--baseline", tmp_path / "b.json"))
    assert page.text("h1") == "pass no worse than the baseline"
    assert "row-0 fabricated_quote" in page.text("header + #critical")
    assert "waived fixed in the next model" in page.text("#critical")
    assert "allowed by the baseline" in page.text(case("row-0"))
    better = Page(report(passing_run, "--baseline", tmp_path / "b.json", "--out", tmp_path / "r"))
    assert "row-0 failed in the baseline, and now passes" in better.text("#changes .green")


def test_a_regression_is_listed_and_drawn(page_of, passing_run, tmp_path):
    acadeval("baseline", passing_run, tmp_path / "b.json")
    page = page_of(agents.misses_first, baseline=tmp_path / "b.json")
    assert "row-0 passed in the baseline, and now fails" in page.text("#changes .red")
    assert page.texts("#changes a") == ["row-0"]
    marks = page.tree.css_first("[data-metric=verdict_accuracy]")
    assert marks.css_first(".before").attributes["x1"] == "100.0%"
    assert marks.css_first("circle").attributes["cx"] == "83.3%"
    assert "insensitive_to_edit" in page.text(".pair")


def test_every_attempt_is_shown(page_of):
    calls = itertools.count()

    def flaky(task):
        task.report_usage(tokens=100, cost_usd=0.5)
        return agents.doubter(task) if next(calls) == 1 else agents.careful(task)

    page = page_of(flaky, cases=["row-0"], repeat=3)
    attempts = f"{case('row-0')} .attempt"
    assert page.texts(f"{attempts} > summary") == [
        "Attempt 1 pass",
        "Attempt 2 fail",
        "Attempt 3 pass",
    ]
    assert "wrong_verdict" in page.text(f"{attempts}[open]")
    assert "as attempt 1" in page.texts(attempts)[2]
    assert "By attempt: pass, fail, pass" in page.text(".pair")
    assert "3.0000, self-reported by 6 of 6 solves" in page.text("#environment")


def test_missing_results_give_their_reasons(page_of):
    def picky(task):
        if agents.number(task) == 0:
            raise Unsupported("no optics here")
        return agents.careful(task)

    page = page_of(picky)
    assert page.text("h1").startswith("incomplete")
    assert "not evaluated 2 cases" in page.text("#missing")
    assert "no optics here" in page.text("#missing")
    assert page.texts("#missing a") == ["row-0", "row-0--no-evidence"]
    assert "Tokensnot reported" in page.text("#environment")


def test_the_step_that_a_finding_names_is_marked(page_of, tmp_path):
    page = page_of(solve, packs=[PACKS / "literature"], cases=["literature-cited-only"])
    base = load_run(tmp_path / "run").cases[0]
    finding = next(f for f in base.findings if f.trace_step is not None)
    step = f"step.{base.id}.1.{finding.trace_step}"
    assert finding.code in page.text(f'.named[id="{step}"]')
    assert page.texts(f'.finding a[href="#{step}"]')


def test_huge_answers_and_traces_are_cut_and_say_so(page_of):
    def wordy(task):
        for _ in range(70):
            with contextlib.suppress(ToolError):
                task.host.call("shout", {"text": "b" * 3000})
        return "a" * 100_000

    page = page_of(wordy, cases=["row-0"])
    assert "[80,000 more characters not shown]" in page.text(f"{case('row-0')} .answer")
    assert "[11 more steps not shown]" in page.text(case("row-0"))
    assert "more characters not shown" in page.text(".trace")
    assert len(page.tree.html) < 300_000


@pytest.mark.parametrize("family", ["claims", "tool-outage", "workflow"])
def test_every_twins_edit_is_recovered(family):
    for group in load_pack(PACKS / family).groups:
        for twin in group.twins:
            edits = twin_edits(group.base, twin)
            assert edits and all(edit.old != edit.new for edit in edits), twin.id


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("It fell by 4.6 mmHg.", "It fell by 4.1 mmHg.", ("4.6", "4.1")),
        ("It was effective.", "It was ineffective.", ("effective", "ineffective")),
        ("課程並未改善密度", "課程顯著改善密度", ("並未", "顯著")),
    ],
)
def test_an_edit_covers_whole_words_and_no_more(old, new, expected):
    edit = text_edit("", old, new)
    assert (edit.old, edit.new) == expected


@given(*[st.text("ab 1.密", max_size=12)] * 2)
def test_an_edit_gives_back_both_texts(old, new):
    edit = text_edit("", old, new)
    assert edit.before + edit.old + edit.after == old
    assert edit.before + edit.new + edit.after == new
