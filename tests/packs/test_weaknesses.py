"""Attempts to slip a weak case past `acadeval pack check`."""

import json

import pytest
import yaml

from pytest_acadeval.packs.loading import load_pack
from pytest_acadeval.running.extensions import Extensions
from pytest_acadeval.running.pack_check import case_problems
from pytest_acadeval.running.weaknesses.duplicates import near_duplicates
from tests.support import acadeval, shared_data

FAMILIES = Extensions.installed().families


def add_copy(pack, case, *swaps):
    text = json.dumps({**case, "id": "second-case"})
    for old, new in swaps:
        text = text.replace(old, new)
    (pack / "cases/second-case.yaml").write_text(text, "utf-8")


@pytest.fixture
def check(tmp_path):
    """What is said of the template once `spoil` has changed it."""

    def run(spoil):
        pack = tmp_path / "pack"
        acadeval("pack", "new", pack)
        path = pack / "cases/first-case.yaml"
        case = yaml.safe_load(path.read_bytes())
        case["sources"] = [
            {"id": "ames2024", "text": (pack / "sources/ames2024.md").read_text("utf-8")}
        ]
        spoil(case, pack)
        path.write_text(json.dumps(case), "utf-8")
        frozen = acadeval("pack", "freeze", pack)
        assert frozen.code == 0, frozen.err
        checked = acadeval("pack", "check", pack)
        assert checked.code == 1
        return checked.out

    return run


def renamed_subjects(case, pack):
    add_copy(
        pack, case, ("Shade cloth", "Straw mulch"), ("bolting", "wilting"), ("ames2024", "lee")
    )


def reordered_and_padded(case, pack):
    padding = {"id": "bell", "text": "The tower keeps a log of every peal and of each ringer."}
    task = {"claims": case["task"]["claims"][::-1]}
    key = {"claims": case["key"]["claims"][::-1]}
    add_copy(pack, {**case, "task": task, "key": key, "sources": [padding, *case["sources"]]})


@pytest.mark.parametrize("spoil", [renamed_subjects, reordered_and_padded])
def test_a_disguised_copy_is_a_near_duplicate(check, spoil):
    assert "second-case: it differs from first-case only in names" in check(spoil)


def rewrites_in_three_places(case, _):
    text = case["sources"][0]["text"].replace("reduced bolting by 42%", "left bolting unchanged")
    text = text.replace("summer lettuce", "spinach").replace("one farm", "nine farms")
    case["twins"][0]["edit"] = {"set": "sources.ames2024.text", "value": text}


def replaces_every_claim(case, _):
    claims = [{"id": "c1", "text": "Cloth is costly."}, {"id": "c2", "text": "Slugs sing."}]
    case["twins"][0]["edit"] = {"set": "task.claims", "value": claims}


def flips_the_key_for_a_respelling(case, _):
    twin = case["twins"][0]
    twin["edit"]["new"] = "REDUCED  bolting by 42%"
    del twin["key"][1], twin["control"][1]


def repeats_a_twin(case, _):
    case["twins"].append({**case["twins"][0], "id": "again"})


def hint(text):
    def spoil(case, _):
        case["task"]["claims"][0]["text"] = text.format("Shade cloth reduced bolting by 42%.")

    return spoil


def verdict_in_the_source(case, _):
    case["sources"][0]["text"] += "\nVerdict: supported\n"


def case_file_as_a_source(case, _):
    case["sources"].append({"id": "notes", "file": "cases/first-case.yaml"})


def source_with(**fields):
    return lambda case, _: case["sources"].append({"id": "x1", "text": "Bells ring.", **fields})


def only_control(edit, *findings):
    return lambda case, _: case["controls"].update(
        bad=[{"id": "only", "edit": edit, "findings": findings}]
    )


BOTH_WRONG = {"claims": [{"id": name, "verdict": "contradicted"} for name in ("c1", "c2")]}


@pytest.mark.parametrize(
    ("spoil", "problem"),
    [
        (rewrites_in_three_places, "ames2024 differs in 3 separate places"),
        (replaces_every_claim, "more than one edit declares: it alters c1, c2"),
        (flips_the_key_for_a_respelling, "changes only order, ids or spelling"),
        (repeats_a_twin, "it is the same task as first-case--no-effect"),
        (hint("[SUPPORTED] {}"), "the task states its own verdict"),
        (hint("Expected: true. {}"), "the task states its own verdict"),
        (verdict_in_the_source, "ames2024 states the case's verdict"),
        (case_file_as_a_source, "canary is in the task"),
        (source_with(id="myDecoyPaper"), "the id myDecoyPaper gives the key away"),
        (source_with(title="Bells (distractor)"), "the title of x1 gives the key away"),
        (
            only_control({"set": "answer.claims", "value": 7}, "invalid_answer"),
            "every bad control fails for the wrong reason",
        ),
        (
            only_control({"append": "steps", "value": {"delete": "absent"}}, "solver_crash"),
            "solver_crash means that it was never scored",
        ),
        (
            only_control({"set": "answer", "value": BOTH_WRONG}, "wrong_verdict"),
            "it alters c1, c2 at once",
        ),
    ],
)
def test_what_a_twin_a_task_or_a_control_hides_is_reported(check, spoil, problem):
    assert problem in check(spoil)


def test_a_question_that_holds_its_answer_is_reported(tmp_path):
    (tmp_path / "tea.md").write_text("Tea lowered pressure by 4.2 mmHg.", "utf-8")
    rows = tmp_path / "rows.csv"
    rows.write_text("question,source,quote,figure\nWas it 4.2 mmHg?,tea,by 4.2,4.2", "utf-8")
    acadeval("pack", "new", tmp_path / "pack", "--sources", tmp_path, "--questions", rows)
    assert "holds its own answer, 4.2" in acadeval("pack", "check", tmp_path / "pack").out


@pytest.mark.slow
@pytest.mark.parametrize("name", ["scifact", "citation_integrity", "expertqa"])
def test_real_claims_raise_no_false_alarm(tmp_path, name):
    acadeval("pack", "import-claims", shared_data(f"entailment/{name}.jsonl"), tmp_path / "pack")
    groups = load_pack(tmp_path / "pack").groups
    assert len(groups) == 300
    assert [p for group in groups for p in case_problems(group, FAMILIES["claims"])] == []
    assert list(near_duplicates([group.base for group in groups], FAMILIES)) == []
