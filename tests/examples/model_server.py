"""An OpenAI-compatible endpoint on loopback, as strict about requests as a real one."""

import json
import threading
import traceback
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

KEY, CHAT, EMBEDDING = "sk-loopback-0123456789", "loop-chat", "loop-embedding"
TOKENS = 110


def _check_conversation(messages):
    """Every tool call is answered once, in order, before anything else is said."""
    owed = []
    for message in messages:
        if message["role"] == "tool":
            assert message["tool_call_id"] == owed.pop(0)
            assert isinstance(message["content"], str)
        else:
            assert not owed
            owed = [call["id"] for call in message.get("tool_calls") or []]
    assert not owed


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        try:
            assert self.headers["Authorization"] == f"Bearer {KEY}"
            serve = {"/v1/chat/completions": self.server.chat, "/v1/embeddings": self.server.embed}
            status, body = serve[self.path](request)
        except Exception:
            self.server.complaints.append(traceback.format_exc())
            status, body = 400, {"error": {"message": self.server.complaints[-1]}}
        data = json.dumps(body).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.send_header("retry-after-ms", "1")
        self.end_headers()
        self.wfile.write(data)


class ModelServer(ThreadingHTTPServer):
    """`model(request)` returns a text, a list of (tool, arguments) to call, or an HTTP status."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.model, self.complaints, self.embedded = None, [], []
        self.variables = {
            "OPENAI_BASE_URL": f"http://127.0.0.1:{self.server_port}/v1",
            "OPENAI_API_KEY": KEY,
            "OPENAI_MODEL": CHAT,
            "OPENAI_EMBEDDING_MODEL": EMBEDDING,
        }
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def chat(self, request):
        assert request["model"] == CHAT
        assert request.get("tools") != []
        _check_conversation(request["messages"])
        said = self.model(request)
        if isinstance(said, int):
            return said, {"error": {"message": f"status {said} for the key {KEY}"}}
        message = {"role": "assistant", "content": said}
        if isinstance(said, list):
            turn = len(request["messages"])
            functions = [{"name": name, "arguments": arguments} for name, arguments in said]
            calls = [
                {"id": f"call-{turn}-{n}", "type": "function", "function": function}
                for n, function in enumerate(functions)
            ]
            message |= {"content": None, "tool_calls": calls}
        ending = "tool_calls" if isinstance(said, list) else "stop"
        return 200, {
            "id": "chat-1",
            "object": "chat.completion",
            "created": 1,
            "model": CHAT,
            "choices": [{"index": 0, "message": message, "finish_reason": ending}],
            "usage": {
                "prompt_tokens": TOKENS - 10,
                "completion_tokens": 10,
                "total_tokens": TOKENS,
            },
        }

    def embed(self, request):
        assert request["model"] == EMBEDDING
        self.embedded += request["input"]
        data = [
            {"object": "embedding", "index": n, "embedding": [1.0 + text.count(v) for v in "aeiou"]}
            for n, text in enumerate(request["input"])
        ]
        usage = {"prompt_tokens": 1, "total_tokens": 1}
        return 200, {"object": "list", "model": EMBEDDING, "data": data, "usage": usage}
