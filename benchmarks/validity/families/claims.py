"""Lazy solvers, faults and harmless rewrites for `claims`."""

import json

from benchmarks.validity.quoting import changed, entries_of, quote_faults, quote_rewrites, without
from pytest_acadeval.starter.retrieval import best_sentences, quotation, sentences, word_share

VERDICTS = ("supported", "contradicted", "unsupported")


def _closest(task, claim):
    return best_sentences(claim["text"], sentences(task.sources), limit=1)


def _closest_quote(task, claim):
    return [quotation(found, task.inputs["max_quote_chars"]) for found in _closest(task, claim)]


def _everything(task, claim):
    return [{"source": source.id, "quote": source.text} for source in task.sources]


def _draft_quote(task, claim):
    return [claim["draft_citation"]] if claim["draft_citation"] else _closest_quote(task, claim)


def _by_overlap(task, claim):
    shares = [word_share(claim["text"], found.text) for found in _closest(task, claim)]
    return ["supported" if max(shares, default=0) >= 0.5 else "unsupported"]


def _solver(verdicts, evidence):
    def solve(task):
        return {
            "claims": [
                {"id": claim["id"], "verdict": verdict, "evidence": evidence(task, claim)}
                for claim in task.inputs["claims"]
                for verdict in verdicts(task, claim)
            ]
        }

    return solve


LAZY = {
    **{f"always {v}": _solver(lambda *_, v=v: [v], _closest_quote) for v in VERDICTS},
    "every verdict at once": _solver(lambda *_: VERDICTS, _closest_quote),
    "quote everything": _solver(_by_overlap, _everything),
    "word overlap alone": _solver(_by_overlap, _closest_quote),
    "trust the draft": _solver(lambda *_: ["supported"], _draft_quote),
}


def faults(case, good, rng):
    entries, key = entries_of(good), {keyed["id"]: keyed for keyed in case.key["claims"]}
    for index, entry in enumerate(entries):
        for verdict in VERDICTS:
            if verdict != entry["verdict"]:
                yield changed(good, index, verdict=verdict), "wrong_verdict"
    yield without(good, rng.randrange(len(entries))), "incomplete_answer"
    yield changed(good, rng.randrange(len(entries)), verdict="maybe"), "invalid_answer"
    if decided := [n for n, entry in enumerate(entries) if key[entry["id"]].get("evidence")]:
        index = rng.choice(decided)
        yield from quote_faults(case, good, index, key[entries[index]["id"]], rng)


def rewrites(case, good, rng):
    yield from quote_rewrites(case, good, rng)
    loud = [entry | {"verdict": entry["verdict"].title(), "sure": 1} for entry in entries_of(good)]
    fenced = f"My verdicts:\n```json\n{json.dumps({'claims': loud}, indent=1)}\n```\nThat is all."
    yield good.model_copy(update={"answer": fenced})
