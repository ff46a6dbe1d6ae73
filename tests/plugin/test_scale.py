"""Workers, concurrency, shards and resuming all give one run."""

import json
import random
import subprocess
import sys
import time

import pytest

from tests.projects import rewrite, small_pack
from tests.support import acadeval

COUNTED = {"solver": "agent:counted"}


def wait_until(condition, process):
    deadline = time.monotonic() + 120
    while not condition() and process.poll() is None:
        assert time.monotonic() < deadline
        time.sleep(0.005)


def start(project, *args):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    return subprocess.Popen(project.command(*args, **COUNTED), cwd=project.path, **quiet)


def stored_solves(project):
    return {p.name: p.read_bytes() for p in (project.path / "run" / "solves").glob("row*.json")}


def test_every_way_of_running_solves_each_case_once_and_gives_one_digest(project):
    ways = {
        "serial": ([], "agent:counted"),
        "workers": (["-n2"], "agent:counted"),
        "threads": (["--acadeval-concurrency=4"], "agent:counted"),
        "both": (["-n2", "--acadeval-concurrency=3"], "agent:awaited"),
    }
    for out, (args, solver) in ways.items():
        project.run(*args, solver=solver, out=out).assert_outcomes(passed=10, failed=2)
        calls = project.calls()
        assert len(calls) == len(set(calls)) == 6
    for shard in (1, 2, 3):
        result = project.run(f"--acadeval-shard={shard}/3", out=f"shard{shard}", **COUNTED)
        assert (result.ret, len(project.calls())) == (int(shard == 1), 2)
    assert project.record("shard2")["verdict"] == "incomplete"
    assert acadeval("merge", "merged", "shard3", "shard1", "shard2").code == 0
    assert len({project.record(out)["digest"] for out in [*ways, "merged"]}) == 1
    assert acadeval("verify", "merged").code == 0


def test_merge_refuses_missing_repeated_and_mismatched_shards(project):
    project.run("--acadeval-shard=1/2", out="one")
    project.run("--acadeval-shard=2/2", "--acadeval-solver-version=2", out="newer")
    rewrite(project.pack / "cases" / "row-1.yaml", "Others were lost", "Others were kept")
    acadeval("pack", "freeze", project.pack)
    project.run("--acadeval-shard=2/2", out="edited")
    for shards, message in (
        (["one"], "shard 2/2 is missing"),
        (["one", "one"], "shard 1/2 is repeated"),
        (["one", "newer"], "differ in their solver"),
        (["one", "edited"], "differ in their packs"),
    ):
        refused = acadeval("merge", "merged", *shards)
        assert (refused.code, (project.path / "merged").exists()) == (2, False)
        assert message in refused.err


def test_a_shard_with_no_case_is_no_failure(project):
    assert project.run("--acadeval-shard=4/4").ret == 0


@pytest.mark.parametrize("kind", ["plain", "async"])
def test_concurrency_really_overlaps_solves(project, kind):
    project.write(
        "conftest.py",
        f"""
import agent, asyncio, pytest, threading
threads, tasks = threading.Barrier(6), asyncio.Barrier(6)
@pytest.fixture
def acadeval_solver():
    client = {{"open": True}}
    def plain(task):
        threads.wait(60)
        return client["open"] and agent.careful(task)
    async def awaited(task):
        await tasks.wait()
        return client["open"] and agent.careful(task)
    yield {"plain" if kind == "plain" else "awaited"}
    client["open"] = False
""",
    )
    assert project.run("--acadeval-concurrency=6", "--acadeval-timeout=60", solver=None).ret == 0


def test_repeats_are_separate_solves_that_nest_in_their_case(project):
    project.write(
        "flaky.py",
        """
import agent, collections
seen = collections.Counter()
def solve(task):
    assert not (task.workspace / "note").exists()
    (task.workspace / "note").touch()
    seen[task.id] += 1
    return agent.misses_first(task) if seen[task.id] == 2 else agent.careful(task)
""",
    )
    result = project.run("--acadeval-repeat=3", solver="flaky:solve")
    result.stdout.fnmatch_lines(["acadeval: 18 solves*", "wrong_verdict (2 of 3 attempts pass)"])
    run = project.record()
    metrics = {metric["name"]: (metric["hits"], metric["total"]) for metric in run["metrics"]}
    assert run["planned"] == 6
    assert metrics["case_pass_rate"] == (17, 18)
    assert metrics["pass_all_repeats"] == metrics["hash_stability"] == (5, 6)


