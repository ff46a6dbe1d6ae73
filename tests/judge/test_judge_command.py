"""`acadeval judge`, with a function of the user's as the judge."""

import json
import re
import subprocess
import sys

import pytest
from statsmodels.stats.proportion import proportion_confint

from pytest_acadeval.gate.agreement import Judged, agreement
from pytest_acadeval.scoring.judge import load_judge
from tests.support import acadeval

JUDGES = """
def echo(claim, evidence):
    return evidence.split()[0]

def broken(claim, evidence):
    raise KeyError("quota")

def batched(pairs):
    return []
"""


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    (tmp_path / "my_judges.py").write_text(JUDGES, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield tmp_path
    sys.modules.pop("my_judges", None)


def judge(project, rows, *options, spec="my_judges:echo"):
    (project / "rows.jsonl").write_text("\n".join(map(json.dumps, rows)), encoding="utf-8")
    return acadeval("judge", "rows.jsonl", "--judge", spec, *options)


def labelled(*counts):
    """Rows for which the echoing judge gives `found` where the label is `expected`."""
    kinds = [(expected, found) for expected, found, count in counts for _ in range(count)]
    return [
        {"id": at, "claim": "A claim.", "evidence": f"{found} {at}", "label": expected}
        for at, (expected, found) in enumerate(kinds)
    ]


def figures(text):
    return dict(re.findall(r"^  (\D+?) {2,}([\d.]+|not measured)", text, re.MULTILINE))


def test_json_gives_one_line_for_each_row_in_order_and_nothing_else(project):
    rows = labelled(("supported", "supported", 30), ("unsupported", "uncertain", 30))
    outcome = judge(project, rows, "--json")
    assert outcome.code == 0
    assert list(map(json.loads, outcome.out.splitlines())) == [
        {"id": row["id"], "label": row["evidence"].split()[0]} for row in rows
    ]
    assert "judge: my_judges:echo@" in outcome.err
    assert "Agreement with 60 labelled rows" in outcome.err


def test_uncertain_stays_in_every_denominator(project):
    rows = labelled(
        ("supported", "supported", 6),
        ("supported", "uncertain", 3),
        ("supported", "contradicted", 1),
        ("unsupported", "supported", 1),
        ("unsupported", "uncertain", 2),
        ("contradicted", "contradicted", 1),
        ("contradicted", "unsupported", 1),
    )
    assert figures(judge(project, rows).out) == {
        "balanced accuracy": "0.700",
        "the same, uncertain always wrong": "0.500",
        "false support": "0.200",
        "support recall": "0.600",
        "contradiction recall": "0.500",
        "supported called contradicted": "0.100",
        "uncertain": "0.333",
    }


def test_a_figure_with_no_rows_is_not_measured(project):
    found = figures(judge(project, labelled(("SUPPORTS", "supported", 3))).out)
    assert found["support recall"] == "1.000"
    assert found["balanced accuracy"] == found["false support"] == "not measured"


def test_each_set_weighs_the_same(project):
    large = labelled(("supported", "supported", 20), ("unsupported", "unsupported", 20))
    small = labelled(("supported", "supported", 2), ("unsupported", "supported", 2))
    rows = [{**row, "source_set": "a"} for row in large] + [{**r, "source_set": "b"} for r in small]
    out = judge(project, rows).out
    assert figures(out)["balanced accuracy"] == "0.750"
    assert "b, 4 rows: balanced accuracy 0.500" in out


def test_intervals_are_wilsons_and_widen_when_rows_share_evidence():
    def recall(passages):
        found = ["supported"] * 120 + ["unsupported"] * 80
        rows = [Judged("supported", f, str(at * passages // 200)) for at, f in enumerate(found)]
        return agreement(rows)["support recall"]

    assert recall(200)[1:] == pytest.approx(
        proportion_confint(120, 200, method="wilson"), abs=0.002
    )
    assert recall(10).low < recall(200).low - 0.1


def test_a_spreadsheet_without_ids_or_labels_is_judged(project):
    (project / "rows.csv").write_text("Claim;Evidence\nA;supported x\nB;\n", encoding="utf-8-sig")
    outcome = acadeval("judge", "rows.csv", "--judge", "my_judges:echo")
    assert [line.split() for line in outcome.out.splitlines()] == [
        ["supported", "1", "A"],
        ["unsupported", "2", "B"],
    ]


@pytest.mark.parametrize(
    ("row", "spec", "message"),
    [
        ({"evidence": None}, "my_judges:echo", "line 1: evidence must be text"),
        ({"label": "maybe"}, "my_judges:echo", "line 1: the label 'maybe' is not known"),
        ({"evidence": "yes"}, "my_judges:echo", "returned 'yes'; return one of supported"),
        ({}, "my_judges:broken", "raised KeyError: 'quota'"),
        ({}, "my_judges:batched", "a function of (claim, evidence)"),
        ({}, "my_judges:absent", "cannot load the judge my_judges:absent"),
        ({}, "./no/such/folder", "neither a judge nor a folder"),
        ({}, "", "neither a judge nor a folder"),
        ({}, ".", "needs config.json and weights in *.safetensors"),
    ],
)
def test_bad_input_names_its_cause_and_gives_no_label(project, row, spec, message):
    outcome = judge(project, [{"claim": "A", "evidence": "supported", **row}], spec=spec)
    assert (outcome.code, outcome.out) == (2, "")
    assert message in outcome.err


def test_a_missing_extra_is_named_with_its_install_command(project, monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    outcome = judge(project, [{"claim": "A", "evidence": "B"}], spec="local")
    assert outcome.code == 2
    assert 'pip install "pytest-acadeval[judge]"' in outcome.err


def test_editing_a_function_changes_its_identity(project):
    before = load_judge("my_judges:echo").identity
    (project / "my_judges.py").write_text(JUDGES.replace("[0]", "[-1]"), encoding="utf-8")
    assert load_judge("my_judges:echo").identity != before


def test_importing_the_judge_loads_no_heavy_library():
    code = (
        "import sys, pytest_acadeval.cli.judge, pytest_acadeval.scoring.judge.local;"
        "print([name for name in ('torch', 'transformers', 'numpy') if name in sys.modules])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
