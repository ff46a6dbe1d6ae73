"""Every trial, solved once and stored, with the scorer's lines that it reaches."""

import gc
import sys
from collections import defaultdict
from functools import _lru_cache_wrapper
from pathlib import Path
from typing import NamedTuple

from benchmarks.validity import trials
from benchmarks.validity.trials import Trial
from pytest_acadeval.confinement.policy import PACKAGE
from pytest_acadeval.contract.base import digest
from pytest_acadeval.contract.results import SolverIdentity
from pytest_acadeval.contract.view import Score
from pytest_acadeval.running.extensions import Extensions
from pytest_acadeval.scoring.artifact import open_view, score_artifact
from pytest_acadeval.solving.scripts import ScriptedSolver
from pytest_acadeval.solving.solve import Agent, SolveSettings, solve_case
from pytest_acadeval.store.artifacts import Artifacts

FAMILIES = Extensions.installed().families
WATCHED = (str(PACKAGE / "families"), str(PACKAGE / "scoring"))


class Stored(NamedTuple):
    trial: Trial
    artifact: Path

    def score(self) -> Score:
        """In this process and unconfined, so that a mutant of the scorer takes effect."""
        family = FAMILIES[self.trial.case.family]
        return score_artifact(open_view(self.trial.case, family, self.artifact, None), family)


def stored_trials(family: str, cache: Path) -> list[Stored]:
    pack, store, stored = trials.pack_of(family), Artifacts(cache / "artifacts"), []
    fixed = (trials.extra_controls, trials.pack_controls, trials.blind_answers)
    for trial in (
        *(t for made in fixed for t in made(pack)),
        *trials.faults(pack, 0),
        *trials.rewrites(pack, 0),
    ):
        pointer = cache / digest([trial.case.hash_of(), trial.script.model_dump()])
        if not pointer.exists():
            agent = Agent(ScriptedSolver(trial.script, pack.read), SolverIdentity(name="trial"))
            solve = solve_case(trial.case, FAMILIES[family], agent, SolveSettings(), store)
            pointer.write_text(solve.artifact_sha256 or sys.exit(solve.reason), encoding="utf-8")
        stored.append(Stored(trial, store.path(pointer.read_text(encoding="utf-8"))))
    return stored


def scorer_caches() -> list:
    """They would hide both a line from the tracer and a mutant from a trial."""
    caches = [o for o in gc.get_objects() if isinstance(o, _lru_cache_wrapper)]
    ours = ("pytest_acadeval.families", "pytest_acadeval.scoring")
    return [cache for cache in caches if (cache.__module__ or "").startswith(ours)]


class Coverage:
    def __init__(self, stored: list[Stored]) -> None:
        self.trials: dict[tuple[str, int], list[Stored]] = defaultdict(list)
        self.functions: set[tuple[str, str]] = set()
        self.unmet = [item.trial.name for item in stored if not self._trace(item)]

    def _trace(self, item: Stored) -> bool:
        lines = set()

        def on_line(frame, event, _):
            lines.add((frame.f_code.co_filename, frame.f_lineno))
            return on_line

        def on_call(frame, event, _):
            if frame.f_code.co_filename.startswith(WATCHED):
                self.functions.add((frame.f_code.co_filename, frame.f_code.co_qualname))
                return on_line
            return None

        sys.settrace(on_call)
        try:
            is_met = item.trial.is_met(item.score())
        finally:
            sys.settrace(None)
        for line in lines if is_met else ():
            self.trials[line].append(item)
        return is_met
