"""acadeval twins"""

import re
import shutil
import sys

import docx
import pytest

from pytest_acadeval import evaluate
from pytest_acadeval.authoring.twins.saving import append_twin
from pytest_acadeval.contract.packs import CaseFile, Edit, Twin
from pytest_acadeval.packs import yaml_files
from pytest_acadeval.packs.loading import load_pack
from tests.authoring import twin_agents
from tests.support import PACKS, acadeval

CLAIM = "Café mulch reduced the final weed count by 42%."


@pytest.fixture
def pack(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    twin_agents.TASKS.clear()
    (tmp_path / "papers").mkdir()
    document = docx.Document()
    document.add_paragraph(f"We planted twenty beds. {CLAIM} Rain was light.")
    document.save(tmp_path / "papers/trial.docx")
    (tmp_path / "rows.csv").write_text(
        f"id,claim,label,source\nweeds,{CLAIM},supported,trial", "utf-8"
    )
    acadeval("pack", "new", "pack", "--sources", "papers", "--claims", "rows.csv")
    return tmp_path / "pack"


def search(agent, *words):
    return acadeval("twins", "pack", "--solver", f"tests.authoring.twin_agents:{agent}", *words)


def test_a_careful_agent_passes_every_kind_and_no_task_is_solved_twice(pack):
    found = search("careful", "--budget", 20)
    assert found.code == 0, found.out
    kinds = re.findall(r"\d+ (\w+)[,.]", found.out.splitlines()[2])
    assert kinds == ["negated", "number", "removed", "distractor", "unicode", "ids"]
    assert len(set(twin_agents.TASKS)) == len(twin_agents.TASKS) <= 20
    assert f"Solves: {len(twin_agents.TASKS)} of" in found.out
    assert sorted(path.name for path in pack.parent.iterdir()) == ["pack", "papers", "rows.csv"]


@pytest.mark.slow
def test_the_seed_decides_which_twins_are_tried(pack):
    def tried(seed):
        twin_agents.TASKS.clear()
        search("careful", "--budget", 8, "--seed", seed)
        return [*twin_agents.TASKS]

    assert tried(1) != (second := tried(2))
    assert tried(2) == second


@pytest.mark.parametrize(
    ("agent", "edit"),
    [
        ("misses_negation", {"old": "reduced", "new": "did not reduce"}),
        ("chokes_on_ligatures", {"old": "fi", "new": "ﬁ"}),
        pytest.param(
            "knows_sources_by_id",
            {"rename": "sources.trial", "value": "s100"},
            marks=pytest.mark.slow,
        ),
    ],
)
def test_a_failure_is_shrunk_and_saved_as_a_sound_twin_that_the_agent_fails(pack, agent, edit):
    found = search(agent, "--save", "--budget", 30)
    assert (found.code, "weeds: the agent passes it, but fails this twin" in found.out) == (1, True)
    assert len(set(twin_agents.TASKS)) == len(twin_agents.TASKS) <= 30
    saved = load_pack(pack).groups[0].file.twins[-1]
    assert saved.edit.model_dump(include=set(edit)) == edit
    assert acadeval("pack", "check", pack).code == 0
    run = evaluate(getattr(twin_agents, agent), packs=[pack])
    assert [pair.status for pair in run.pairs] == ["pass", "fail"]


@pytest.mark.parametrize("budget", [2, 7])
def test_shrinking_stays_within_the_budget(pack, budget):
    lock = (pack / "pack.lock").read_bytes()
    search("knows_sources_by_id", "--budget", budget)
    assert 2 <= len(twin_agents.TASKS) <= budget
    assert (pack / "pack.lock").read_bytes() == lock


@pytest.mark.parametrize(
    ("agent", "solves", "message"),
    [("never_right", 1, "no twin was solved"), ("loses_its_provider", 3, "gave no result")],
)
def test_a_search_that_shows_nothing_is_not_green(pack, agent, solves, message):
    found = search(agent, "--budget", 3)
    assert (found.code, len(twin_agents.TASKS)) == (2, solves)
    assert message in found.err


def test_a_command_is_a_solver_too(pack):
    answer = {"claims": [{"id": "c1", "verdict": "supported", "evidence": []}]}
    answer["claims"][0]["evidence"].append({"source": "trial", "quote": "We planted twenty beds."})
    (pack.parent / "agent.py").write_text(f"import json; print(json.dumps({answer}))", "utf-8")
    found = acadeval("twins", "pack", "--solver", f'cmd:"{sys.executable}" agent.py', "--budget", 2)
    assert (found.code, "insensitive_to_edit" in found.out) == (1, True)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["claims", "--save"], "into your project, and name the copy"),
        (["pack", "--case", "weed"], "did you mean weeds?"),
        (["pack", "--budget", "1"], "give at least 2"),
    ],
)
def test_bad_options_are_refused(pack, words, message):
    refused = acadeval("twins", *words, "--solver", "starter")
    assert (refused.code, message in refused.err) == (2, True)


TWIN = Twin(id="new", relation="must_hold", edit=Edit(replace="task.q", old="no: 1.10", new="茶\n"))
OLD = "{id: a, relation: must_hold, edit: {reverse: sources}}"
REST = "controls: {good: {answer: x}, bad: [{id: b, edit: {remove: x}, findings: [y]}]}"


@pytest.mark.parametrize(
    ("head", "tail"),
    [
        (f"twins:  # mine\n    - {OLD}  # why\n", f"\n# The controls.\n{REST}\n"),
        (f"twins:\r\n- {OLD}\r\n", f"{REST}\r\n"),
        (f"{REST}\ntwins:\n  - {OLD}", ""),
        (f"twins: [{OLD}", f"]  # short\n{REST}\n"),
        (
            "twins:\n  - id: a\n    relation: must_hold\n    edit:\n      set: task.q\n"
            "      value: |\n        # A heading, not a comment\n",
            f"{REST}\n",
        ),
    ],
)
def test_saving_keeps_every_byte_that_the_author_wrote(tmp_path, head, tail):
    path, head = tmp_path / "case.yaml", f"# 註\nid: case\nfamily: claims\n{head}"
    path.write_bytes((head + tail).encode())
    append_twin(path, TWIN)
    saved = path.read_bytes()
    assert (saved.startswith(head.encode()), saved.endswith(tail.encode())) == (True, True)
    assert yaml_files.parse(saved, CaseFile, "case").twins[1:] == [TWIN]


def test_a_twin_can_be_saved_in_a_copy_of_any_shipped_case(tmp_path):
    for case in sorted(PACKS.glob("*/cases/*.yaml"))[::10]:
        path = shutil.copyfile(case, tmp_path / case.name)
        append_twin(path, TWIN)
        assert yaml_files.parse(path.read_bytes(), CaseFile, "case").twins[-1] == TWIN
