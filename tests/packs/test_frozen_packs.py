"""Freezing, loading and checking packs."""

import shutil

import pytest
import yaml

from pytest_acadeval import InputError, evaluate
from tests import agents
from tests.projects import rewrite
from tests.support import acadeval


def change_case(pack, change, name="row-0"):
    path = pack / "cases" / f"{name}.yaml"
    case = yaml.safe_load(path.read_bytes())
    change(case)
    path.write_text(yaml.safe_dump(case, sort_keys=False), encoding="utf-8")


@pytest.mark.parametrize(
    ("change", "named"),
    [
        (
            lambda p: rewrite(p / "cases/row-1.yaml", "a year", "a yeer"),
            "cases/row-1.yaml: changed",
        ),
        (lambda p: (p / "cases/row-1.yaml").unlink(), "cases/row-1.yaml: missing"),
        (lambda p: (p / "cases/new.yaml").touch(), "cases/new.yaml: added"),
        (lambda p: (p / "pack.lock").unlink(), "is not frozen"),
    ],
)
def test_a_changed_pack_is_refused_by_file_name_with_the_command_to_freeze_it(pack, change, named):
    change(pack)
    with pytest.raises(InputError) as refusal:
        evaluate(agents.careful, packs=[pack])
    assert named in str(refusal.value)
    assert "acadeval pack freeze" in str(refusal.value)


def test_line_ends_and_litter_change_no_hash(pack):
    before = evaluate(agents.careful, packs=[pack])
    for path in [*pack.rglob("*.yaml"), pack / "pack.lock"]:
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    (pack / "cases" / ".DS_Store").touch()
    after = evaluate(agents.careful, packs=[pack])
    assert (after.digest, after.scope) == (before.digest, before.scope)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda case: case.pop("twins"), "every case needs a twin"),
        (lambda case: case["twins"].clear(), "every case needs a twin"),
        (lambda case: case["controls"].pop("good"), "a good control"),
        (lambda case: case["controls"]["bad"].clear(), "a bad control"),
        (lambda case: case.update(famly="claims"), "famly: unknown field"),
        (lambda case: case.update(family="clams"), "line 2: there is no family 'clams'"),
        (lambda case: case["key"]["claims"][0].update(verdict="yes"), "claims.0.verdict"),
        (lambda case: case["twins"][0]["edit"].update(remove="sources.x"), "no item has the id"),
        (lambda case: case["twins"][0]["edit"].update(reverse="sources"), "exactly one of"),
        (lambda case: case["twins"][0]["edit"].update(remove="key.claims"), "must start with"),
        (
            lambda case: case["sources"].append({"id": "x", "file": "../x.md"}),
            "has no file ../x.md",
        ),
    ],
)
def test_freezing_refuses_a_broken_case_by_file_and_line(pack, change, message):
    lock = (pack / "pack.lock").read_bytes()
    change_case(pack, change)
    refused = acadeval("pack", "freeze", pack)
    assert (refused.code, (pack / "pack.lock").read_bytes()) == (2, lock)
    assert "row-0.yaml, line " in refused.err
    assert message in refused.err


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            "family: claims",
            "family: claims\nfamily: data",
            "line 3: the key 'family' is given twice",
        ),
        ("family: claims", "family: a: b", "line 2: mapping values are not allowed"),
        ("id: row-0", "id: row-9", "rename the file to row-9.yaml"),
    ],
)
def test_mistakes_in_the_yaml_are_named(pack, old, new, message):
    rewrite(pack / "cases" / "row-0.yaml", old, new)
    assert message in acadeval("pack", "freeze", pack).err


def test_a_pack_of_a_later_format_asks_for_an_upgrade(pack):
    rewrite(pack / "pack.yaml", "format: 1", "format: 2")
    assert "upgrade the plugin" in acadeval("pack", "freeze", pack).err


def copy_with_other_numbers(pack):
    copy = shutil.copyfile(pack / "cases/row-0.yaml", pack / "cases/row-7.yaml")
    rewrite(copy, "row-0", "row-7")
    rewrite(copy, "Sample 0", "Sample 7")


def replace_all_sources(case):
    case["twins"][0]["edit"] = {"set": "sources", "value": []}


def leak_verdict(case):
    case["task"]["claims"][0]["text"] += " (Answer: supported)"


def change_nothing_scored(case):
    case["twins"][0]["relation"] = "must_change"


def hold_although_it_changes(case):
    case["twins"][0]["relation"] = "must_hold"


def break_the_control_otherwise(case):
    case["controls"]["bad"][0]["edit"]["value"] = "perhaps"


@pytest.mark.parametrize(
    ("spoil", "problem"),
    [
        (copy_with_other_numbers, "row-7: it differs from row-0 only in names or numbers"),
        (lambda p: change_case(p, replace_all_sources), "changes more than one edit declares"),
        (lambda p: change_case(p, leak_verdict), "the task states its own verdict"),
        (
            lambda p: rewrite(p / "cases/row-2.yaml", "doc-5be0a7", "distractor"),
            "gives the key away",
        ),
        (lambda p: change_case(p, change_nothing_scored, "row-2"), "good control still passes"),
        (lambda p: change_case(p, hold_although_it_changes), "it is declared must_hold, but"),
        (
            lambda p: change_case(p, break_the_control_otherwise),
            "wrong_verdict, but got invalid_answer",
        ),
    ],
)
def test_check_finds_what_weakens_a_pack(pack, spoil, problem):
    spoil(pack)
    assert acadeval("pack", "freeze", pack).code == 0
    checked = acadeval("pack", "check", pack)
    assert checked.code == 1
    assert problem in checked.out


def test_check_passes_a_sound_pack(pack):
    checked = acadeval("pack", "check", pack)
    assert (checked.code, checked.out) == (
        0,
        f"{pack}: 3 cases, 3 twins, 11 controls; 0 problems.\n",
    )
