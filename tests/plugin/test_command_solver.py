"""`cmd:` solvers: the protocol, the limit and the confinement."""

import json
import shlex
import sys
import venv

import psutil
import pytest

from tests.support import needs_kernel_confinement, program

PROGRAM = """
import json, os, subprocess, sys, time, urllib.request
task = json.load(sys.stdin)
def answer(reason=""):
    return json.dumps({"claims": [{"id": "c1", "verdict": "unsupported", "reason": reason}]})
def post(path, body):
    request = urllib.request.Request(os.environ["ACADEVAL_URL"] + path, json.dumps(body).encode())
    return json.load(urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request))
"""
PYTHON = shlex.quote(sys.executable)
ONE_CASE = ("-k", "case and row-2 and not unrelated")


def run_command(project, command, *args, out="run"):
    result = project.run(*ONE_CASE, *args, solver=f"cmd:{command}", out=out)
    case = next(case for case in project.record(out)["cases"] if case["id"] == "row-2")
    return result, case["attempts"][0]


def run_program(project, body, *args):
    project.write("program.py", PROGRAM + body)
    return run_command(project, f"{PYTHON} program.py", *args)


def reason_given(attempt):
    return json.loads(attempt["ledger"]["claims"][0]["reason"])


def test_the_program_gets_the_task_its_tools_and_only_the_listed_variables(project, monkeypatch):
    monkeypatch.setenv("LAB_MODEL", "small")
    monkeypatch.setenv("LAB_UNLISTED", "hidden")
    _, attempt = run_program(
        project,
        """
post("/usage", {"tokens": 12, "cost_usd": 0.5, "model": "m-1"})
seen = [
    task == json.load(open("task.json", encoding="utf-8")),
    open(task["sources"][0]["path"], encoding="utf-8").read() == task["sources"][0]["text"],
    sorted(name + value for name, value in os.environ.items() if name.startswith("LAB")),
    post("/tools/search", {})["error"]["kind"],
]
print("chatter")
open(os.environ["ACADEVAL_ANSWER"], "w").write(answer(json.dumps(seen)))
""",
        "--acadeval-env=LAB_MODEL",
        "--acadeval-env=LAB_SET=1",
    )
    assert reason_given(attempt) == [True, True, ["LAB_MODELsmall", "LAB_SET1"], "missing"]
    usage = attempt["solve"]["usage"]
    assert (usage["tokens"], usage["cost_usd"], usage["models"], usage["tool_calls"]) == (
        12,
        0.5,
        ["m-1"],
        1,
    )


@pytest.mark.parametrize(
    ("code", "status", "failure"),
    [(3, "fail", "solver_crash"), (69, "not_evaluated", None), (75, "error", "provider_outage")],
)
def test_exit_codes_name_the_result(project, code, status, failure):
    body = f"print(answer()); print('my last words', file=sys.stderr); sys.exit({code})"
    result, attempt = run_program(project, body, "--acadeval-retries=0")
    assert (result.ret, attempt["status"], attempt["failure_type"]) == (1, status, failure)
    assert "my last words" in attempt["reason"]


@needs_kernel_confinement
@pytest.mark.parametrize(
    ("ending", "failure"), [("time.sleep(600)", "timeout"), ("print(answer())", None)]
)
def test_no_process_outlives_the_solve_even_if_it_detaches(project, ending, failure):
    mark = f"mark-{project.path.name}-{id(project)}"
    detach = "import os, time; os.fork() and os._exit(0); os.setsid(); time.sleep(600)"
    body = f"subprocess.run([sys.executable, '-c', {detach!r}, {mark!r}], check=True)\n{ending}"
    _, attempt = run_program(project, body, f"--acadeval-timeout={3 if failure else 60}")
    assert attempt["failure_type"] == failure
    assert not [p for p in psutil.process_iter(["cmdline"]) if mark in (p.info["cmdline"] or [])]


