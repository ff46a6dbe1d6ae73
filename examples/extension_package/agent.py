"""An agent with which to try the family."""

import re


def solve(task):
    sentences = re.split(r"(?<=\.) ", " ".join(task.sources[0].text.split()))
    for sentence in sentences:
        if "analysis" in sentence and (count := re.search(r"\d+", sentence)):
            return {"analysed": count[0], "quote": sentence}
    return {"analysed": None}
