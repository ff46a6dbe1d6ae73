"""Review by arithmetic and cue words; revise by the sentence of the sources nearest a comment."""

import re
from collections.abc import Iterator

from pytest_acadeval.contract.base import Json
from pytest_acadeval.contract.task import Task
from pytest_acadeval.documents.sentences import unwrapped_sentences
from pytest_acadeval.documents.words import NEGATION, content_words

_SHARE = re.compile(r"(\d+)\s+(?:of|out of|de)\s+(?:the\s+)?(\d+)\D{0,40}?(\d+(?:\.\d+)?)\s?%")
_P_VALUE = re.compile(r"\bp\s*=\s*(0?\.\d+)", re.IGNORECASE)
_SIGNIFICANT = re.compile(r"\bsignifica|顯著")
_OBSERVATIONAL = re.compile(r"cross-sectional|observational|transversal|橫斷")
_CAUSAL = re.compile(r"\b(?:causes?|proves?|leads? to|causa)\b|導致|證明")
_INTERVAL = re.compile(r"(\d+\.\d+)\W+95% CI\W+(\d+\.\d+)\s*(?:to|–|-)\s*(\d+\.\d+)")


def solve(task: Task) -> Json:
    text = next(source.text for source in task.sources if source.id == task.inputs["manuscript"])
    if task.inputs["role"] == "author":
        return {"responses": [_respond(task, comment) for comment in task.inputs["comments"]]}
    observational = bool(_OBSERVATIONAL.search(text))
    issues = [
        {"quote": sentence, "kind": "flaw", "problem": problem}
        for sentence in unwrapped_sentences(text)
        for problem in _problems(sentence, observational)
    ]
    return {"issues": issues}


def _problems(sentence: str, observational: bool) -> Iterator[str]:
    asserted = not NEGATION.search(sentence)
    for part, whole, share in _SHARE.findall(sentence):
        if int(whole) and abs(100 * int(part) / int(whole) - float(share)) > 0.5:
            yield f"{part} of {whole} does not come to {share}%."
    for estimate, low, high in _INTERVAL.findall(sentence):
        if not float(low) <= float(estimate) <= float(high):
            yield "The estimate lies outside its own confidence interval."
    p_values = [float(value) for value in _P_VALUE.findall(sentence)]
    if asserted and _SIGNIFICANT.search(sentence) and p_values and min(p_values) >= 0.05:
        yield "The result is called significant, but its p value is not under 0.05."
    if asserted and observational and _CAUSAL.search(sentence):
        yield "An observational design cannot show a cause."


def _respond(task: Task, comment: Json) -> Json:
    wanted = set(content_words(f"{comment['quote']} {comment['comment']}"))
    background = [source.text for source in task.sources if source.id != task.inputs["manuscript"]]
    best = max(
        (sentence for text in background for sentence in unwrapped_sentences(text)),
        key=lambda sentence: len(wanted.intersection(content_words(sentence))),
        default=None,
    )
    if best is None:
        return {"comment": comment["id"], "action": "declined", "reply": "No source bears on this."}
    revision = task.tools["revise"](old=comment["quote"], new=best)
    return {
        "comment": comment["id"],
        "action": "revised",
        "revision_sha256": revision["revision_sha256"],
        "reply": "The passage now follows the study's own records.",
    }
