"""`acadeval report`, `acadeval audit --html` and the options of a run."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from pytest_acadeval import evaluate
from pytest_acadeval.store.artifacts import read_tree
from tests import agents
from tests.reports.pages import Page, alce_file, case, killed_at_the_end, report
from tests.support import acadeval, program

SECRET = "sk-test-4f9a8b7c6d5e4f3a2b1c"


@pytest.fixture
def run(passing_run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return shutil.copytree(passing_run, tmp_path / "run")


def test_reports_go_into_the_run_and_leave_it_intact(run):
    assert report("run") == run / "report.html"
    assert report("run/run.json", "--markdown") == run / "report.md"
    assert (run / "report.md").read_text(encoding="utf-8").startswith("## acadeval: pass")
    assert report("run", "--out", "site/r.html").read_bytes() == (run / "report.html").read_bytes()
    assert acadeval("verify", run).code == 0


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["."], "has no run.json"),
        (["run", "--baseline", "none.json"], "there is no baseline"),
        (["run", "--out", "run/run.json"], "would alter the run"),
        (["run", "--out", "run/cases/r.html"], "would alter the run"),
        (["run", "--out", "run"], "is a folder"),
    ],
)
def test_bad_input_is_named_and_changes_nothing(run, words, said):
    before = read_tree(run)
    outcome = acadeval("report", *words)
    assert outcome.code == 2 and said in outcome.err
    assert read_tree(run) == before


def test_an_altered_run_gets_no_report(run):
    (run / "run.json").write_bytes((run / "run.json").read_bytes() + b" ")
    assert "was altered" in acadeval("report", run).err
    (run / "SHA256SUMS").unlink()
    assert "SHA256SUMS is missing" in acadeval("report", run).err


def test_a_killed_run_shows_what_it_reached_and_is_never_green(project):
    dying = "import agent, os\ndef solve(task):\n    if agent.number(task) == 1: os._exit(9)\n"
    project.write("dying.py", dying + "    return agent.careful(task)\n")
    assert project.run(solver="dying:solve").ret == 9
    page = Page(report(project.path / "run"))
    assert page.text("h1").startswith("incomplete the run has not finished")
    assert page.texts("#counts li")[:4] == ["2 pass", "0 fail", "0 error", "4 not evaluated"]
    assert "--acadeval-resume" in page.text("#missing")
    assert page.texts(f"{case('row-0')} mark")


def test_a_run_killed_after_its_last_result_is_still_incomplete(run):
    killed_at_the_end(run)
    assert Page(report(run)).text("h1") == "incomplete the run has not finished"


def test_release_evidence_is_never_written_to(three_claims, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    git = [program("git"), "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    subprocess.run([*git, "init", "-q"], check=True)
    subprocess.run([*git, "commit", "-qm", "x", "--allow-empty"], check=True)
    evaluate(agents.careful, packs=[three_claims], out="run")
    assert acadeval("release", "evidence", "run").code == 0
    before = read_tree(tmp_path / "evidence")
    (inner,) = Path("evidence/runs").iterdir()
    written = report(inner)
    assert written.resolve().parent == Path.cwd() and Page(written).texts("mark")
    assert "lies in release evidence" in acadeval("report", inner, "--out", inner / "r.html").err
    assert str(inner) in acadeval("report", "evidence").err
    monkeypatch.chdir(inner)
    assert acadeval("report", ".").code == 2
    assert read_tree(tmp_path / "evidence") == before


def test_a_run_writes_both_reports_without_its_secrets(project, monkeypatch):
    monkeypatch.setenv("LAB_API_KEY", SECRET)
    leak = "import os\ndef solve(task):\n    key = os.environ['LAB_API_KEY']\n"
    project.write("leaky.py", leak + "    if task.sources: return key\n    raise OSError(key)\n")
    project.run("--acadeval-html=r.html", "--acadeval-markdown=r.md", solver="leaky:solve")
    assert "[redacted LAB_API_KEY]" in Page(project.path / "r.html").text(".answer")
    for name in ("r.html", "r.md"):
        text = (project.path / name).read_text(encoding="utf-8")
        assert SECRET not in text and "leaked_secret" in text


@pytest.mark.parametrize(("name", "words"), [("LAB_API_KEY", []), ("LAB", ["--secret", "LAB"])])
def test_an_audit_shows_no_secret_and_its_spans_still_resolve(tmp_path, monkeypatch, name, words):
    monkeypatch.setenv(name, SECRET)
    quote = "The tower has twelve bells of cast bronze"
    answer = f'I used {SECRET} for this [7]. It says "{quote}" [1].'
    path = alce_file(tmp_path / "a.json", (SECRET, answer, f"Key: {SECRET}. {quote}. It leans."))
    terminal = acadeval("audit", path, "--html", tmp_path / "a.html", *words)
    as_json = acadeval("audit", path, "--json", *words).out
    for shown in (terminal.out, as_json, (tmp_path / "a.html").read_text(encoding="utf-8")):
        assert SECRET[:12] not in shown and f"[redacted {name}]" in shown
    assert Page(tmp_path / "a.html").texts(".claim mark") == [quote]
    (audited,) = json.loads(as_json)["answers"]
    for sentence in audited["sentences"]:
        assert audited["text"][sentence["start"] : sentence["end"]] == sentence["text"]


def test_an_audits_report_never_replaces_its_input(tmp_path):
    draft = tmp_path / "draft.html"
    draft.write_text("<p>A draft.</p>", encoding="utf-8")
    assert acadeval("audit", draft, "--html", draft).code == 2
    assert draft.read_text(encoding="utf-8") == "<p>A draft.</p>"
