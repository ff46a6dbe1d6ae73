import json
import pickle

import pytest

from pytest_acadeval.auditing.run import audit
from tests.support import acadeval, codes, shared_data


def node(name, loss=None, measure="validation loss", **fields):
    data = [{"dataset_name": "toy", "final_value": loss, "best_value": loss}]
    value = {"metric_names": [{"metric_name": measure, "lower_is_better": True, "data": data}]}
    metric = {"value": None if loss is None else value, "maximize": None, "name": None}
    return {"id": name, "metric": metric, "is_buggy": False, "analysis": None, **fields}


def write_run(folder, nodes, best="b", cap=3):
    stage = folder / "logs" / "0-run" / "stage_2_tuning"
    stage.mkdir(parents=True)
    journal = {"nodes": nodes, "node2parent": {}, "__version": "2"}
    (stage / "journal.json").write_text(json.dumps(journal), encoding="utf-8")
    if best:
        (stage / "best_node_id.txt").write_text(f"{best}\r\n", encoding="utf-8")
    if cap:
        config = f"agent:\n  stages:\n    stage1_max_iters: 1\n    stage2_max_iters: {cap}\n"
        (folder / "bfts_config.yaml").write_text(config, encoding="utf-8")
    return stage


SOUND = [node("a", 0.5), node("b", 0.3), node("c", is_buggy=True, exc_type="KeyError")]


def test_the_real_run_keeps_the_rules_in_stage_1_and_breaks_two_in_stage_2():
    first, second = audit(shared_data("agent-outputs/ai-scientist-v2")).answers
    assert (first.format, codes(first)) == ("ai-scientist", set())
    assert codes(second) == {"branch_cap_exceeded", "rubric_changed"}
    [cap] = [finding for finding in second.findings if finding.code == "branch_cap_exceeded"]
    assert "13 branches" in cap.message
    assert (cap.expected, cap.artifact_span.pointer) == ("at most 12 branches", "/nodes/12")


@pytest.mark.parametrize(
    ("nodes", "expected"),
    [
        (SOUND, set()),
        ([*SOUND, node("s", 0.1, is_seed_node=True), node("t", is_seed_agg_node=True)], set()),
        ([node("a", 0.5, "Validation Loss"), node("b", 0.3)], set()),
        ([node("a", float("nan")), node("b", 0.3)], set()),
        ([*SOUND, node("d", 0.9)], {"branch_cap_exceeded"}),
        ([node("a", 0.2), node("b", 0.3)], {"wrong_selection"}),
        ([node("a", 0.5), node("b", 0.3, is_buggy=True, analysis="Leaks.")], {"wrong_selection"}),
        ([node("b", 0.3), node("a", 0.1, "training loss")], {"rubric_changed"}),
        ([node("b", 0.3), node("c", is_buggy=True)], {"unexplained_drop"}),
        (
            [
                {"id": "a", "metric": {"value": 0.9, "maximize": True}},
                {"id": "b", "metric": {"value": 0.7, "maximize": True}},
            ],
            {"wrong_selection"},
        ),
    ],
)
def test_each_rule_that_a_journal_can_answer(tmp_path, nodes, expected):
    write_run(tmp_path, nodes)
    assert codes(audit(tmp_path)) == expected


def test_a_journal_alone_says_what_it_cannot_answer(tmp_path):
    stage = write_run(tmp_path, SOUND, best=None, cap=None)
    outcome = acadeval("audit", stage / "journal.json")
    assert outcome.code == 0
    for subject in ("The branch cap", "choice of the best", "were dropped", "The stop rule"):
        assert subject in outcome.out


def test_a_pickle_beside_the_journal_is_never_loaded(tmp_path):
    class Trap:
        def __reduce__(self):
            return open, (str(tmp_path / "sprung"), "w")

    trap = write_run(tmp_path, SOUND) / "journal.pkl"
    trap.write_bytes(pickle.dumps(Trap()))
    assert acadeval("audit", tmp_path).code == 0
    assert acadeval("audit", trap, "--format", "ai-scientist").code == 2
    assert not (tmp_path / "sprung").exists()


@pytest.mark.parametrize(
    ("nodes", "best", "named"),
    [([], "b", "nodes"), ([{"step": 1}], "b", "nodes.0.id"), (SOUND, "z", "best_node_id.txt")],
)
def test_a_broken_stage_is_bad_input(tmp_path, nodes, best, named):
    write_run(tmp_path, nodes, best)
    outcome = acadeval("audit", tmp_path)
    assert outcome.code == 2
    assert named in outcome.err
