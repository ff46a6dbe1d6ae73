"""Evaluate from a plain script, without pytest."""

import tempfile
from collections.abc import Iterable
from pathlib import Path

from pytest_acadeval.contract.results import SolverIdentity
from pytest_acadeval.contract.runs import Run
from pytest_acadeval.gate.verdict import missing_result
from pytest_acadeval.running.environment import describe_environment
from pytest_acadeval.running.evaluation import Evaluation
from pytest_acadeval.running.extensions import Extensions
from pytest_acadeval.running.options import Options
from pytest_acadeval.solving.attempts import Solver
from pytest_acadeval.solving.solve import Agent, SolveSettings


def evaluate(
    solver: Solver,
    *,
    profile: str = "full",
    packs: Iterable[Path | str] = (),
    families: Iterable[str] = (),
    cases: Iterable[str] = (),
    out: Path | str | None = None,
    repeat: int = 1,
    scorers: Iterable[str] = (),
    judge: str | None = None,
    baseline: Path | str | None = None,
    timeout_s: float | None = None,
) -> Run:
    """Solve and score one case after another, and return what run.json holds.

    `cases` narrows the scope to these bases and their twins. Without `out`, nothing is kept.
    Controls are not replayed. Raises `InputError` for a wrong option or pack.
    """
    with tempfile.TemporaryDirectory(prefix="acadeval-run-") as scratch:
        options = Options(
            profile=profile,
            root=Path.cwd(),
            packs=tuple(map(Path, packs)),
            families=tuple(families),
            cases=tuple(cases),
            repeat=repeat,
            scorers=tuple(scorers),
            judge=judge,
            baseline=Path(baseline) if baseline else None,
            out=Path(out or scratch),
            solving=SolveSettings(limits={"wall_time_s": timeout_s} if timeout_s else {}),
        )
        name = getattr(solver, "__qualname__", type(solver).__qualname__)
        agent = Agent(solver, SolverIdentity(name=name))
        with Evaluation(options, Extensions.installed()) as evaluation:
            evaluation.begin(describe_environment(options.root, f"evaluate({name})"))
            for case in evaluation.cases.values():
                for attempt in evaluation.attempts:
                    evaluation.result(case, attempt, agent)
            return evaluation.finish(lambda case, n: missing_result(case, n, "it was not solved"))
