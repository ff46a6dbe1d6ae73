"""The endpoint judge and the cache, against a server on loopback."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.scoring.judge import load_judge

KEY = "test-key-4711"
PAIR = ("Pain fell.", "supported")


class Handler(BaseHTTPRequestHandler):
    """Sends the scripted replies, and after them repeats the evidence as its answer."""

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append((self.path, self.headers["Authorization"], body))
        evidence = json.loads(body["messages"][-1]["content"])["evidence"]
        usual = 200, json.dumps({"choices": [{"message": {"content": evidence}}]})
        status, text = self.server.script.pop(0) if self.server.script else usual
        self.send_response(status)
        self.send_header("Retry-After", "0")
        self.send_header("Location", "/elsewhere")
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("ACADEVAL_JUDGE_API_KEY", KEY)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.script = [], []
        server.spec = f"openai:org/tiny:1b@http://127.0.0.1:{server.server_port}/v1"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("ACADEVAL_JUDGE_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache" / "labels.sqlite"


def test_the_key_is_sent_but_is_no_part_of_the_identity(server):
    judge = load_judge(server.spec)
    assert judge.identity == f"{server.spec}#chat-1"
    assert server.requests == []
    assert judge.judge([PAIR]) == ["supported"]
    ((path, authorization, body),) = server.requests
    assert (path, authorization) == ("/v1/chat/completions", f"Bearer {KEY}")
    assert (body["model"], body["temperature"]) == ("org/tiny:1b", 0)


def test_replies_are_read_in_order_and_never_guessed_to_be_support(server):
    replies = {
        "**Supported.**": "supported",
        "Unsupported": "unsupported",
        "Not supported.": "unsupported",
        '```json\n{"label": "contradicted"}\n```': "contradicted",
        "<think>\nsupported? No.\n</think>\ncontradicted": "contradicted",
        "The trial was in mice.\nVerdict: unsupported": "unsupported",
        "It is only partly supported.": "uncertain",
        "supported\nunsupported": "uncertain",
        "<think>\nsupported": "uncertain",
    }
    labels = load_judge(server.spec).judge([("Pain fell.", reply) for reply in replies])
    assert labels == list(replies.values())


def test_a_busy_server_is_asked_again(server):
    server.script = [(429, "slow down"), (503, "")]
    assert load_judge(server.spec).judge([PAIR]) == ["supported"]


def test_a_model_that_refuses_a_temperature_is_asked_without(server):
    server.script = [(400, "Unsupported value: 'temperature'")]
    assert load_judge(server.spec).judge([PAIR]) == ["supported"]
    assert "temperature" not in server.requests[-1][2]


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ([(401, f"bad key {KEY}")], r"answered 401: bad key \[key\]"),
        ([(500, "down")] * 4, "answered 500: down"),
        ([(302, "")], "answered 302"),
        ([(200, "<html>")], "did not send a chat completion"),
    ],
)
def test_a_failure_is_an_error_and_is_not_remembered(server, cache, script, message):
    server.script = list(script)
    with pytest.raises(InputError, match=message):
        load_judge(server.spec).judge([PAIR])
    assert len(server.requests) == len(script)
    assert load_judge(server.spec).judge([PAIR]) == ["supported"]


@pytest.mark.parametrize("form", ["{}?key=" + KEY, "openai:" + KEY])
def test_a_malformed_spec_is_refused_without_repeating_it(server, form):
    with pytest.raises(InputError, match="URL") as refusal:
        load_judge(form.format(server.spec))
    assert KEY not in str(refusal.value)


def test_a_very_long_passage_is_cut_to_what_bears_on_the_claim(server):
    filler = " ".join(f"Site {number} kept its records." for number in range(3000))
    load_judge(server.spec).judge([("Pain fell.", f"{filler} Pain fell by half.")])
    sent = server.requests[0][2]["messages"][-1]["content"]
    assert "Pain fell by half." in sent
    assert len(sent) < 25_000


def test_a_pair_is_asked_once_for_each_identity(server, cache):
    other = ("Pain fell.", "contradicted")
    assert load_judge(server.spec).judge([PAIR, PAIR]) == ["supported"] * 2
    assert load_judge(server.spec).judge([other, PAIR]) == ["contradicted", "supported"]
    assert len(server.requests) == 2
    load_judge(server.spec.replace("1b", "3b")).judge([PAIR])
    assert len(server.requests) == 3
    assert b"Pain" not in cache.read_bytes()


def test_the_cache_can_be_turned_off(server, monkeypatch):
    monkeypatch.setenv("ACADEVAL_JUDGE_CACHE", "off")
    for _ in range(2):
        load_judge(server.spec).judge([PAIR])
    assert len(server.requests) == 2


def test_a_damaged_cache_is_reported_and_passed_over(server, cache):
    cache.parent.mkdir()
    cache.write_bytes(b"not a database" * 100)
    with pytest.warns(UserWarning, match="cache is not used"):
        assert load_judge(server.spec).judge([PAIR]) == ["supported"]
