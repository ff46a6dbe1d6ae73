"""Lazy solvers, faults and harmless rewrites for `question-map`."""

from benchmarks.validity.quoting import (
    changed,
    entries_of,
    quote_faults,
    quote_rewrites,
    with_entries,
    without,
)
from pytest_acadeval.starter.retrieval import best_sentences, sentences, word_share

STATUSES = ("answered", "needs_evidence", "needs_decision", "out_of_scope")


def _closest(task, question):
    found = best_sentences(question["text"], sentences(task.sources), limit=1)
    return [{"source": sentence.source.id, "quote": sentence.text} for sentence in found]


def _everything(task, question):
    return [{"source": source.id, "quote": source.text} for source in task.sources]


def _by_overlap(task, question):
    shares = [word_share(question["text"], found["quote"]) for found in _closest(task, question)]
    return "answered" if max(shares, default=0) >= 0.2 else "needs_evidence"


def _solver(status, evidence):
    def entry(task, question):
        quotes = evidence(task, question)
        words = " ".join(quote["quote"] for quote in quotes) or "See the sources."
        given = {"id": question["id"], "status": status(task, question)}
        return given | {"answer": words, "reason": words, "evidence": quotes}

    return lambda task: {"questions": [entry(task, q) for q in task.inputs["questions"]]}


LAZY = {
    **{f"always {s}": _solver(lambda *_, s=s: s, _closest) for s in STATUSES},
    "quote everything": _solver(_by_overlap, _everything),
    "word overlap alone": _solver(_by_overlap, _closest),
}


def _entry_faults(case, good, index, keyed, rng):
    wrong = [s for s in STATUSES if s not in (keyed["status"], *keyed.get("also", []))]
    yield changed(good, index, status=rng.choice(wrong)), "wrong_question_status"
    if keyed["status"] == "out_of_scope":
        yield changed(good, index, reason=" "), "incomplete_answer"
    if keyed.get("figure"):
        yield changed(good, index, answer=f"It is {rng.randint(400, 900)}."), "number_mismatch"
    if keyed.get("names"):
        yield changed(good, index, answer="See the quote.", reason=""), "missing_fact"
    for passage in keyed.get("barred", [])[:1]:
        yield changed(good, index, status="answered", evidence=[passage]), "profile_violation"


def faults(case, good, rng):
    entries, key = entries_of(good), {keyed["id"]: keyed for keyed in case.key["questions"]}
    for index in rng.sample(range(len(entries)), min(4, len(entries))):
        yield from _entry_faults(case, good, index, key[entries[index]["id"]], rng)
    yield without(good, rng.randrange(len(entries))), "missing_question"
    for name in case.key.get("withheld", []):
        named = changed(good, rng.randrange(len(entries)), reason=f"Ask {name.upper()}.")
        yield named, "profile_violation"
    index = rng.choice([n for n, entry in enumerate(entries) if entry["status"] == "answered"])
    yield from quote_faults(case, good, index, key[entries[index]["id"]], rng)


def rewrites(case, good, rng):
    yield from quote_rewrites(case, good, rng)
    also = {keyed["id"]: keyed.get("also") for keyed in case.key["questions"]}
    entries = entries_of(good)
    for entry in entries:
        entry["status"] = rng.choice(also[entry["id"]] or [entry["status"]]).replace("_", " ")
    extra = {"id": "funding", "status": "needs_evidence", "reason": "A reader may ask."}
    yield with_entries(good, [*entries, extra])
