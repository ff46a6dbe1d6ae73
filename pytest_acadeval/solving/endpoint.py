"""The gateway over loopback HTTP, for solvers in another process. It lives for one solver call."""

import contextlib
import json
import secrets
import threading
from collections.abc import Iterator, Sequence
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from urllib.parse import unquote

from pytest_acadeval.contract.base import Json
from pytest_acadeval.contract.errors import SolverStopped, ToolError
from pytest_acadeval.contract.task import Host, ToolSpec
from pytest_acadeval.solving.answers import MAX_ANSWER_CHARS


class _Server(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, host: Host, tools: Sequence[ToolSpec]) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.host, self.tools = host, tools
        # Other solves run on this machine too, and must not reach this one's tools.
        self.prefix = f"/{secrets.token_hex(16)}"

    def handle_error(self, *_: object) -> None:
        """A solver that is killed in mid-request is no news."""


def _error(kind: str, message: object) -> Json:
    return {"error": {"kind": kind, "message": str(message)}}


class _Handler(BaseHTTPRequestHandler):
    server: _Server

    def log_message(self, *_: object) -> None:
        pass

    def _reply(self, status: int, body: Json) -> None:
        data = json.dumps(body).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def _body(self) -> dict[str, Json]:
        if "chunked" in self.headers.get("Transfer-Encoding", ""):
            data = b""
            while len(data) <= MAX_ANSWER_CHARS and (size := int(self.rfile.readline(32), 16)) > 0:
                data += self.rfile.read(min(size, MAX_ANSWER_CHARS) + 2)[:-2]
            self.rfile.readline(2)
        else:
            length = int(self.headers.get("Content-Length", 0))
            data = self.rfile.read(max(0, min(length, MAX_ANSWER_CHARS)))
        body = json.loads(data or b"{}")
        if not isinstance(body, dict):
            raise ValueError("the body must be a JSON object")
        return body

    def do_GET(self) -> None:
        if self.path == f"{self.server.prefix}/tools":
            self._reply(200, [tool.model_dump() for tool in self.server.tools])
        else:
            self._reply(404, _error("missing", "no such address"))

    def do_POST(self) -> None:
        host, prefix = self.server.host, self.server.prefix
        try:
            body = self._body()
            if self.path == f"{prefix}/usage":
                host.report_usage(body.get("tokens"), body.get("cost_usd"), body.get("model"))
                self._reply(200, {"result": None})
            elif self.path.startswith(f"{prefix}/tools/"):
                name = unquote(self.path.removeprefix(f"{prefix}/tools/"))
                self._reply(200, {"result": host.call(name, body)})
            else:
                self._reply(404, _error("missing", "no such address"))
        except ToolError as error:
            self._reply(200, _error(error.kind, error))
        except SolverStopped as stop:
            self._reply(200, _error("stopped", stop))
        except (ValueError, TypeError, AttributeError, RecursionError) as error:
            self._reply(400, _error("bad_arguments", error))


@contextlib.contextmanager
def serve(host: Host, tools: Sequence[ToolSpec]) -> Iterator[str]:
    with _Server(host, tools) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_address[1]}{server.prefix}"
        finally:
            server.shutdown()
