import json
import sys
from pathlib import Path

import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytest_acadeval import InputError, assert_surface
from pytest_acadeval.surface import Call, check_surface
from pytest_acadeval.surface.schemas import schema_problem
from tests.support import acadeval, codes, program, shared_data

TOY = [sys.executable, "-S", Path(__file__).with_name("toy_server.py")]
TOOLS = ["echo", "search", "delete_all"]
ECHO = ["--call", "echo", '{"text": "引用"}']


@pytest.fixture
def authority(tmp_path):
    path = tmp_path / "tools.json"
    surfaces = {"all": TOOLS, "fewer": TOOLS[:2], "more": [*TOOLS, "export"], "version": "1.0"}
    path.write_text(json.dumps(surfaces), encoding="utf-8")
    return path


def test_a_sound_server_passes_every_stage_over_three_pages(authority):
    options = [*ECHO, "--expect", "引用", "--bad-call", "echo", '{"text": 1}', "--json"]
    outcome = acadeval("surface", authority, "--name", "all", *options, "--", *TOY)
    report = json.loads(outcome.out)
    assert (outcome.code, report["verdict"], report["tools"]) == (0, "pass", TOOLS)
    assert [stage["status"] for stage in report["stages"]] == ["pass"] * 6


@pytest.mark.parametrize(
    ("name", "line"),
    [("fewer", "unexpected_tool: delete_all "), ("more", "missing_tool: export ")],
)
def test_a_tool_too_many_or_too_few_is_named(authority, name, line):
    outcome = acadeval("surface", authority, "--name", name, "--", *TOY)
    assert outcome.code == 1
    assert line in outcome.out


@pytest.mark.parametrize(
    ("flaw", "code", "words"),
    [
        ("exits", "handshake_failed", "no module named papers"),
        ("refuses", "handshake_failed", "not today"),
        ("no-version", "handshake_failed", "protocolVersion"),
        ("no-capability", "handshake_failed", "capability"),
        ("repeated-tool", "unexpected_tool", "echo is offered 2 times"),
        ("endless-pages", "tool_call_failed", "never end"),
        ("circular-pages", "tool_call_failed", "never end"),
        ("array-schema", "invalid_tool_schema", "search has the type 'array'"),
        ("invalid-schema", "invalid_tool_schema", "search is invalid at $.properties.n.type"),
        ("dangling-ref", "invalid_tool_schema", "#/$defs/Gone"),
        ("no-schema", "invalid_tool_schema", "search is missing"),
        ("dies-in-call", "tool_call_failed", "echo: the server exited with code 1"),
        ("accepts-all", "bad_error_reply", "got no error"),
        ("dies-on-error", "bad_error_reply", "out of memory"),
        ("exit-code", "unclean_shutdown", "code 3"),
    ],
)
def test_each_flaw_gets_its_code_through_the_users_environment(
    authority, monkeypatch, flaw, code, words
):
    monkeypatch.setenv("TOY_FLAW", flaw)
    report = check_surface(authority, "all", TOY, calls=[Call("echo", {"text": "a"})])
    assert codes(report) == {code}
    assert words in report.text()


def test_stages_after_a_silent_handshake_are_not_passes(authority):
    report = check_surface(authority, "all", TOY, env={"TOY_FLAW": "silent"}, timeout_s=0.2)
    assert codes(report) == {"handshake_failed"}
    assert [stage.status for stage in report.stages] == ["fail"] + ["not_evaluated"] * 5


def test_a_server_that_outlives_its_input_is_reported_and_killed(authority, tmp_path):
    env = {"TOY_FLAW": "lingers"}
    report = check_surface(authority, "all", TOY, env=env, cwd=tmp_path, timeout_s=3)
    assert codes(report) == {"unclean_shutdown"}
    for pid in map(int, (tmp_path / "pids").read_text(encoding="utf-8").split()):
        try:
            psutil.Process(pid).wait(2)
        except psutil.NoSuchProcess:
            continue
        except psutil.TimeoutExpired:
            assert psutil.Process(pid).status() == psutil.STATUS_ZOMBIE


def test_no_real_tool_is_called_unless_declared(authority, tmp_path):
    log = tmp_path / "calls"
    report = assert_surface(authority, "all", TOY, env={"TOY_CALLS": str(log)})
    assert log.read_text(encoding="utf-8").split() == ["acadeval_no_such_tool"]
    assert report.stages[3].status == "not_evaluated"


@pytest.mark.parametrize(
    ("options", "line"),
    [
        ([*ECHO, "--expect", "other"], "tool_call_failed: echo replied"),
        (["--call", "echo", "{}"], "tool_call_failed: echo failed"),
        (["--bad-call", "echo", '{"text": "fine"}'], "bad_error_reply: a wrong call of echo"),
        (["--bad-call", "ehco", "{}"], "bad_error_reply: ehco is not offered"),
    ],
)
def test_a_declared_call_must_go_as_declared(authority, options, line):
    outcome = acadeval("surface", authority, "--name", "all", *options, "--", *TOY)
    assert outcome.code == 1
    assert line in outcome.out