def test_resume_reuses_only_solves_of_the_same_task_and_solver_version(project):
    project.run(**COUNTED)
    digest, _ = project.record()["digest"], project.calls()
    refused = project.run(**COUNTED)
    refused.stderr.fnmatch_lines(["*already holds a run*--acadeval-resume*"])
    assert project.record()["digest"] == digest

    rewrite(project.pack / "cases" / "row-2.yaml", "Others were lost", "Others were kept")
    rewrite(
        project.pack / "cases" / "row-1.yaml",
        "family: claims",
        "family: claims\nrubric_version: '2'",
    )
    acadeval("pack", "freeze", project.pack)
    result = project.run("--acadeval-resume", **COUNTED)
    result.stdout.fnmatch_lines(["acadeval: 6 solves, 4 of them already stored*"])
    assert len(project.calls()) == 2
    project.run("--acadeval-resume", "--acadeval-solver-version=2", **COUNTED)
    assert len(project.calls()) == 6


def test_a_second_run_in_a_busy_folder_is_refused_and_a_killed_one_resumes(project, monkeypatch):
    project.run(out="whole", **COUNTED)
    project.calls()
    rewrite(
        project.path / "agent.py",
        "    time.sleep(",
        "    while Path('hold').exists() and number(task): time.sleep(.01)\n    time.sleep(",
    )
    hold = project.write("hold", "")
    process = start(project)
    try:
        wait_until(lambda: len(stored_solves(project)) == 2, process)
        second = project.run("--acadeval-resume", **COUNTED)
        second.stderr.fnmatch_lines(["*another run is using*"])
    finally:
        process.kill()
        process.wait()
    assert acadeval("verify", "run").code == 0
    hold.unlink()
    project.calls()
    project.run("--acadeval-resume", **COUNTED)
    assert len(project.calls()) == 4
    assert project.record()["digest"] == project.record("whole")["digest"]


@pytest.mark.slow
def test_fifty_kills_lose_no_finished_solve_and_leave_no_unreadable_run(project):
    small_pack(project.path / "big", rows=90)
    args = ["--acadeval-pack=big", "--acadeval-resume", "-m", "acadeval_case"]
    project.run(*args[:1], *args[2:], out="whole", **COUNTED)
    rng, kept, kills = random.Random(50), {}, 0
    record = project.path / "run" / "run.json"
    while kills < 50:
        stamp = record.stat().st_mtime_ns if record.exists() else 0
        process = start(project, *args, "--acadeval-concurrency=2" if kills % 2 else "-q")
        wait_until(
            lambda stamp=stamp: record.exists() and record.stat().st_mtime_ns != stamp, process
        )
        time.sleep(rng.uniform(0, 0.7))
        kills += process.poll() is None
        process.kill()
        process.wait()
        assert project.record()["planned"] == 180
        now = stored_solves(project)
        assert kept.items() <= now.items()
        assert all(json.loads(solve)["artifact_sha256"] for solve in now.values())
        kept = now
    assert kept
    project.calls()
    project.run(*args, **COUNTED)
    assert len(project.calls()) == 180 - len(kept)
    assert project.record()["digest"] == project.record("whole")["digest"]
    assert acadeval("verify", "run").code == 0


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX file size limits")
def test_a_write_that_fails_stops_the_run_clearly_and_damages_nothing(project):
    project.write(
        "conftest.py",
        """
import os, resource
def pytest_acadeval_result(result):
    if result.id.startswith("row-1") and os.path.exists("full"):
        resource.setrlimit(resource.RLIMIT_FSIZE, (400, resource.RLIM_INFINITY))
def pytest_terminal_summary():
    resource.setrlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
""",
    )
    full = project.write("full", "")
    command = project.command("-p", "no:cacheprovider", "--capture=sys", **COUNTED)
    done = subprocess.run(command, capture_output=True, text=True, cwd=project.path, check=False)
    assert done.returncode != 0
    assert "Nothing saved earlier is damaged" in done.stdout
    assert "Traceback" not in done.stdout + done.stderr
    assert (project.record()["verdict"], len(project.calls())) == ("incomplete", 3)
    full.unlink()
    project.run("--acadeval-resume", **COUNTED)
    assert (len(project.calls()), project.record()["counts"]["pass"]) == (3, 5)
