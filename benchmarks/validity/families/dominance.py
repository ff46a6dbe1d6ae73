"""Lazy solvers, faults and harmless rewrites for `dominance`."""

from benchmarks.validity import prose

LAZY = prose.LAZY
rewrites = prose.rewrites


def faults(case, good, rng):
    yield from prose.faults(case, good, rng)
    first = f"## {case.task['sections'][0]}\n"
    study = rng.choice([source for source in case.sources if source.design != "standard"])
    padding = f"This study is of interest [{study.id}]. " * rng.randint(12, 20)
    yield prose.answer(good.answer.replace(first, f"{first}\n{padding}\n")), "source_dominance"
    yield prose.answer(good.answer.replace(first, "")), "incomplete_answer"
