"""acadeval pack import-claims"""

import json

import pytest

from pytest_acadeval import evaluate, starter
from pytest_acadeval.packs.loading import load_pack
from tests.support import acadeval, shared_data


def imported(tmp_path, text, name="rows.csv"):
    (tmp_path / name).write_text(text, encoding="utf-8-sig")
    return acadeval("pack", "import-claims", tmp_path / name, tmp_path / "pack")


def test_every_row_of_a_spreadsheet_is_imported_and_no_truth_is_invented(tmp_path):
    rows = (
        "Our claims;;;\nID;Claim;Evidence;Label\n"
        "a/1;茶可降血壓。;試驗顯示茶可降血壓。其餘不變。;SUPPORTS\n"
        "A/1;No: it is 1.10;no, it is 2.5 # of them;Refutes\n"
        ";Tea cures colds.;;Not enough info\n"
    )
    assert imported(tmp_path, rows).code == 0
    groups = {group.base.id: group for group in load_pack(tmp_path / "pack").groups}
    keys = {name: group.base.key["claims"][0] for name, group in groups.items()}
    assert keys == {
        "a-1": {"id": "c1", "verdict": "supported"},
        "A-1-2": {"id": "c1", "verdict": "contradicted"},
        "claim-0003": {"id": "c1", "verdict": "unsupported"},
    }
    assert groups["A-1-2"].base.task["claims"][0]["text"] == "No: it is 1.10"
    assert [len(groups[name].twins[0].sources) for name in keys] == [0, 0, 1]
    assert acadeval("pack", "check", tmp_path / "pack").code == 0


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ({"claim": "A.", "evidence": "B.", "label": "maybe"}, "the label 'maybe' is unknown"),
        ({"claim": "A.", "label": "uncertain"}, "the label 'uncertain' is unknown"),
        ({"claim": "A.", "label": "supported"}, "`evidence` is missing"),
        ({"claim": {"text": "A."}, "evidence": "B.", "label": "supported"}, "`claim` must be text"),
    ],
)
def test_a_bad_row_is_named_by_line_and_nothing_is_written(tmp_path, row, message):
    good = json.dumps({"claim": "A.", "evidence": "A.", "label": "supported"})
    refused = imported(tmp_path, f"{good}\n\n{json.dumps(row)}\n", "rows.jsonl")
    assert refused.code == 2
    assert f"rows.jsonl, line 3: {message}" in refused.err
    assert [path.name for path in tmp_path.iterdir()] == ["rows.jsonl"]


def test_an_existing_pack_is_not_overwritten(pack):
    refused = acadeval("pack", "import-claims", pack.with_suffix(".jsonl"), pack)
    assert (refused.code, "already exists" in refused.err) == (2, True)


def test_colour_codes_and_padding_from_an_export_are_not_part_of_a_claim(tmp_path):
    row = {"claim": "\x1b[32mTea helps.\x1b[0m\0", "evidence": "Tea helps.", "label": "supported"}
    imported(tmp_path, json.dumps(row), "rows.jsonl")
    assert load_pack(tmp_path / "pack").groups[0].base.task["claims"][0]["text"] == "Tea helps."


@pytest.mark.slow
def test_the_starter_is_scored_on_300_real_claims_and_every_quote_resolves(tmp_path):
    acadeval("pack", "import-claims", shared_data("entailment/scifact.jsonl"), tmp_path / "pack")
    run = evaluate(starter.solve, packs=[tmp_path / "pack"])
    assert (run.planned, run.complete, run.verdict) == (600, True, "fail")
    assert {finding.code for case in run.cases for finding in case.findings} == {"wrong_verdict"}
