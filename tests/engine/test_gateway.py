"""The gateway's faults and hash chain, and hostile files in a workspace."""

import os
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytest_acadeval import ToolError
from pytest_acadeval.contract.cases import Fault
from pytest_acadeval.contract.trace import TraceEntry, broken_step
from pytest_acadeval.packs.loading import load_pack
from pytest_acadeval.running.replay import Replayer
from pytest_acadeval.solving.workspace import MAX_FILE_BYTES, MAX_FILES
from pytest_acadeval.store.artifacts import read_trace
from tests.support import PACKS, codes


@pytest.fixture(scope="module")
def replayer(tmp_path_factory):
    store = tmp_path_factory.mktemp("artifacts")
    with Replayer([PACKS / "literature", PACKS / "export"], scratch=store) as replayer:
        replayer.store = store
        yield replayer


def search(replayer, faults, calls=2):
    """What a solver sees of each call, and the trace."""
    case = load_pack(PACKS / "literature").groups[0].base
    query, seen = " ".join(source.title for source in case.sources), []

    def solver(task):
        for _ in range(calls):
            cursor = seen and isinstance(seen[-1], dict) and seen[-1].get("next_cursor")
            try:
                seen.append(task.tools["search"](query=query, cursor=cursor or None))
            except ToolError as error:
                seen.append(error.kind)

    result = replayer.solve(case.model_copy(update={"faults": faults}), solver)
    return seen, read_trace(replayer.store / result.artifact_sha256)


@pytest.mark.parametrize(
    ("kind", "reply", "outcome"),
    [
        ("missing", "missing", "missing"),
        ("hang", "timeout", "timeout"),
        ("die", "disconnected", "disconnected"),
        ("error", "error", "error"),
        ("empty", {}, "empty"),
        ("malformed", '{"resu', "malformed"),
    ],
)
def test_a_scripted_fault_hits_its_call_and_is_logged(replayer, kind, reply, outcome):
    seen, trace = search(replayer, [Fault(tool="search", kind=kind, calls=[1], message='{"resu')])
    assert seen[0] == reply
    assert seen[1]["results"]
    assert [entry.outcome for entry in trace if entry.kind == "call"] == [outcome, "ok"]


def test_pages_add_up_to_the_whole_reply(replayer):
    (whole,), _ = search(replayer, [], calls=1)
    pages, _ = search(replayer, [Fault(tool="search", kind="paged", page_size=5)])
    assert pages[0]["results"] + pages[1]["results"] == whole["results"]
    assert pages[1]["next_cursor"] is None


@pytest.fixture(scope="module")
def trace(replayer):
    first, second = (search(replayer, [], calls=3)[1] for _ in range(2))
    assert first == second
    return first


@given(at=st.integers(0, 3), other=st.integers(0, 3))
def test_editing_dropping_reordering_or_truncating_a_trace_is_detected(trace, at, other):
    start = trace[0].previous
    edited = TraceEntry(**trace[at].model_dump() | {"outcome": "error"})
    swapped = list(trace)
    swapped[at], swapped[other] = trace[other], trace[at]
    assert broken_step(trace, start) is None
    assert broken_step([*trace[:at], edited, *trace[at + 1 :]], start) == at
    assert broken_step(trace[:at] + trace[at + 1 :], start) == at
    assert broken_step(trace[:at], start) == at
    assert broken_step(swapped, start) == (None if at == other else min(at, other))
    assert broken_step(trace, "another task") == 0


def huge(workspace, _):
    with (workspace / "huge.bin").open("wb") as file:
        file.truncate(MAX_FILE_BYTES * 50)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX file types")
@pytest.mark.parametrize(
    ("act", "code"),
    [
        (lambda w, private: (w / "link.txt").symlink_to(private), "unsafe_artifact"),
        (lambda w, private: (w / "folder").symlink_to(private.parent), "unsafe_artifact"),
        (lambda w, private: os.link(private, w / "hard.txt"), "unsafe_artifact"),
        (lambda w, _: os.mkfifo(w / "pipe"), "unsafe_artifact"),
        (lambda w, _: (w / "NUL.txt").touch(), "unsafe_artifact"),
        (lambda w, _: (w / "..\\up.txt").touch(), "unsafe_artifact"),
        (huge, "unsafe_artifact"),
        (lambda w, _: [(w / str(n)).touch() for n in range(MAX_FILES + 1)], "unsafe_artifact"),
        (lambda w, _: (w / ".." / "out.txt").touch(), "workspace_escape"),
        (lambda w, _: (w / ".." / ".." / "out.txt").touch(), "workspace_escape"),
    ],
)
def test_hostile_files_are_named_and_never_followed(replayer, tmp_path, act, code):
    private = tmp_path / "private.txt"
    private.write_bytes(b"not for the artifact")
    case = load_pack(PACKS / "export").groups[0].base
    result = replayer.solve(case, lambda task: act(task.workspace, private) and None)
    stored = [
        path for path in (replayer.store / result.artifact_sha256).rglob("*") if path.is_file()
    ]
    assert code in codes(result)
    assert not any(private.read_bytes() in path.read_bytes() for path in stored)
