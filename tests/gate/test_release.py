"""Release evidence, and verifying it and runs."""

import json
import shutil
import subprocess

import pytest

from pytest_acadeval import evaluate
from pytest_acadeval.families.claims import Claims
from pytest_acadeval.gate.verdict import judge_run
from pytest_acadeval.running import environment
from pytest_acadeval.solving import solve
from pytest_acadeval.store.runs import RunFolder, load_run
from tests import agents
from tests.support import acadeval, program


def commit():
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    subprocess.run([program("git"), *identity, "commit", "-qm", "x", "--allow-empty"], check=True)


@pytest.fixture
def run(pack, tmp_path, monkeypatch):
    """Make a run inside a repository."""
    monkeypatch.chdir(tmp_path)
    subprocess.run([program("git"), "init", "-q"], check=True)
    commit()
    (tmp_path / "uv.lock").write_bytes(b"locked")
    return lambda out, solver=agents.careful, **options: evaluate(
        solver, **{"packs": [pack], "out": out, **options}
    )


def evidence_of(tmp_path):
    return json.loads((tmp_path / "evidence" / "evidence.json").read_bytes())


def test_evidence_holds_what_a_sceptic_needs_and_verifies_without_the_pack(run, pack, tmp_path):
    def costly(task):
        task.report_usage(tokens=10, cost_usd=0.25)
        return agents.misses_first(task)

    run("first", costly)
    acadeval("baseline", "first", "baseline.json")
    gated = run("gated", costly, baseline="baseline.json")
    assert acadeval("release", "evidence", "gated").code == 0
    evidence = evidence_of(tmp_path)
    (released,) = evidence["runs"]
    assert evidence["commit"] == environment.git(tmp_path, "rev-parse", "HEAD")
    assert list(released["environments"][0]["lock_sha256"]) == ["uv.lock"]
    assert (released["tokens"], released["cost_usd"]) == (60, 1.5)
    assert [failure["case"] for failure in released["failures"]] == ["row-0"]
    assert released["artifacts"]["row-1"] == [gated.cases[2].artifact_sha256]
    assert len({metric["dimension"] for metric in released["metrics"]}) == 6
    assert evidence["platform_variance"]["value"] is None
    shutil.rmtree(pack)
    assert acadeval("verify", shutil.move("evidence", "elsewhere")).code == 0


def test_evidence_is_refused_with_the_reason(run, tmp_path):
    def unsupported(task):
        raise __import__("pytest_acadeval").Unsupported

    run("failing", agents.doubter)
    run("partial", unsupported)
    run("critical", agents.misquotes_first)
    acadeval("baseline", "critical", "waived.json", "--waive", "row-0:fabricated_quote", "known")
    assert run("waived", agents.misquotes_first, baseline="waived.json").verdict == "pass"
    run("old")
    commit()
    run("new")
    for runs, reason in (
        (["failing"], "it fails its gate"),
        (["partial"], "it is partial"),
        (["waived"], "a waiver does not lift this"),
        (["old"], "it is from another commit"),
        (["new", "old"], "old: it is from another commit"),
    ):
        refused = acadeval("release", "evidence", *runs)
        assert (refused.code, (tmp_path / "evidence").exists()) == (1, False)
        assert reason in refused.out


def test_platforms_are_joined_with_their_variance_and_exclusions(run, tmp_path, monkeypatch):
    run("here")
    monkeypatch.setattr(environment, "_platform_name", lambda: "windows-amd64")
    monkeypatch.setattr(solve, "kernel_confinement", lambda: None)
    monkeypatch.setattr(Claims, "needs_kernel_confinement", True)
    monkeypatch.setattr(
        Claims, "unavailable", lambda _, c: "no kernel" if c.cluster == "row-2" else None
    )
    run("there", lambda task: agents.careful(task) | ({"note": 1} if not task.sources else {}))
    assert acadeval("release", "evidence", "here", "there").code == 0
    evidence = evidence_of(tmp_path)
    assert evidence["runs"][1]["exclusions"] == {
        "row-2": "no kernel",
        "row-2--unrelated-source": "no kernel",
    }
    assert evidence["differing_cases"] == ["row-0--no-evidence", "row-1--no-evidence"]
    assert evidence["platform_variance"]["value"] == 0.5


def test_verify_finds_a_changed_byte_in_any_file_and_any_added_or_removed_file(run, tmp_path):
    run("run")
    acadeval("release", "evidence", "run")
    for folder in (tmp_path / "run", tmp_path / "evidence"):
        for path in [p for p in folder.rglob("*") if p.is_file() and p.name != ".lock"]:
            data, at = path.read_bytes(), path.stat().st_size // 2
            path.write_bytes(data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :])
            assert acadeval("verify", folder).code == 1, path
            path.unlink()
            assert acadeval("verify", folder).code == 1, path
            path.write_bytes(data)
        assert acadeval("verify", folder).code == 0
        (next(folder.rglob("solves")) / "extra.json").touch()
        assert "extra.json" in acadeval("verify", folder).out


def test_an_intact_failing_run_verifies_but_a_forged_and_resealed_one_does_not(run, tmp_path):
    run("run", agents.doubter)
    assert acadeval("verify", "run").code == 0
    folder, honest = RunFolder(tmp_path / "run"), load_run(tmp_path / "run")
    folder.finish(honest.model_copy(update={"verdict": "pass"}), None)
    assert "`verdict` does not follow from the results" in acadeval("verify", "run").out

    passing = {"status": "pass", "findings": []}
    cases = [
        case.model_copy(
            update={**passing, "attempts": [case.attempts[0].model_copy(update=passing)]}
        )
        for case in honest.cases
    ]
    folder.finish(judge_run(honest, cases, [], None), None)
    assert (
        "row-0: recorded as pass, but scoring it gives wrong_verdict"
        in acadeval("verify", "run").out
    )
    assert acadeval("release", "evidence", "run").code == 1


def test_a_path_that_is_no_run_is_bad_input(tmp_path):
    assert acadeval("verify", tmp_path / "absent").code == 2
