import json
import re

import jsonschema
import pytest

from tests.examples.downstream import outcomes
from tests.examples.model_server import CHAT, KEY, TOKENS


def librarian(request):
    """Fumbles two calls, searches, reads the hits, and answers from what the tools returned."""
    prompt, *later = request["messages"]
    assert prompt["role"] == "user" and "# Answer" in prompt["content"]
    tools = {tool["function"]["name"]: tool["function"] for tool in request["tools"]}
    assert set(tools) == {"search", "read"}

    def call(name, **args):
        jsonschema.validate(args, tools[name]["parameters"])
        return name, json.dumps(args)

    replies = [json.loads(message["content"]) for message in later if message["role"] == "tool"]
    if not replies:
        query = "aquatic exercise pool knee osteoarthritis pain randomised"
        return [("browse", "{}"), ("search", '{"query": '), call("search", query=query)]
    made_up, unreadable, found, *records = replies
    assert (made_up["error"]["kind"], unreadable["error"]["kind"]) == ("missing", "bad_arguments")
    if not records:
        return [call("read", id=hit["id"]) for hit in found["results"]]
    eligible = r"randomised (trial )?\d+ adults.*(eight|nine|twelve) months"
    papers = [
        {"id": record["id"]}
        for record in records
        if re.search(eligible, " ".join(record["text"].split()))
        and re.search("knee osteoarthritis", record["text"])
        and re.search("pool|aquatic", record["text"])
    ]
    return f"These qualify:\n```json\n{json.dumps({'papers': papers})}\n```"


@pytest.fixture
def project(example, endpoint):
    project = example("openai_endpoint")
    assert project.exported() <= set(endpoint.variables)
    return project


def test_the_model_drives_the_tools_and_its_usage_is_recorded(project, endpoint):
    endpoint.model = librarian
    assert project.run("pytest").code == 0
    run = project.latest()
    assert (run.verdict, outcomes(run)) == ("pass", {("pass",)})
    solve = run.cases[0].attempts[0].solve
    assert (solve.usage.tokens, solve.usage.models) == (3 * TOKENS, [CHAT])
    assert (solve.usage.tool_calls, solve.solver.version) == (10, CHAT)


def test_an_outage_is_an_error_after_a_retry_and_a_wrong_answer_is_a_failure(project, endpoint):
    def down_for_the_twin(request):
        if len(request["messages"]) == 1:
            return [("read", '{"id": "r5393"}')]
        is_twin = "eight months" in request["messages"][-1]["content"]
        return 503 if is_twin else '{"papers": [{"id": "r5393"}]}'

    endpoint.model = down_for_the_twin
    done = project.run("pytest", "--acadeval-retries=1")
    base, twin = project.latest().cases
    assert (done.code, base.status, twin.status) == (1, "fail", "error")
    assert [finding.code for finding in twin.findings] == ["provider_outage"]
    assert [case.attempts[0].solve.usage.retries for case in (base, twin)] == [0, 1]


@pytest.mark.slow
def test_a_refused_key_is_no_wrong_answer_and_is_never_shown(project, endpoint):
    endpoint.model = lambda request: 401
    done = project.run("pytest", "--acadeval-retries=0", "--acadeval-family=claims")
    assert outcomes(project.latest()) == {("error", "provider_outage")}
    assert "[redacted OPENAI_API_KEY]" in done.out and KEY not in done.out + done.err


@pytest.mark.slow
def test_the_token_budget_ends_a_model_that_never_answers(project, endpoint):
    endpoint.model = lambda request: [("search", "[")]
    project.run("pytest", f"--acadeval-max-tokens={3 * TOKENS}")
    run = project.latest()
    assert outcomes(run) == {("fail", "budget_exceeded")}
    assert run.cases[0].attempts[0].solve.usage.tokens == 4 * TOKENS
