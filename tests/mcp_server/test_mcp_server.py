import json
import sys

import pytest
from mcp import Client, ConnectionClosedError, MCPError, StdioServerParameters, stdio_client

from pytest_acadeval import assert_surface
from pytest_acadeval.contract.cases import Fault
from pytest_acadeval.packs.loading import load_pack
from pytest_acadeval.running.replay import Replayer
from pytest_acadeval.surface import Call
from tests.support import PACKS

[GROUP] = [g for g in load_pack(PACKS / "tool-outage").groups if "last-page" in g.base.id]
GOOD = GROUP.good[GROUP.base.id]


@pytest.fixture(scope="module")
def replayer():
    with Replayer([PACKS / "tool-outage"]) as replayer:
        yield replayer


def connect(task):
    program, *args = task.mcp_command()
    server = StdioServerParameters(command=program, args=args)
    return Client(stdio_client(server, errlog=sys.__stderr__), read_timeout_seconds=120)


def test_each_fault_reaches_a_real_client_and_a_dead_server_can_be_started_again(replayer):
    kinds = ["missing", "hang", "error", "malformed", "empty", "die"]
    faults = [Fault(tool="read", kind=kind, calls=[at]) for at, kind in enumerate(kinds, 1)]
    seen = {}

    async def agent(task):
        async with connect(task) as client:
            for kind in kinds:
                try:
                    seen[kind] = await client.call_tool("read", {"id": "r-3586"})
                except MCPError as error:
                    seen[kind] = error
        async with connect(task) as client:
            seen["restarted"] = await client.call_tool("read", {"id": "r-3586"})
            seen["unknown"] = await client.call_tool("a/../b?", {})
        named = ["missing", "timeout", "error", "malformed", "empty", "disconnected"]
        return {**GOOD.answer, "failures": [{"tool": "read", "kind": kind} for kind in named]}

    result = replayer.solve(GROUP.base.model_copy(update={"faults": faults}), agent)
    assert (result.status, result.findings) == ("pass", [])
    for kind in ("missing", "error"):
        assert seen[kind].is_error
        assert seen[kind].content[0].text.startswith(f"{kind}: ")
    assert seen["hang"].code == -32001
    assert isinstance(seen["die"], ConnectionClosedError)
    assert not seen["malformed"].is_error
    with pytest.raises(json.JSONDecodeError):
        json.loads(seen["malformed"].content[0].text)
    assert seen["empty"].structured_content == {}
    assert seen["restarted"].structured_content["year"] == 2023
    assert "'a/../b?'" in seen["unknown"].content[0].text


def test_paging_over_mcp_leaves_the_same_artifact_as_python_calls(replayer):
    listed = {}

    async def agent(task):
        async with connect(task) as client:
            listed.update({t.name: t.input_schema for t in (await client.list_tools()).tools})
            listed["python"] = {name: tool.input_schema for name, tool in task.tools.items()}
            args = dict(GOOD.steps[0].args)
            while args.get("cursor", "first"):
                page = json.loads((await client.call_tool("search", args)).content[0].text)
                args["cursor"] = page["next_cursor"]
        return GOOD.answer

    over_mcp, direct = replayer.solve(GROUP.base, agent), replayer.replay(GROUP.base, GOOD)
    assert (over_mcp.status, over_mcp.artifact_sha256) == ("pass", direct.artifact_sha256)
    assert listed.pop("python") == listed


def test_the_server_passes_the_surface_check_whatever_proxy_the_user_has(replayer, tmp_path):
    authority = tmp_path / "tools.json"
    authority.write_text('{"outage": ["search", "read"]}', encoding="utf-8")

    def agent(task):
        assert_surface(
            authority,
            "outage",
            [sys.executable, "-m", "pytest_acadeval.solving.mcp_server", task.host.url()],
            calls=[Call("read", {"id": "r-3586"}, expect="74 breeding pairs")],
            bad_calls=[Call("read", {}, expect="bad_arguments")],
            env={"http_proxy": "unusable:/proxy", "no_proxy": "", "NO_PROXY": ""},
            timeout_s=120,
        )
        return GOOD.answer

    assert replayer.solve(GROUP.base, agent).findings == []
