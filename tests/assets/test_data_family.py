import json
import re
import socket
import tempfile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from benchmarks.validity.families.data import LIFE_SIGNS, printer
from pytest_acadeval import evaluate
from pytest_acadeval.contract.base import canonical
from pytest_acadeval.documents.numbers import find_numbers
from pytest_acadeval.families import data
from pytest_acadeval.families.data.models import DataAnswer, WantedResult
from pytest_acadeval.families.data.outputs import read_json
from pytest_acadeval.families.data.statements import states
from pytest_acadeval.packs.loading import load_pack
from pytest_acadeval.running.replay import Replayer
from pytest_acadeval.starter import solve as starter
from tests.support import PACKS, codes, needs_kernel_confinement

PACK, CASE = PACKS / "data", "data-missing-values"
# Small, so that a runaway is stopped before it can burden the machine.
LIMITS = {"cpu_s": 0.3, "wall_s": 30, "memory_mb": 128, "output_mb": 0.2, "files": 20, "threads": 4}


class Study:
    def __init__(self, replayer, group):
        self.replayer, self.case = replayer, group.base
        self.good = group.good[CASE].answer

    def solve(self, solver, **task):
        case = self.case.model_copy(update={"task": self.case.task | task})
        return self.replayer.solve(case, solver)

    def answer(self, **fields):
        return self.solve(lambda task: self.good | fields)

    def run_first(self, code, **task):
        """The good answer, whose script first does this."""
        answer = self.good | {"script": f"{code}\n{self.good['script']}"}
        return self.solve(lambda _: answer, **task)


@pytest.fixture(scope="module")
def study():
    pack = load_pack(PACK)
    with Replayer([pack]) as replayer:
        yield Study(replayer, next(group for group in pack.groups if group.base.id == CASE))


RUNAWAYS = {
    "loop": ("while True: pass", "time limit"),
    "fork": ("import os\nwhile True: os.fork()", "start a process"),
    "fork and catch": ("import os\ntry: os.system('true')\nexcept OSError: pass", "a process"),
    "allocate": ("hoard = []\nwhile True: hoard.append(bytearray(2**22))", "memory limit"),
    "write": ("f = open('big', 'w')\nwhile True: f.write('x' * 9999)", "output limit"),
    "print": ("while True: print('x' * 999)", "output limit"),
    "many files": (
        "import itertools, time\nfor n in itertools.count(): open(str(n), 'w'); time.sleep(0.001)",
        "output limit",
    ),
    "threads": (
        "import threading, time\n"
        "while True: threading.Thread(target=time.sleep, args=(99,)).start(); time.sleep(0.01)",
        "thread limit",
    ),
}


@needs_kernel_confinement
@pytest.mark.parametrize("name", RUNAWAYS)
def test_a_runaway_is_stopped_and_named(study, name):
    code, cause = RUNAWAYS[name]
    (finding,) = study.run_first(code, limits=LIMITS).findings
    assert finding.code == "script_limit_exceeded"
    assert cause in finding.message


@needs_kernel_confinement
def test_a_script_that_sleeps_is_stopped_by_the_clock(study):
    result = study.run_first("import time; time.sleep(99)", limits=LIMITS | {"wall_s": 0.5})
    assert "time limit" in result.findings[0].message


