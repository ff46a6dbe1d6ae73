"""A bare MCP server with the one flaw named in TOY_FLAW. It logs its tool calls to TOY_CALLS."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

FLAW = os.environ.get("TOY_FLAW")
SCHEMAS = {
    "array-schema": {"type": "array"},
    "invalid-schema": {"type": "object", "properties": {"n": {"type": "int"}}},
    "dangling-ref": {"type": "object", "properties": {"n": {"$ref": "#/$defs/Gone"}}},
    "no-schema": None,
}
SOUND = {
    "type": "object",
    "properties": {"text": {"$ref": "#/$defs/Word"}},
    "$defs": {"Word": {"type": "string", "pattern": r"^\p{L}+$"}},
}
NAMES = ["echo", "search", "delete_all", *(["echo"] if FLAW == "repeated-tool" else [])]


def send(**message):
    print(json.dumps({"jsonrpc": "2.0", **message}), flush=True)


def initialize(params):
    if FLAW == "refuses":
        return None
    if FLAW == "chatty":
        print("Starting \x1b[2J server", flush=True)
        send(method="notifications/message", params={"level": "info", "data": "hello"})
        send(id="p", method="ping")
        assert json.loads(input())["result"] == {}
    capabilities = {} if FLAW == "no-capability" else {"tools": {}}
    result = {"capabilities": capabilities, "serverInfo": {"name": "toy", "version": "1"}}
    return result if FLAW == "no-version" else {**result, **params, "capabilities": capabilities}


def list_tools(params):
    at = int(params.get("cursor", 0))
    schema = SCHEMAS.get(FLAW, SOUND) if NAMES[at] == "search" else SOUND
    following = {"endless-pages": 1, "circular-pages": 1 - at}.get(FLAW, at + 1)
    more = {"nextCursor": str(following)} if following < len(NAMES) else {}
    return {"tools": [{"name": NAMES[at], "inputSchema": schema}], **more}


def call_tool(params):
    if "TOY_CALLS" in os.environ:
        with Path(os.environ["TOY_CALLS"]).open("a", encoding="utf-8") as log:
            print(params["name"], file=log)
    wrong = params["name"] not in NAMES or not isinstance(params["arguments"].get("text"), str)
    if ("dies-on-error" if wrong else "dies-in-call") == FLAW:
        sys.exit("out of memory")
    text = "wrong call" if wrong else params["arguments"]["text"]
    return {"content": [{"type": "text", "text": text}], "isError": wrong and FLAW != "accepts-all"}


if FLAW == "exits":
    sys.exit("no module named papers")
if FLAW == "lingers":
    child = subprocess.Popen([sys.executable, "-S", "-c", "import time; time.sleep(60)"])
    Path("pids").write_text(f"{os.getpid()} {child.pid}", encoding="utf-8")
for line in sys.stdin:
    request = json.loads(line)
    if "id" in request and FLAW != "silent":
        methods = {"initialize": initialize, "tools/list": list_tools, "tools/call": call_tool}
        result = methods.get(request["method"], lambda _: None)(request["params"])
        error = {"code": -32601, "message": "not today"}
        send(id=request["id"], **({"result": result} if result else {"error": error}))
if FLAW == "lingers":
    time.sleep(60)
sys.exit(3 if FLAW == "exit-code" else 0)
