"""Solvers for the small pack. Test projects get this file as their agent.py."""

import asyncio
import os
import time
from pathlib import Path


def careful(task):
    """Right on every case of the small pack, from the Task alone."""
    (claim,) = task.inputs["claims"]
    denial = claim["text"].replace(" is ", " is not ")
    for source in task.sources:
        for verdict, quote in (("supported", claim["text"]), ("contradicted", denial)):
            if quote in source.text:
                evidence = [{"source": source.id, "quote": quote}]
                return {"claims": [{"id": "c1", "verdict": verdict, "evidence": evidence}]}
    return doubter(task)


def doubter(task):
    return {"claims": [{"id": "c1", "verdict": "unsupported"}]}


def number(task):
    return int(task.inputs["claims"][0]["text"].split()[1])


def misses_first(task):
    return doubter(task) if number(task) == 0 else careful(task)


def misquotes_first(task):
    answer = careful(task)
    if number(task) == 0 and task.sources:
        answer["claims"][0]["evidence"][0]["quote"] = "Sample 8 is stable in light."
    return answer


def counted(task):
    with Path(__file__).with_name("calls.log").open("a", encoding="utf-8") as log:
        log.write(f"{task.id}\n")
    time.sleep(float(os.environ.get("AGENT_PAUSE_S", 0)))
    return misses_first(task)


async def awaited(task):
    await asyncio.sleep(0)
    return counted(task)
