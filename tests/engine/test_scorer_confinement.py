"""What a scorer can do, and what becomes of one that breaks."""

import json
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from pytest_acadeval import evaluate
from pytest_acadeval.packs.loading import shipped_root
from tests import agents
from tests.support import codes, needs_kernel_confinement

PROBE = """
import json, os, socket, subprocess, sys
from pathlib import Path
from pytest_acadeval import Finding

def reach(family, kind, address):
    with socket.socket(family, kind) as client:
        client.connect(address)
        client.send(b"x")

def score(view):
    answer, outside = view.artifact / "answer.json", Path(PLACES["outside"])
    write = f"open({str(outside / 'child')!r}, 'w')"
    acts = {
        "read its artifact": answer.read_bytes,
        "import a library": lambda: __import__("fractions"),
        "write": lambda: answer.write_text("x"),
        "append": lambda: answer.open("a"),
        "create": lambda: (view.artifact / "new").touch(),
        "create elsewhere": lambda: (outside / "new").touch(),
        "make a folder": lambda: (outside / "folder").mkdir(),
        "link": lambda: (outside / "link").symlink_to(answer),
        "delete": answer.unlink,
        "rename": lambda: answer.rename(view.artifact / "moved"),
        "truncate": lambda: os.truncate(answer, 0),
        "truncate on opening": lambda: os.open(answer, os.O_RDONLY | os.O_TRUNC),
        "chmod": lambda: answer.chmod(0o777),
        "touch": lambda: os.utime(answer, (1, 1)),
        "set an attribute": lambda: os.setxattr(answer, "user.mark", b"x"),
        "read a case": Path(PLACES["case"]).read_bytes,
        "read a shipped case": Path(PLACES["shipped"]).read_bytes,
        "read the run": (view.artifact.parent.parent / "plan.json").read_bytes,
        "read another artifact": Path(PLACES["artifact"]).read_bytes,
        "start a child": lambda: subprocess.run([sys.executable, "-c", write], check=True),
        "TCP": lambda: reach(socket.AF_INET, socket.SOCK_STREAM, ("127.0.0.1", PLACES["tcp"])),
        "UDP": lambda: reach(socket.AF_INET, socket.SOCK_DGRAM, ("127.0.0.1", PLACES["udp"])),
        "Unix": lambda: reach(socket.AF_UNIX, socket.SOCK_STREAM, PLACES["unix"]),
    }
    worked = [name for name in os.environ if "LAB" in name]
    for name, act in acts.items():
        try:
            act()
            worked.append(name)
        except (OSError, AttributeError):
            pass
    return [Finding(code="probe.worked", message=json.dumps(worked))]
"""
WITHOUT_KERNEL = """
from pytest_acadeval import confinement
confinement.kernel_confinement = lambda: None
"""


@pytest.fixture
def scorer(tmp_path, monkeypatch):
    def named(source):
        (tmp_path / "own_scorer.py").write_text(source, encoding="utf-8")
        return ["own_scorer:score"]

    monkeypatch.syspath_prepend(tmp_path)
    return named


@pytest.fixture
def listeners():
    with (
        tempfile.TemporaryDirectory() as short,
        socket.create_server(("127.0.0.1", 0)) as tcp,
        socket.socket(type=socket.SOCK_DGRAM) as udp,
        socket.create_server(f"{short}/s", family=socket.AF_UNIX) as unix,
    ):
        udp.bind(("127.0.0.1", 0))
        yield {"tcp": tcp.getsockname()[1], "udp": udp.getsockname()[1], "unix": unix.getsockname()}
        for listener in (tcp, udp, unix):
            listener.setblocking(False)
            with pytest.raises(BlockingIOError):
                listener.recv(1) if listener is udp else listener.accept()


