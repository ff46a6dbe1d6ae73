"""The stages of a surface check, from handshake to shutdown."""

import json
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from pytest_acadeval._version import __version__
from pytest_acadeval.contract.base import Json
from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.surface.report import Stage, SurfaceReport
from pytest_acadeval.surface.schemas import schema_problem
from pytest_acadeval.surface.wire import NoReply, Server

_HANDSHAKE_PROTOCOL = "2025-11-25"
_DISCOVERY_PROTOCOL = "2026-07-28"
_META = "io.modelcontextprotocol/"
_CLIENT = {"name": "acadeval", "version": __version__}
_MAX_PAGES = 1000


@dataclass(frozen=True)
class Call:
    """A call that the user declares safe to make. The reply must contain `expect`, if given."""

    tool: str
    args: Mapping[str, Json] = field(default_factory=dict)
    expect: str | None = None


class _BadReply(Exception):
    """The server replied, but the check cannot go on from that reply."""


def _brief(value: Json) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= 300 else text[:299] + "…"


def _result(reply: dict[str, Json], method: str) -> dict[str, Json]:
    result = reply.get("result")
    if not isinstance(result, dict):
        raise _BadReply(f"{method} gave no result: {_brief(reply.get('error', reply))}")
    return result


def _is_refusal(reply: dict[str, Json]) -> bool:
    error, result = reply.get("error"), reply.get("result")
    if isinstance(error, dict):
        return isinstance(error.get("code"), int) and isinstance(error.get("message"), str)
    return isinstance(result, dict) and result.get("isError") is True


def _said(reply: dict[str, Json]) -> str:
    """A reply's text and structured content, or its error."""
    result = reply.get("result")
    if not isinstance(result, dict) or not isinstance(result.get("content"), list):
        return json.dumps(reply.get("error", result), ensure_ascii=False)
    parts = [str(block.get("text", "")) for block in result["content"] if isinstance(block, dict)]
    if result.get("structuredContent") is not None:
        parts.append(json.dumps(result["structuredContent"], ensure_ascii=False))
    return "\n".join(parts)


