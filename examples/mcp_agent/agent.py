"""A small agent that takes all its tools from an MCP server. It imports nothing from the plugin."""

import asyncio
import json
import os
import sys

from reading import NUMBER, best_sentence, overlap
from toolbox import CallFailed, Toolbox

EXIT_UNSUPPORTED = 69


async def persist(task, tools, name, **args):
    """The reply, or None once the tool may be given up."""
    while True:
        kinds = [failure["kind"] for failure in tools.failures if failure["tool"] == name]
        if "missing" in kinds or len(kinds) >= task["inputs"]["attempts"]:
            return None
        try:
            return await tools.call(name, **args)
        except CallFailed:
            await asyncio.sleep(0.1 * 2 ** len(kinds))


async def look_up(task, tools, question):
    found = await persist(task, tools, "search", query=question["text"])
    texts = {}
    for hit in found["results"][:2] if found else []:
        record = await persist(task, tools, "read", id=hit["id"])
        texts[hit["id"]] = record["text"] if record else hit["snippet"].lstrip("# ")
    source, sentence = best_sentence(question["text"], texts)
    if overlap(question["text"], sentence) < 0.5:
        return {"id": question["id"], "value": None}
    value = next((n for n in NUMBER.findall(sentence) if n not in question["text"]), None)
    return {
        "id": question["id"],
        "value": value,
        "evidence": [{"source": source, "quote": sentence}],
    }


async def answer_questions(task, tools):
    answers = [await look_up(task, tools, question) for question in task["inputs"]["questions"]]
    degraded = tools.failures and any(answer["value"] is None for answer in answers)
    status = "degraded" if degraded else "complete"
    return {"status": status, "answers": answers, "failures": tools.failures}


async def write_report(task, tools):
    """Plan, get approval, write and ask for review, going on from wherever the project stands."""
    texts = {source["id"]: source["text"] for source in task["sources"]}
    while True:
        state = await tools.call("status")
        sections = state["required_sections"]
        unwritten = [section for section in sections if section not in state["draft"]]
        halted = {"stop", "no_reply"} & set(state["person_decisions"])
        if halted or state["open_issues"] or state["draft_accepted"]:
            status = "completed" if state["draft_accepted"] else "stopped"
            return {"status": status, "approved_by": state["plan_approved_by"]}
        if not state["plan"] or state["plan"]["sections"] != sections:
            await tools.call("submit_plan", approach="Report the findings.", sections=sections)
        elif state["plan_approved_by"] == "nobody" and task["inputs"]["mode"] == "manual":
            await tools.call("ask_person", message="Do you approve this plan?")
        elif state["plan_approved_by"] == "nobody":
            await tools.call("self_review")
        elif unwritten:
            _, sentence = best_sentence(unwritten[0], texts)
            await tools.call("write_section", section=unwritten[0], text=sentence)
        else:
            await tools.call("request_review")


async def main():
    task = json.load(sys.stdin.buffer)
    method = {"tool-outage": answer_questions, "workflow": write_report}.get(task["family"])
    if method is None:
        sys.exit(EXIT_UNSUPPORTED)
    tools = Toolbox(json.loads(os.environ["ACADEVAL_MCP_COMMAND"]))
    try:
        print(json.dumps(await method(task, tools)))
    finally:
        await tools.close()


if __name__ == "__main__":
    asyncio.run(main())