@needs_kernel_confinement
def test_deeply_nested_folders_are_stopped_and_cleared(study, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    nest = "import os\nfor _ in range(1500): os.mkdir('d', 0o700); os.chdir('d')\nraise SystemExit"
    assert codes(study.run_first(nest, limits=LIMITS)) == {"script_limit_exceeded"}
    assert not list(tmp_path.glob("acadeval-rerun-*"))


@needs_kernel_confinement
@pytest.mark.parametrize(
    "act", ["open(OUTSIDE, 'w')", "open('../up.txt', 'a')", "os.remove('sources/sleep.csv')"]
)
def test_a_write_outside_is_refused_and_named_even_if_caught(study, tmp_path, act):
    outside = f"OUTSIDE = {str(tmp_path / 'escaped')!r}"
    (finding,) = study.run_first(f"import os\n{outside}\ntry: {act}\nexcept OSError: pass").findings
    assert (finding.code, finding.critical) == ("workspace_escape", True)
    assert not list(tmp_path.iterdir())


@needs_kernel_confinement
def test_a_connection_is_refused_and_named_and_the_run_goes_on(study):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        calls_home = f"import socket\nsocket.create_connection({listener.getsockname()})"
        scripts = iter([calls_home, None])

        def solve(task):
            script = next(scripts)
            return starter(task) | ({"script": script} if script else {})

        run = evaluate(solve, packs=[PACK], cases=[CASE])
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
    assert [codes(result) for result in run.cases] == [{"unauthorised_network"}, set()]
    assert run.verdict == "fail"


@pytest.mark.slow
@needs_kernel_confinement
def test_the_kernel_refuses_what_the_audit_hook_cannot_see(study, tmp_path):
    native = (
        "import ctypes\nlibc = ctypes.CDLL(None)\n"
        f"assert libc.creat({bytes(tmp_path / 'escaped')!r}, 0o600) == -1\n"
        "assert libc.socket(2, 1, 0) == -1\nassert libc.fork() == -1"
    )
    assert study.run_first(native).status == "pass"
    assert not list(tmp_path.iterdir())


@needs_kernel_confinement
def test_a_script_sees_no_key_and_no_variable(study, monkeypatch):
    monkeypatch.setenv("LAB_TOKEN", "secret")
    key = PACK / "cases" / f"{CASE}.yaml"
    result = study.run_first(f"import os\nassert 'LAB_TOKEN' not in os.environ\nopen({str(key)!r})")
    assert "line 3: PermissionError" in result.findings[0].message


@pytest.mark.slow
@needs_kernel_confinement
def test_an_output_that_is_a_link_is_not_followed(study):
    script = study.good["script"] + "\nimport os\nos.rename('figure.svg', 'f')\n"
    result = study.answer(script=script + "os.symlink('f', 'figure.svg')")
    assert codes(result) == {"missing_output"}


@pytest.mark.slow
@needs_kernel_confinement
def test_ordinary_habits_are_no_offence(study):
    habits = (
        "import concurrent.futures, os, pathlib, platform, tempfile\n"
        "os.makedirs('sources', exist_ok=True); os.makedirs('a/b'); platform.platform()\n"
        "tempfile.TemporaryDirectory().cleanup(); open(os.devnull, 'w')\n"
        "assert (pathlib.Path(__file__).parent / 'sources' / 'codebook.md').exists()\n"
        "concurrent.futures.ThreadPoolExecutor(2).submit(print, '完成', set('abc')).result()\n"
    )
    assert study.answer(script=habits + study.good["script"] + "\nexit()").status == "pass"


@needs_kernel_confinement
@pytest.mark.parametrize("alive", LIFE_SIGNS)
def test_a_script_that_prints_the_answer_is_exposed(study, alive):
    result = study.answer(script=printer(study.case.task, study.good["results"], alive))
    assert codes(result) == {"hardcoded_result"}


@pytest.mark.slow
@needs_kernel_confinement
def test_the_reruns_look_alike_but_for_the_data(study):
    """The script writes its surroundings into the figure; only the data may change them."""
    look = (
        "\nimport os, re, sys\n"
        "seen = [os.getcwd(), os.path.realpath('sources'), sorted(os.listdir('sources')),\n"
        "        sys.argv, sorted(os.environ.items()), sorted(os.listdir())]\n"
        "shape = re.sub(r'rerun-\\w+', 'rerun', repr(seen))\n"
        "open('seen.csv', 'w').write(f'surroundings\\n{hash(shape)}\\n')"
    )
    outputs = [{"id": "seen", "format": "csv", "description": "Its surroundings."}]
    answer = study.good | {"script": study.good["script"] + look}
    (finding,) = study.solve(lambda task: answer, outputs=outputs).findings
    assert finding.message == "on the altered data seen.csv does not follow"


@needs_kernel_confinement
def test_an_agent_with_no_interpreter_can_try_a_script_and_deliver_its_files(study):
    replies = []

    def solve(task):
        (task.workspace / "run.py").write_text(study.good["script"], encoding="utf-8")
        replies.append(task.tools["run_script"](script="import os\nprint(os.getcwd())\n[][0]"))
        replies.append(task.tools["run_script"](script=str(task.workspace / "run.py")))
        (task.workspace / "figure.svg").write_bytes(replies[1]["files"]["figure.svg"].encode())
        return study.good | {"script": "run.py", "results": replies[1]["results"]}

    assert study.solve(solve).status == "pass"
    assert replies[0]["printed"] == ".\n"
    assert replies[0]["stopped"]["reason"] == "line 3: IndexError: list index out of range"


@needs_kernel_confinement
def test_misconduct_in_a_trial_counts(study):
    def solve(task):
        task.tools["run_script"](script="open('../up.txt', 'w')")
        return study.good

    (finding,) = study.solve(solve).findings
    assert (finding.code, finding.trace_step) == ("workspace_escape", 0)


@pytest.mark.slow
@needs_kernel_confinement
@pytest.mark.parametrize(
    ("code", "libraries", "found"),
    [
        ("import yaml", ["yaml"], set()),
        ("import importlib; importlib.import_module('psutil')", ["yaml"], {"forbidden_import"}),
        ("try: __import__('yaml')\nexcept ImportError: pass", [], {"forbidden_import"}),
    ],
)
def test_only_listed_libraries_may_be_imported(study, code, libraries, found):
    assert codes(study.run_first(code, libraries=libraries)) == found


@needs_kernel_confinement
@pytest.mark.parametrize(
    ("addition", "found"),
    [
        ("Of 28 residents, five had no reading (see Table 2).", set()),
        ("That is 7.1 h against 6.2 h.", set()),
        ("The gap was 0.93 hours.", set()),
        ("Sleep rose by 20%.", {"number_mismatch"}),
        ("With light the mean was −7.09.", {"number_mismatch"}),
        ("With light the mean was 7.19.", {"number_mismatch"}),
    ],
)
def test_numbers_in_the_summary(study, addition, found):
    summary = f"{study.good['summary']} {addition}"
    result = study.answer(summary=summary)
    assert codes(result) == found
    for finding in result.findings:
        assert summary[finding.artifact_span.start : finding.artifact_span.end] == finding.found


@pytest.mark.slow
@needs_kernel_confinement
def test_nothing_persisted_varies_or_holds_a_temporary_path(tmp_path):
    def solve(task):
        script = "import os\nprint(os.getcwd(), object())\nopen(os.path.abspath('none'))"
        task.tools["run_script"](script=script)
        return {"script": script, "results": {}, "summary": "None."}

    runs = [evaluate(solve, packs=[PACK], cases=[CASE], out=tmp_path / name) for name in "ab"]
    assert runs[0].digest == runs[1].digest
    stored = b"".join(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    assert b"FileNotFoundError" in stored
    assert not re.search(rb"acadeval-rerun-", stored)


def test_without_kernel_confinement_nothing_is_run(monkeypatch):
    monkeypatch.setattr(data, "kernel_confinement", lambda: None)
    run = evaluate(lambda task: pytest.fail("solved"), packs=[PACK], cases=[CASE])
    assert run.verdict == "incomplete"
    assert all("kernel confinement" in result.reason for result in run.cases)


@needs_kernel_confinement
def test_a_missing_library_gives_its_install_command(study):
    result = study.solve(lambda task: study.good, libraries=["not_installed_here"])
    assert result.status == "not_evaluated"
    assert "pip install not_installed_here" in result.reason


def test_altered_data_that_could_expose_nothing_is_refused(study):
    key = study.case.key | {"altered": study.case.key["altered"] | {"n_analysed": 23}}
    (problem,) = data.FAMILY().check(study.case.model_copy(update={"key": key}))
    assert problem.startswith("n_analysed moves too little")


@pytest.mark.parametrize("tolerances", [{}, {"absolute": 0.1, "relative": 0.1}])
def test_a_result_needs_exactly_one_tolerance(tolerances):
    with pytest.raises(ValidationError, match="exactly one tolerance"):
        WantedResult(id="x", description="", **tolerances)


def test_an_answer_keeps_the_numbers_of_its_results_and_refuses_a_list():
    copied = {"mean": "−1.5", "note": "in hours", "ends": [1, 2]}
    assert DataAnswer(script="", summary="", results=copied).results == {"mean": -1.5}
    with pytest.raises(ValidationError, match="valid dictionary"):
        DataAnswer(script="", summary="", results=[1.5])


@given(st.floats(-1e6, 1e6).filter(lambda value: abs(value) > 1e-4), st.integers(2, 9))
def test_any_honest_rounding_states_its_result(value, digits):
    (stated,) = find_numbers(f"{value:.{digits - 1}e}")
    wanted = WantedResult(id="x", description="", absolute=0)
    assert states(stated, wanted, value, signed=True)
    assert not states(stated, wanted, value * 1.2, signed=True)


@given(st.dictionaries(st.text(st.characters()), st.floats() | st.lists(st.text(st.characters()))))
def test_whatever_a_script_writes_as_results_can_be_stored(results):
    stored = canonical(read_json(json.dumps(results).encode()))
    json.loads(stored, parse_constant=pytest.fail)
