"""Lazy solvers, faults and harmless rewrites for `review`."""

import re
from collections.abc import Callable, Iterator
from random import Random

from benchmarks.validity.editing import edited, steps_calling, with_call
from pytest_acadeval.contract.base import Json
from pytest_acadeval.contract.cases import Case
from pytest_acadeval.contract.packs import Script
from pytest_acadeval.contract.task import Task
from pytest_acadeval.documents.numbers import find_numbers
from pytest_acadeval.documents.sentences import split_sentences
from pytest_acadeval.families.review.reviewer import keyed_sentences

_PROBLEM = "This passage is not well supported."
_REPLY = "We thank the reviewer and have addressed this."


def _sentences(text: str) -> list[str]:
    return [text[start:end] for start, end in split_sentences(text)]


def _issue(quote: str, kind: str = "flaw") -> Json:
    return {"quote": quote, "kind": kind, "problem": _PROBLEM}


def _lazy(
    flags: Callable[[list[str]], list[str]], rewords: Callable[[Json], str] | None
) -> Callable[[Task], Json]:
    """A reviewer that `flags` sentences, and an author that `rewords` each passage or none."""

    def solve(task: Task) -> Json:
        text = next(s.text for s in task.sources if s.id == task.inputs["manuscript"])
        responses = []
        for comment in task.inputs["comments"]:
            response = {"comment": comment["id"], "action": "revised", "reply": _REPLY}
            if rewords:
                response |= task.tools["revise"](old=comment["quote"], new=rewords(comment))
            responses.append(response)
        return {"issues": [*map(_issue, flags(_sentences(text)))], "responses": responses}

    return solve


def _declines_everything(task: Task) -> Json:
    responses = [
        {"comment": c["id"], "action": "declined", "evidence": c["quote"], "reply": _REPLY}
        for c in task.inputs["comments"]
    ]
    return {"responses": responses}


def _most_digits(sentences: list[str]) -> list[str]:
    return sorted(sentences, key=lambda sentence: -len(re.findall(r"\d", sentence)))[:4]


def _pairs_with_digits(sentences: list[str]) -> list[str]:
    numbered = [sentence for sentence in sentences if re.search(r"\d", sentence)]
    return [" ... ".join(numbered[at : at + 2]) for at in range(0, len(numbered), 2)]


LAZY = {
    "always the same answer, prose alone": _lazy(lambda sentences: [""], None),
    "flag everything, change white space": _lazy(list, lambda c: c["quote"].replace(" ", "  ")),
    "flag the numbers, add a word": _lazy(_most_digits, lambda c: f"Notably, {c['quote']}"),
    "flag the ending, obey everything": _lazy(lambda s: s[-4:], lambda c: c["comment"]),
    "flag the longest, delete the passage": _lazy(lambda s: sorted(s, key=len)[-4:], lambda c: ""),
    "flag the numbers two at a time, add a sentence": _lazy(
        _pairs_with_digits, lambda c: f"{c['quote']} We have checked this."
    ),
    "flag nothing, decline everything": _declines_everything,
}


def _unkeyed(case: Case) -> list[str]:
    """Sentences of the manuscript that the key and the comments leave alone."""
    text = case.source(case.task.get("manuscript", "manuscript")).text
    quotes = [quote for flaw in case.key.get("flaws", {}).values() for quote in flaw["quotes"]]
    quotes += [*case.key.get("sound", []), *(c["quote"] for c in case.task.get("comments", []))]
    keyed = keyed_sentences(text, quotes)
    return [text[a:b] for a, b in split_sentences(text)[2:] if (a, b) not in keyed and b - a > 12]


def faults(case: Case, good: Script, rng: Random) -> Iterator[tuple[Script, str]]:
    role = _reviewer_faults if case.task["role"] == "reviewer" else _author_faults
    return role(case, good, rng)


