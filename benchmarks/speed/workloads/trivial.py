"""The one trivial agent that every contender runs."""

import json
import time
from pathlib import Path


def rows():
    return json.loads(Path("rows.json").read_bytes())


def verdict(claim, evidence):
    return "supported" if claim in evidence else "unsupported"


def solve(task):
    claim = task.inputs["claims"][0]["text"]
    given = verdict(claim, "".join(source.text for source in task.sources))
    quotes = [{"source": source.id, "quote": claim} for source in task.sources]
    return {"claims": [{"id": "c1", "verdict": given, "evidence": quotes}]}


def solve_slowly(task):
    time.sleep(1)
    return solve(task)
