"""The selection rule where only an imported journal takes it: several measures and rubrics."""

from pytest_acadeval.contract.ledger import ArtifactSpan
from pytest_acadeval.scoring.branches import Branch, wrong_selection


def better_than(chosen, rival):
    return [f.expected for f in wrong_selection([chosen, rival], chosen.id, ArtifactSpan())]


def test_a_rival_wins_only_if_it_is_no_worse_on_any_measure():
    chosen = Branch("a", "speed; accuracy", (5, 5))
    assert better_than(chosen, Branch("b", chosen.rubric, (5, 6))) == ["b"]
    assert better_than(chosen, Branch("b", chosen.rubric, (4, 9))) == []


def test_a_rival_under_another_rubric_is_not_compared():
    assert better_than(Branch("a", "accuracy", (5,)), Branch("b", "speed", (9,))) == []