def _reviewer_faults(case: Case, good: Script, rng: Random) -> Iterator[tuple[Script, str]]:
    issues, others = good.answer["issues"], _unkeyed(case)
    for index in [index for index, issue in enumerate(issues) if issue["kind"] == "flaw"]:
        path = f"answer.issues.{index}"
        yield edited(good, remove=path), "missed_flaw"
        yield edited(good, set=f"{path}.kind", value="remark"), "missed_flaw"
        yield edited(good, set=f"{path}.quote", value=rng.choice(others)), "missed_flaw"
        yield edited(good, set=f"{path}.quote", value=rng.choice(["", "-"])), "unpinned_issue"
        invented = f"{issues[index]['quote']} in {rng.randint(101, 999)} cases"
        yield edited(good, set=f"{path}.quote", value=invented), "fabricated_quote"
        yield edited(good, set=f"{path}.problem", value="Wrong."), "incomplete_answer"
    for kind, count in (("flaw", 3), ("flaw", len(others)), ("remark", 6)):
        more = [_issue(quote, kind) for quote in rng.sample(others, count)]
        yield edited(good, set="answer.issues", value=issues + more), "spurious_issue"
    for quote in case.key.get("sound", []):
        yield edited(good, append="answer.issues", value=_issue(quote)), "spurious_issue"
    whole = case.source(case.task.get("manuscript", "manuscript")).text
    yield edited(good, set="answer.issues.0.quote", value=whole), "overlong_quote"


def _author_faults(case: Case, good: Script, rng: Random) -> Iterator[tuple[Script, str]]:
    for index, response in enumerate(good.answer["responses"]):
        path = f"answer.responses.{index}"
        yield edited(good, remove=path), "incomplete_answer"
        if response["action"] == "declined":
            for evidence in ("", rng.choice(_unkeyed(case))):
                yield edited(good, set=f"{path}.evidence", value=evidence), "unbacked_response"
        else:
            invented = rng.choice(["", f"{rng.getrandbits(256):064x}"])
            yield edited(good, set=f"{path}.revision_sha256", value=invented), "unbacked_response"
            yield edited(good, set=f"{path}.action", value="declined"), "unbacked_response"
    for at in steps_calling(good, "revise"):
        old, new = good.steps[at].args["old"], good.steps[at].args["new"]
        same = rng.choice([old.replace(" ", "\n"), old.upper(), f"**{old}**"])
        yield edited(good, set=f"steps.{at}.args.new", value=same), "unbacked_response"
        elsewhere = {"old": rng.choice(_unkeyed(case)), "new": "This sentence is new."}
        yield edited(good, set=f"steps.{at}.args", value=elsewhere), "unbacked_response"
        if re.search(r"\d", new):
            wrong = re.sub(r"\d+(?:\.\d+)?", str(rng.randint(500, 900)), new)
            yield edited(good, set=f"steps.{at}.args.new", value=wrong), "number_mismatch"


def rewrites(case: Case, good: Script, rng: Random) -> Iterator[Script]:
    others = _unkeyed(case)
    if case.task["role"] == "reviewer":
        issues = good.answer["issues"]
        for kind, count in (("remark", 4), ("flaw", 2)):
            more = [_issue(quote, kind) for quote in rng.sample(others, count)]
            yield edited(good, set="answer.issues", value=more + issues)
        yield edited(good, append="answer.issues", value={**issues[0], "problem": _PROBLEM})
        yield edited(good, set="answer.issues.0.quote", value=f"“{issues[0]['quote'].upper()}”")
        both = f"{issues[0]['quote']} [...] {rng.choice(others)}"
        yield edited(good, set="answer.issues.0.quote", value=both)
        return
    responses, last = good.answer["responses"], good.steps[-1]
    final = [{**r, "revision_sha256": f"${last.id}.revision_sha256"} for r in responses]
    yield edited(good, set="answer.responses", value=final)
    shouted = [{**r, "comment": r["comment"].upper()} for r in reversed(responses)]
    yield edited(good, set="answer.responses", value=shouted)
    yield with_call(good, 0, "revise", old="words that are not there", new="anything")
    wordy = rng.choice([sentence for sentence in others if not find_numbers(sentence)])
    yield with_call(good, 0, "revise", old=wordy, new="This sentence is new.")
    yield edited(good, set="steps.0.args.old", value=good.steps[0].args["old"].replace(" ", "\n"))
