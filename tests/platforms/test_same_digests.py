"""The comparison that the Wine and version checks rest on can fail."""

import runpy

from pytest_acadeval import Unsupported, evaluate
from tests import agents
from tests.support import ROOT

same_digests = runpy.run_path(str(ROOT / ".ci" / "same_digests.py"))["main"]


def declines(task):
    raise Unsupported("not today")


def test_only_the_same_scored_cases_count_as_the_same(pack, tmp_path, capsys):
    def run(name, solver, **scope):
        evaluate(solver, packs=[pack], out=tmp_path / name, **scope)
        return str(tmp_path / name)

    reference, declined = run("reference", agents.careful), run("declined", declines)
    assert same_digests(reference, run("again", agents.careful)) == 0
    assert same_digests(reference, run("worse", agents.misses_first)) == 1
    assert "wrong_verdict" in capsys.readouterr().out
    assert same_digests(reference, run("fewer", agents.careful, cases=["row-0"])) == 1
    assert same_digests(reference, declined, "claims") == 1
    assert same_digests(declined, declined) == 1
