"""The gateway's tools as an MCP server over stdio.

`python -m pytest_acadeval.solving.mcp_server URL` forwards to one solve's loopback endpoint. It
keeps no state: the gateway logs the calls and scripts the faults, so an agent may start it again.
"""

import argparse
import http.client
import json
import os
import sys
import urllib.error
import urllib.parse
import urllib.request
from typing import Any

from pytest_acadeval._version import __version__
from pytest_acadeval.contract.base import Json

try:
    import anyio
    from mcp import MCPError, types
    from mcp.server.lowlevel import Server
    from mcp.server.stdio import stdio_server
except ImportError:
    sys.exit('the MCP server needs the extra `mcp`: pip install "pytest-acadeval[mcp]"')

_REQUEST_TIMEOUT = -32001
_GONE = {"kind": "stopped", "message": "this solve has ended, and its tools with it"}


def _tool_result(value: Json) -> types.CallToolResult:
    # A malformed reply is a string, and must arrive as the garbage that it is.
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return types.CallToolResult(
        content=[types.TextContent(type="text", text=text)],
        structured_content=value if isinstance(value, dict) else None,
    )


def _failure(kind: str, message: str) -> types.CallToolResult:
    """Each kind of failure as an MCP client would meet it from a real server."""
    if kind == "disconnected":
        os._exit(1)
    if kind == "timeout":
        # Silence would stall a client that has no timeout for the whole of the case's budget.
        raise MCPError(_REQUEST_TIMEOUT, f"timeout: {message}")
    return types.CallToolResult(
        content=[types.TextContent(type="text", text=f"{kind}: {message}")],
        structured_content={"error": {"kind": kind, "message": message}},
        is_error=True,
    )


class _Forwarder:
    def __init__(self, url: str) -> None:
        self._url = url.rstrip("/")
        # The user's HTTP proxy must not see, or break, a loopback call.
        self._opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def _exchange(self, path: str, body: bytes | None = None) -> Json:
        headers = {"Content-Type": "application/json"}
        try:
            try:
                response = self._opener.open(
                    urllib.request.Request(self._url + path, body, headers)
                )
            except urllib.error.HTTPError as refusal:
                response = refusal
            with response:
                return json.load(response)
        except (OSError, ValueError, http.client.HTTPException):
            return {"error": _GONE}

    async def list_tools(self, _context: Any, _params: Any) -> types.ListToolsResult:
        specs = await anyio.to_thread.run_sync(self._exchange, "/tools")
        if isinstance(specs, dict):
            raise MCPError(types.INTERNAL_ERROR, specs["error"]["message"])
        return types.ListToolsResult(tools=[types.Tool(**spec) for spec in specs])

    async def call_tool(
        self, _context: Any, params: types.CallToolRequestParams
    ) -> types.CallToolResult:
        path = "/tools/" + urllib.parse.quote(params.name, safe="")
        body = json.dumps(params.arguments or {}).encode()
        reply = await anyio.to_thread.run_sync(self._exchange, path, body)
        return _failure(**reply["error"]) if "error" in reply else _tool_result(reply["result"])


async def serve(url: str) -> None:
    forwarder = _Forwarder(url)
    server = Server(
        "acadeval",
        version=__version__,
        on_list_tools=forwarder.list_tools,
        on_call_tool=forwarder.call_tool,
    )
    async with stdio_server() as (incoming, outgoing):
        await server.run(incoming, outgoing, server.create_initialization_options())


def main() -> None:
    parser = argparse.ArgumentParser(description="Serve one solve's tools over MCP.")
    parser.add_argument("url", metavar="URL", help="the value of ACADEVAL_URL")
    anyio.run(serve, parser.parse_args().url)


if __name__ == "__main__":
    main()
