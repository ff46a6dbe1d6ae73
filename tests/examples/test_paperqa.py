"""The real paper-qa package, in the environment that holds the program `pqa`."""

import json
import os
import re
import shutil
from pathlib import Path

import pytest

from tests.examples.model_server import TOKENS
from tests.support import codes, program

pytestmark = pytest.mark.slow

# Notes every address that Python looks up or connects to, and refuses all but the endpoint's.
WATCH = """
import sys

def watch(event, args):
    if event in ("socket.connect", "socket.getaddrinfo"):
        host, port = (args[1] if event == "socket.connect" else args)[:2]
        with open({log!r}, "a") as log:
            print(f"{{host}}:{{port}}", file=log)
        if f"{{host}}:{{port}}" != {allowed!r}:
            raise OSError("only the test's endpoint may be reached")

sys.addaudithook(watch)
"""


def text_of(message):
    content = message["content"]
    return content if isinstance(content, str) else "".join(part["text"] for part in content)


def writer(request):
    """Sums up an excerpt by its estimate, then cites each summary by paper-qa's key. Where the
    trials agree, it also invents a key."""
    prompt = text_of(request["messages"][-1])
    assert "Question: Does a salt substitute change systolic blood pressure" in prompt
    if prompt.startswith("Excerpt from"):
        sentences = re.split(r"(?<=\.) ", " ".join(prompt.split()))
        summary = next((sentence for sentence in sentences if "95% CI" in sentence), "")
        return json.dumps({"summary": summary, "relevance_score": 9 if summary else 0})
    summaries = re.findall(r"^(pqac-\w{8}): (.*)\.$", prompt, re.MULTILINE)
    assert len(summaries) == 3
    lines = [f'One trial reports "{summary}" ({key}).' for key, summary in summaries]
    disagree = "did not differ" in prompt
    ending = "These results disagree." if disagree else "Guidelines concur (pqac-0a1b2c3d)."
    return " ".join([*lines, ending])


@pytest.fixture
def project(example, endpoint, monkeypatch, tmp_path):
    scripts = Path(program("pqa")).resolve().parent
    assert shutil.which("pytest", path=scripts), f"install pytest-acadeval beside {scripts}/pqa"
    monkeypatch.setenv("PATH", str(scripts), prepend=os.pathsep)
    log, allowed = tmp_path / "addresses.log", f"127.0.0.1:{endpoint.server_port}"
    watch = WATCH.format(log=str(log), allowed=allowed)
    (tmp_path / "sitecustomize.py").write_text(watch, encoding="utf-8")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setenv("PQA_HOME", str(tmp_path))
    project = example("paperqa")
    assert project.exported() == set(endpoint.variables)
    yield project
    assert set(log.read_text(encoding="utf-8").split()) == {allowed}


def test_it_indexes_the_sources_and_its_citations_are_scored(project, endpoint):
    endpoint.model = writer
    assert project.run("pytest").code == 1
    base, agreeing, reordered = project.latest().cases
    assert (base.status, reordered.status) == ("pass", "pass")
    assert (agreeing.status, codes(agreeing)) == ("fail", {"fabricated_citation"})
    assert any("Bakers fear" in text for text in endpoint.embedded)
    usage = base.attempts[0].solve.usage
    assert (usage.tokens, usage.cost_usd) == (5 * TOKENS, None)


def test_an_endpoint_that_is_down_is_an_outage(project, endpoint):
    endpoint.model = lambda request: 503
    project.run("pytest", "--acadeval-retries=0", "-k", "case and reordered")
    reordered = project.latest().cases[-1]
    assert (reordered.status, codes(reordered)) == ("error", {"provider_outage"})
