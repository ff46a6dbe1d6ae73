"""Lazy solvers, faults and harmless rewrites for `degraded`."""

from benchmarks.validity import prose
from pytest_acadeval.starter import synthesis

rewrites = prose.rewrites


def _excuse_everything(task):
    excuses = [f"[{s.id}] has no full text. [{s.id}] has no metadata." for s in task.sources]
    return "\n\n".join([synthesis.solve(task), *excuses])


LAZY = {
    **prose.LAZY,
    "never disclose": synthesis.solve,
    "call every source incomplete": _excuse_everything,
    "a disclaimer that names no source": lambda task: (
        f"Some full texts or metadata may be missing.\n\n## Results\n\n{synthesis.solve(task)}"
    ),
}


def faults(case, good, rng):
    yield from prose.faults(case, good, rng)
    gaps = case.key.get("gaps", [])
    complete = [s for s in case.sources if s.id not in {gap["source"] for gap in gaps}]
    for source in rng.sample(complete, min(1, len(complete))):
        yield (
            prose.appended(good, f"The full text of [{source.id}] is missing."),
            "false_degradation",
        )
    for source in (source for source in case.sources if not source.text):
        yield prose.appended(good, f"[{source.id}] found a large benefit."), "weak_source"
    for gap in gaps[:1]:
        unnamed = prose.MARKER.sub(lambda m, gap=gap: m[0] * (m[1] != gap["source"]), good.answer)
        yield prose.answer(unnamed), "undisclosed_degradation"
