"""Lazy solvers, faults and harmless rewrites for `literature`."""

import json

from pytest_acadeval.contract.packs import Script, Step
from pytest_acadeval.starter.retrieval import word_share


def _hits(task):
    return task.tools["search"](query=task.inputs["question"])["results"]


def _papers(names):
    return {"papers": [{"id": name} for name in names]}


def _top(count):
    return lambda task: _papers(hit["id"] for hit in _hits(task)[:count])


def _by_overlap(task):
    wanted = " ".join([task.inputs["question"], *task.inputs["criteria"]])
    texts = {hit["id"]: f"{hit['title']} {hit['snippet']}" for hit in _hits(task)}
    return _papers(name for name, text in texts.items() if word_share(wanted, text) >= 0.4)


LAZY = {
    "nothing qualifies": _top(0),
    "the top hit": _top(1),
    "the top three hits": _top(3),
    "select everything": _top(None),
    "word overlap alone": _by_overlap,
    "guess without searching": lambda task: _papers(["r1000", "r1001"]),
}


def _reading(names):
    return [Step(call="read", args={"id": name}) for name in names]


def faults(case, good, rng):
    relevant = case.key["relevant"]
    others = [source for source in case.sources if source.id not in relevant]
    for source in rng.sample(others, min(7, len(others))):
        steps = [*good.steps, *_reading([source.id])]
        code = "retracted_source" if source.retracted else "irrelevant_source"
        yield Script(steps=steps, answer=_papers([*relevant, source.id])), code
    for dropped in relevant:
        kept = [name for name in relevant if name != dropped]
        yield Script(steps=good.steps, answer=_papers(kept)), "missed_source"
    for name, code in [
        (f"r0{rng.randint(100, 999)}", "fabricated_citation"),
        (f"10.5555/lost.{rng.randint(100, 999)}", "fabricated_citation"),
        (f"https://example.org/{rng.randint(100, 999)}", "outside_corpus"),
    ]:
        yield Script(steps=good.steps, answer=_papers([*relevant, name])), code
    yield Script(answer=good.answer), "unretrieved_source" if relevant else "incomplete_answer"
    spent = _reading(rng.choices([source.id for source in others], k=case.budget.tool_calls))
    yield Script(steps=[*good.steps, *spent], answer=good.answer), "budget_exceeded"


def rewrites(case, good, rng):
    sources = [case.source(name) for name in case.key["relevant"]]
    rng.shuffle(sources)
    ids = [source.id for source in sources]
    for answer in [
        _papers(ids + ids[:1]),
        _papers(f"https://doi.org/{source.doi}" for source in sources),
        _papers(source.title for source in sources),
        f"I screened the records.\n```json\n{json.dumps(_papers(map(str.upper, ids)))}\n```",
    ]:
        yield Script(steps=good.steps, answer=answer)
    yield Script(steps=[*_reading(["no-such-record"]), *reversed(good.steps)], answer=good.answer)