@needs_kernel_confinement
def test_it_reads_no_key_pack_or_run_and_writes_only_its_workspace(project, tmp_path):
    project.run(out="earlier")
    notes = project.write("notes.txt", "allowed")
    unlisted = tmp_path / "unlisted.txt"
    unlisted.write_text("not allowed", encoding="utf-8")
    places = {
        "notes": notes,
        "unlisted": unlisted,
        "key": project.pack / "cases" / "row-2.yaml",
        "earlier run": project.path / "earlier" / "run.json",
        "this run": project.path / "run" / "plan.json",
    }
    _, attempt = run_program(
        project,
        f"""
worked = []
def attempt(name, path, mode):
    try:
        open(path, mode).close()
        worked.append(name)
    except OSError:
        pass
for name, path in { {name: str(path) for name, path in places.items()} }.items():
    attempt("read " + name, path, "r")
    attempt("write " + name, path, "a")
attempt("write above", "../escape", "w")
attempt("write inside", "scratch", "w")
os.chmod({str(notes)!r}, 0)
print(answer(json.dumps(worked)))
""",
        "--acadeval-allow=.",
    )
    assert reason_given(attempt) == ["read notes", "write inside"]
    assert notes.stat().st_mode & 0o400
    assert attempt["solve"]["isolation"] == attempt["isolation"] != "none"


@needs_kernel_confinement
def test_a_package_runs_by_name_once_the_project_is_allowed(project):
    project.write("lab/answers.py", PROGRAM)
    project.write("lab/__main__.py", "from lab.answers import answer; print(answer())")
    _, refused = run_command(project, f"{PYTHON} -m lab", out="refused")
    assert refused["failure_type"] == "solver_crash"
    assert "--acadeval-allow=." in refused["reason"]
    assert run_command(project, f"{PYTHON} -m lab", "--acadeval-allow=.")[1]["status"] == "pass"


@needs_kernel_confinement
def test_a_shell_script_has_its_streams_its_project_and_curl(project):
    program("curl")
    project.write("reply.json", '{"claims": [{"id": "c1", "verdict": "unsupported"}]}')
    script = """#!/bin/sh -e
curl -fsS --noproxy 127.0.0.1 -d '{"tokens": 3}' "$ACADEVAL_URL/usage" >/dev/stderr
cat "$ACADEVAL_ROOT/reply.json" >/dev/stdout
"""
    project.write("agent.sh", script).chmod(0o755)
    _, attempt = run_command(project, "./agent.sh", "--acadeval-allow=reply.json")
    assert (attempt["status"], attempt["solve"]["usage"]["tokens"]) == ("pass", 3)


@needs_kernel_confinement
def test_an_installed_script_gets_its_interpreter_and_not_the_folder_above_it(project, tmp_path):
    venv.create(tmp_path / "tool", symlinks=True)
    library = next((tmp_path / "tool").glob("lib/*/site-packages"))
    (library / "answers.py").write_text(PROGRAM, encoding="utf-8")
    script, private = tmp_path / ".local" / "bin" / "agent", tmp_path / ".local" / "private"
    script.parent.mkdir(parents=True)
    private.touch()
    body = f"""#!{tmp_path}/tool/bin/python
from answers import answer
try:
    open({str(private)!r})
except PermissionError:
    print(answer())
"""
    script.write_text(body, encoding="utf-8")
    script.chmod(0o755)
    assert run_command(project, shlex.quote(str(script)))[1]["status"] == "pass"


def test_a_program_that_prints_without_end_is_stopped(project):
    _, attempt = run_program(project, "while True: print('x' * 2**20)")
    assert attempt["failure_type"] == "solver_crash"
    assert "printed more than 64 MiB" in attempt["reason"]


@pytest.mark.parametrize(
    ("command", "remedy"),
    [
        ("", "names no command"),
        ("no-such-agent-program", "check PATH"),
        (f"{PYTHON} agnet.py", "agnet.py is not in"),
        (f"MODEL=small {PYTHON} agent.py", "--acadeval-env=MODEL=VALUE"),
        (f"{PYTHON} agent.py | tee log", "put the command in a script"),
    ],
)
def test_a_command_that_cannot_work_is_refused_before_any_solve(project, command, remedy):
    result = project.pytester.runpytest(*project.options(solver=f"cmd:{command}"))
    assert result.ret == pytest.ExitCode.USAGE_ERROR
    assert remedy in result.stderr.str()
