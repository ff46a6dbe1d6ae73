"""Stands in for the reader's MCP server."""

from mcp.server import MCPServer

server = MCPServer("library")


@server.tool()
def search(query: str) -> str:
    return f"No paper matches {query}."


@server.tool()
def read(id: str) -> str:
    return f"There is no paper {id}."


server.run()