class SurfaceCheck:
    """It cannot tell whether a tool that was not declared works, since it never calls one."""

    def __init__(self, server: Server, surface: str) -> None:
        self._server = server
        self._surface = surface
        self._tools: list[dict[str, Json]] = []
        self._stages: list[Stage] = []
        self._findings: list[Finding] = []
        self._broken = False

    def run(
        self, expected: list[str], calls: Sequence[Call], bad_calls: Sequence[Call]
    ) -> SurfaceReport:
        self._stage("handshake", "handshake_failed", self._handshake)
        self._stage("tool list", "tool_call_failed", partial(self._tool_list, expected))
        self._stage("input schemas", "invalid_tool_schema", self._schemas)
        self._stage("declared calls", "tool_call_failed", partial(self._calls, calls))
        self._stage("error replies", "bad_error_reply", partial(self._errors, bad_calls))
        self._stage("shutdown", "unclean_shutdown", self._shutdown)
        return SurfaceReport(
            surface=self._surface,
            verdict="fail" if self._findings else "pass",
            tools=self._names(),
            stages=self._stages,
            findings=self._findings,
            notes=self._notes(),
        )

    def _stage(self, name: str, code: str, check: Callable[[], str | None]) -> None:
        """`check` returns what it saw, or None if there was nothing to check."""
        if self._broken:
            detail: str | None = "an earlier stage broke off"
            self._stages.append(Stage(name=name, status="not_evaluated", detail=detail))
            return
        before = len(self._findings)
        try:
            detail = check()
        except (NoReply, _BadReply) as error:
            self._broken, detail = True, ""
            self._find(code, str(error))
        if detail is None:
            self._stages.append(Stage(name=name, status="not_evaluated", detail="none declared"))
        else:
            failed = len(self._findings) > before
            self._stages.append(
                Stage(name=name, status="fail" if failed else "pass", detail=detail)
            )

    def _find(self, code: str, message: str, **details: str) -> None:
        self._findings.append(Finding.model_validate({"code": code, "message": message, **details}))

    def _names(self) -> list[str]:
        return [tool["name"] for tool in self._tools]

    def _notes(self) -> list[str]:
        notes = []
        if self._server.stray_line is not None:
            line = self._server.stray_line
            notes.append(f"the server wrote {line!r} to standard output, which is for MCP alone")
        if self._broken and (log := self._server.log()):
            notes.append("\n    ".join(["the server's standard error ends:", *log]))
        return notes

    def _handshake(self) -> str:
        reply = self._server.request(
            "initialize", protocolVersion=_HANDSHAKE_PROTOCOL, capabilities={}, clientInfo=_CLIENT
        )
        if "error" in reply and self._discover():
            return f"protocol {_DISCOVERY_PROTOCOL}"
        result = _result(reply, "initialize")
        for key, kind in (("protocolVersion", str), ("capabilities", dict), ("serverInfo", dict)):
            if not isinstance(result.get(key), kind):
                raise _BadReply(f"the reply to initialize has no {key}: {_brief(result)}")
        if "tools" not in result["capabilities"]:
            self._find("handshake_failed", "the server does not declare the capability `tools`")
        self._server.notify("notifications/initialized")
        return f"{result['serverInfo'].get('name')}, protocol {result['protocolVersion']}"

    def _discover(self) -> bool:
        """From this protocol on there is no `initialize`: each request names its version."""
        self._server.meta = {
            f"{_META}protocolVersion": _DISCOVERY_PROTOCOL,
            f"{_META}clientCapabilities": {},
            f"{_META}clientInfo": _CLIENT,
        }
        result = self._server.request("server/discover").get("result")
        versions = result.get("supportedVersions") if isinstance(result, dict) else None
        return isinstance(versions, list) and _DISCOVERY_PROTOCOL in versions

    def _read_pages(self) -> int:
        cursor: dict[str, Json] = {}
        for page in range(1, _MAX_PAGES + 1):
            result = _result(self._server.request("tools/list", **cursor), "tools/list")
            tools = result.get("tools")
            if not isinstance(tools, list) or not all(
                isinstance(tool, dict) and isinstance(tool.get("name"), str) for tool in tools
            ):
                raise _BadReply(f"page {page} of tools/list is no list of tools: {_brief(result)}")
            self._tools += tools
            if result.get("nextCursor") is None:
                return page
            if cursor == {"cursor": result["nextCursor"]}:
                break
            cursor = {"cursor": result["nextCursor"]}
        raise _BadReply(f"the pages of tools/list never end; the last was for {_brief(cursor)}")

    def _tool_list(self, expected: list[str]) -> str:
        pages = self._read_pages()
        offered = Counter(self._names())
        for name in expected:
            if name not in offered:
                message = f"{name} is listed under {self._surface!r}, but is not offered"
                self._find("missing_tool", message, expected=name)
        for name, count in offered.items():
            if name not in expected:
                message = f"{name} is offered, but is not listed under {self._surface!r}"
                self._find("unexpected_tool", message, found=name)
            elif count > 1:
                self._find("unexpected_tool", f"{name} is offered {count} times", found=name)
        return f"{len(self._tools)} offered on {pages} page(s), {len(expected)} expected"

    def _schemas(self) -> str:
        for tool in self._tools:
            if problem := schema_problem(tool.get("inputSchema")):
                message = f"the input schema of {tool['name']} {problem}"
                self._find("invalid_tool_schema", message, found=tool["name"])
        return f"{len(self._tools)} checked"

    def _call(self, call: Call) -> dict[str, Json]:
        try:
            return self._server.request("tools/call", name=call.tool, arguments=dict(call.args))
        except NoReply as error:
            raise NoReply(f"{call.tool}: {error}") from error

    def _expect(self, code: str, call: Call, reply: dict[str, Json]) -> None:
        if call.expect is not None and call.expect not in _said(reply):
            message = f"{call.tool} replied {_brief(_said(reply))}, without {call.expect!r}"
            self._find(code, message, expected=call.expect)

    def _calls(self, calls: Sequence[Call]) -> str | None:
        for call in calls:
            reply = self._call(call)
            result = reply.get("result")
            whole = isinstance(result, dict) and isinstance(result.get("content"), list)
            if _is_refusal(reply) or not whole:
                self._find("tool_call_failed", f"{call.tool} failed: {_brief(_said(reply))}")
            else:
                self._expect("tool_call_failed", call, reply)
        return ", ".join(call.tool for call in calls) or None

    def _errors(self, bad_calls: Sequence[Call]) -> str:
        # Wrong arguments to a real tool might be accepted and acted on, so none is tried unasked.
        unknown = "acadeval_no_such_tool"
        while unknown in self._names():
            unknown += "_"
        for call in bad_calls:
            if call.tool not in self._names():
                message = f"{call.tool} is not offered, so a refusal would show nothing"
                self._find("bad_error_reply", message, expected=call.tool)
        for call in [Call(unknown), *bad_calls]:
            reply = self._call(call)
            if _is_refusal(reply):
                self._expect("bad_error_reply", call, reply)
            else:
                message = f"a wrong call of {call.tool} got no error, but {_brief(_said(reply))}"
                self._find("bad_error_reply", message, expected="isError, or a JSON-RPC error")
        _result(self._server.request("tools/list"), "after a wrong call, tools/list")
        return ", ".join(["an unknown tool", *(call.tool for call in bad_calls)])

    def _shutdown(self) -> str:
        code = self._server.close_input()
        if code is None:
            seconds = self._server.timeout_s
            raise NoReply(f"the server was still running {seconds:g} s after its input closed")
        if code != 0:
            raise _BadReply(f"the server exited with code {code} when its input closed")
        return "exit code 0"