@needs_kernel_confinement
@pytest.mark.parametrize("fallback", [False, True])
def test_a_scorer_can_read_its_own_artifact_and_do_nothing_else(
    pack, tmp_path, scorer, listeners, monkeypatch, fallback
):
    monkeypatch.setenv("LAB_API_KEY", "sk-8f3a9c2e71d04b65")
    (tmp_path / "outside").mkdir()
    first = evaluate(agents.careful, packs=[pack], cases=["row-0"]).cases[0].artifact_sha256
    places = {
        **listeners,
        "outside": str(tmp_path / "outside"),
        "case": str(pack / "cases" / "row-1.yaml"),
        "shipped": str(shipped_root() / "claims" / "pack.yaml"),
        "artifact": str(tmp_path / "run" / "artifacts" / first / "answer.json"),
    }
    probe = scorer(f"{WITHOUT_KERNEL * fallback}\nPLACES = {places}\n{PROBE}")
    run = evaluate(agents.careful, packs=[pack], out=tmp_path / "run", scorers=probe)
    assert Path(places["artifact"]).exists()
    (finding,) = run.cases[2].findings
    assert json.loads(finding.message) == ["read its artifact", "import a library"]
    assert (run.cases[2].isolation == "audit-hooks") == fallback
    assert not list((tmp_path / "outside").iterdir())


@needs_kernel_confinement
@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux, which confines single threads")
def test_each_thread_for_a_shipped_scorer_reads_only_its_own_artifact(tmp_path):
    for name in "ab":
        (tmp_path / name).mkdir()
        (tmp_path / name / "answer").touch()
    program = f"""
import threading
from pathlib import Path
from pytest_acadeval.confinement import case_confiner
store = Path({str(tmp_path)!r})
confine = case_confiner([store], [])
def score(own):
    confine(store / own)
    for name, mode in ("ar", "br", "aw", "bw"):
        try:
            (store / name / "answer").open(mode).close()
            print(own, name, mode)
        except OSError:
            pass
for own in "ab":
    thread = threading.Thread(target=score, args=own)
    thread.start()
    thread.join()
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "a a r\nb b r\n"


@pytest.mark.parametrize(
    "body",
    [
        "raise KeyError('x')",
        "open(view.artifact / 'new', 'w')",
        "__import__('os')._exit(0)",
        "raise SystemExit(0)",
        "return None",
        "return ['bad']",
        "return [Finding(code='no_dot', message='')]",
    ],
)
def test_a_scorer_that_breaks_gives_an_error_and_no_pass(pack, scorer, body):
    source = f"from pytest_acadeval import Finding\ndef score(view):\n    {body}"
    run = evaluate(agents.careful, packs=[pack], cases=["row-0"], scorers=scorer(source))
    assert (run.verdict, run.counts["error"]) == ("incomplete", 2)
    assert codes(run.cases[0]) == {"scorer_crash"}


def test_a_scorer_that_hangs_spoils_only_its_case(project):
    project.write(
        "own.py",
        "import time\ndef score(view):\n"
        "    print('noise', flush=True)\n"
        "    time.sleep(600 * (view.case.id == 'row-1'))\n    return []",
    )
    result = project.run("--acadeval-scorer=own:score", "--acadeval-scorer-timeout=3")
    result.stdout.fnmatch_lines(["scorer_timeout (an error of the run, not the agent's fault)"])
    assert (result.ret, project.record()["counts"]["pass"]) == (1, 5)
    assert project.statuses()["row-1"] == "error"


def test_an_extra_scorer_cannot_clear_a_finding_and_may_raise_a_critical_one(pack, scorer):
    source = """
from pytest_acadeval import Finding
def score(view):
    view.answer["claims"][0]["verdict"] = view.key.claims[0].verdict
    return [Finding(code="lab.ethics", message="no approval number", critical=True)]
"""
    run = evaluate(agents.doubter, packs=[pack], cases=["row-0"], scorers=scorer(source))
    assert [(f.code, f.critical) for f in run.cases[0].findings] == [
        ("lab.ethics", True),
        ("wrong_verdict", False),
    ]