def test_pings_and_logs_are_handled_and_stray_output_is_shown_harmlessly(authority):
    text = assert_surface(authority, "all", TOY, env={"TOY_FLAW": "chatty"}).text()
    assert "Starting" in text
    assert "\x1b" not in text


def test_the_helper_fails_a_test_with_the_report(authority):
    with pytest.raises(AssertionError, match="missing_tool: export"):
        assert_surface(authority, "more", TOY)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_with_one_surface_needs_no_name(authority, encoding):
    authority.write_text(json.dumps({"only": TOOLS}), encoding=encoding)
    assert acadeval("surface", authority, "--", *TOY).code == 0


@pytest.mark.parametrize(
    ("content", "words", "message"),
    [
        (None, ["--name", "al", "--", *TOY], "name one of all, fewer, more"),
        (None, ["--", *TOY], "several surfaces"),
        (None, ["--name", "all", "--", "no-such-server"], "cannot start no-such-server"),
        (None, ["--name", "all", "--cwd", "nowhere", "--", *TOY], "no such folder"),
        (None, ["--name", "all", "--timeout", "0", "--", *TOY], "above 0"),
        (None, ["--call", "echo", "text=a", "--", *TOY], "no JSON object"),
        (None, ["--expect", "a", "--", *TOY], "add --call"),
        ('{"a": ["x",\n oops]}', ["--", *TOY], "tools.json, line 2"),
        ('["echo"]', ["--", *TOY], "lists no surface"),
        ('{"a": ["x", 7]}', ["--", *TOY], "a[1] is 7"),
    ],
)
def test_bad_input_exits_2_with_a_remedy(authority, content, words, message):
    if content:
        authority.write_text(content, encoding="utf-8")
    outcome = acadeval("surface", authority, *words)
    assert outcome.code == 2
    assert message in outcome.err


def test_a_command_given_as_one_string_is_refused(authority):
    with pytest.raises(InputError, match="as a list"):
        check_surface(authority, "all", "python server.py")


KEYWORDS = st.sampled_from(["type", "$ref", "$schema", "$defs", "properties", "items", "$id", "a"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.sampled_from(["object", "#", "#/a", "#/a/0", "#/type/a", 1]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYWORDS, inner, max_size=3),
)


@given(st.dictionaries(KEYWORDS, VALUES, max_size=3))
def test_any_schema_gets_a_verdict_and_one_for_arrays_never_passes(parts):
    assert schema_problem({**parts, "type": "object"}) != ""
    assert schema_problem({**parts, "type": "array"})


SDK_SERVER = """
import json, sys
from mcp.server import MCPServer

server = MCPServer("sdk")

@server.tool()
def add(a: int, b: int) -> int:
    return a + b

with open(0, "rb", buffering=0, closefd=False) as raw:
    first = json.loads(raw.readline())
error = {"code": -32022, "message": "Unsupported protocol version"}
print(json.dumps({"jsonrpc": "2.0", "id": first["id"], "error": error}), flush=True)
server.run()
"""


def test_an_sdk_server_that_refuses_initialize_is_checked_through_discovery(authority):
    authority.write_text('{"sums": ["add"]}', encoding="utf-8")
    report = assert_surface(
        authority,
        "sums",
        [sys.executable, "-c", SDK_SERVER],
        calls=[Call("add", {"a": 20, "b": 22}, expect="42")],
        bad_calls=[Call("add", {"a": "x"})],
        timeout_s=120,
    )
    assert report.stages[0].detail == "protocol 2026-07-28"


@pytest.mark.slow
@pytest.mark.parametrize(("name", "count"), [("compact", 12), ("full", 118)])
def test_med_paper_assistant(tmp_path, monkeypatch, name, count):
    real = shared_data("mcp/med-paper-assistant-1.0.3.json")
    server = ["--name", name, "--cwd", tmp_path, "--timeout", 180, "--json"]
    server += ["--call", "project_action", '{"action": "list"}']
    server += ["--bad-call", "project_action", '{"action": []}']
    server += ["--", program("med-paper-assistant")]
    monkeypatch.setenv("MEDPAPER_TOOL_SURFACE", name)
    monkeypatch.setenv("MEDPAPER_BASE_DIR", str(tmp_path))
    monkeypatch.setenv("HOME", str(tmp_path))

    outcome = acadeval("surface", real, *server)
    assert outcome.code == 0, outcome.out
    assert len(json.loads(outcome.out)["tools"]) == count

    dropped, *kept = json.loads(real.read_text(encoding="utf-8"))[name]
    edited = tmp_path / "edited.json"
    edited.write_text(json.dumps({name: [*kept, "submit_to_journal"]}), encoding="utf-8")
    outcome = acadeval("surface", edited, *server)
    found = [(f["code"], f["expected"] or f["found"]) for f in json.loads(outcome.out)["findings"]]
    assert outcome.code == 1
    assert found == [("missing_tool", "submit_to_journal"), ("unexpected_tool", dropped)]
