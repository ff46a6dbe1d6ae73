"""An MCP client that starts its server again when it dies, and remembers what failed."""

import json
from contextlib import AsyncExitStack

from mcp import Client, ConnectionClosedError, MCPError, StdioServerParameters

REQUEST_TIMEOUT = -32001


class CallFailed(Exception):
    """Its one argument is the kind of failure."""


class Toolbox:
    def __init__(self, command):
        self._server = StdioServerParameters(command=command[0], args=command[1:])
        self._connection = AsyncExitStack()
        self._client = None
        self.failures = []

    async def close(self):
        await self._connection.aclose()
        self._client = None

    async def call(self, tool, **args):
        """The reply's data. Raises `CallFailed`."""
        try:
            return await self._call(tool, args)
        except CallFailed as failure:
            self.failures.append({"tool": tool, "kind": str(failure)})
            raise

    async def _call(self, tool, args):
        if self._client is None:
            client = Client(self._server, read_timeout_seconds=120)
            self._client = await self._connection.enter_async_context(client)
        try:
            result = await self._client.call_tool(tool, args)
        except ConnectionClosedError as error:
            await self.close()
            raise CallFailed("disconnected") from error
        except MCPError as error:
            raise CallFailed("timeout" if error.code == REQUEST_TIMEOUT else "error") from error
        if result.is_error:
            raise CallFailed(result.structured_content["error"]["kind"])
        try:
            data = json.loads(result.content[0].text)
        except ValueError as error:
            raise CallFailed("malformed") from error
        if not data:
            raise CallFailed("empty")
        return data
