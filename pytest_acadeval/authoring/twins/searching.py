"""Spend a budget of solves on generated twins, and shrink those that the agent fails."""

import contextlib
import math
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random
from typing import NamedTuple

from hypothesis import Phase, Verbosity, find, settings
from hypothesis import strategies as st
from hypothesis.errors import NoSuchExample, Unsatisfiable

from pytest_acadeval.authoring.twins.deriving import KINDS, GeneratedTwin, derive
from pytest_acadeval.authoring.twins.editing import edit_size
from pytest_acadeval.contract.cases import Case
from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.contract.packs import Twin
from pytest_acadeval.contract.results import Result, Solve
from pytest_acadeval.gate.pairs import judge_pair
from pytest_acadeval.packs.groups import Group
from pytest_acadeval.packs.loading import Pack
from pytest_acadeval.running.grading import Grader
from pytest_acadeval.running.replay import Replayer
from pytest_acadeval.scoring.process import ScorerProcess
from pytest_acadeval.scoring.protocol import Setup
from pytest_acadeval.scoring.registry import Families
from pytest_acadeval.solving.prompts import task_hash
from pytest_acadeval.solving.solve import Agent, SolveSettings, solve_case
from pytest_acadeval.store.artifacts import Artifacts

_LEAST_FOR_A_BASE = 8
_MOST_KEPT_FOR_SHRINKING = 10
_MOST_UNPROVEN = 4


class Failure(NamedTuple):
    generated: GeneratedTwin
    findings: list[Finding]
    reason: str
    fully_shrunk: bool = True


@dataclass
class Tally:
    solves: int = 0
    bases: Counter[str] = field(default_factory=Counter)
    """By the status that the agent got."""
    twins: Counter[str] = field(default_factory=Counter)
    """Those on which the agent was judged, by kind."""
    unproven: int = 0
    broken: list[Result] = field(default_factory=list)
    """Solves that ended in an error, and twins that the agent declined."""


class Search(contextlib.ExitStack):
    """`budget` is never exceeded, and no task is solved twice."""

    def __init__(
        self,
        pack: Pack,
        families: Families,
        agent: Agent,
        solving: SolveSettings,
        budget: int,
        progress: Callable[[str, int, int], None],
    ) -> None:
        super().__init__()
        self.families, self.budget, self.tally = families, budget, Tally()
        # A retry would be a solve that the budget did not count.
        self._agent, self._solving, self._progress = agent, replace(solving, retries=0), progress
        self._solves: dict[str, Solve] = {}
        scratch = Path(tempfile.mkdtemp(prefix="acadeval-twins-"))
        used = {pack.case_file(case).family for case in pack.case_ids}
        specs = {name: spec for name, spec in families.specs.items() if name in used}
        process = ScorerProcess(Setup(families=specs, stores=[scratch], hidden=[*solving.hidden]))
        self.replayer = self.enter_context(Replayer([pack], families, process, scratch))
        self._grader = Grader(families, process, Artifacts(scratch))

    def task_of(self, case: Case) -> str:
        return task_hash(case, self.families[case.family])

    def result(self, case: Case) -> Result:
        task = self.task_of(case)
        if task not in self._solves:
            family, store = self.families[case.family], self._grader.artifacts
            self._solves[task] = solve_case(case, family, self._agent, self._solving, store)
            self.tally.solves += 1
            self._progress("solves", self.tally.solves, self.budget)
        result = self._grader.grade(case, 1, self._solves[task])
        if result.status == "error" or (result.status == "not_evaluated" and case.twin_of):
            self.tally.broken.append(result)
        return result

    def failures(self, groups: Sequence[Group], seed: int) -> Iterator[Failure]:
        """At most one for each base. Bases come in an order that the seed chooses."""
        random = Random(seed)
        # What is left over is for shrinking, should the last twin be the one that fails.
        for_searching = self.budget - min(self.budget // 5, _MOST_KEPT_FOR_SHRINKING)
        for done, group in enumerate(random.sample(groups, len(groups))):
            left = for_searching - self.tally.solves
            if left < 2:
                return
            family = self.families[group.base.family]
            kinds = {kind: strategy(group, family) for kind, strategy in KINDS.items()}
            kinds = {kind: twins for kind, twins in kinds.items() if not twins.is_empty}
            if not kinds:
                self.tally.bases["no twin"] += 1
                continue
            share = min(left, max(_LEAST_FOR_A_BASE, left // (len(groups) - done)))
            if failure := self._first_failure(group, kinds, self.tally.solves + share, random):
                yield failure

    def _first_failure(
        self, group: Group, kinds: dict[str, st.SearchStrategy[Twin]], until: int, random: Random
    ) -> Failure | None:
        base = self.result(group.base)
        self.tally.bases[base.status] += 1
        for done, (kind, twins) in enumerate(kinds.items()):
            share = math.ceil((until - self.tally.solves) / (len(kinds) - done))
            if base.status != "pass" or share < 1:
                break
            if failure := _Hunt(self, group, base, kind, share).run(twins, random):
                return failure
        return None


class _Hunt:
    """The search of one kind of twin of one base."""

    def __init__(self, search: Search, group: Group, base: Result, kind: str, share: int) -> None:
        self._search, self._group, self._base, self._kind = search, group, base, kind
        self._share, self._until = share, search.tally.solves + share
        self._frozen = {search.task_of(case) for case in group.cases}
        self._fails: dict[str, bool] = {}
        self._unproven = 0
        self._simplest: Twin | None = None
        self._smallest: Failure | None = None

    def run(self, twins: st.SearchStrategy[Twin], random: Random) -> Failure | None:
        limits = settings(
            max_examples=10 + 3 * self._share,
            phases=(Phase.generate, Phase.shrink),
            database=None,
            deadline=None,
            derandomize=False,
            verbosity=Verbosity.quiet,
        )
        with contextlib.suppress(NoSuchExample, Unsatisfiable):
            find(twins, self._drawn_fails, settings=limits, random=Random(random.random()))
        if self._simplest:
            self._twin_fails(self._simplest)
        return self._smallest

    def _drawn_fails(self, twin: Twin) -> bool:
        # Hypothesis starts with its simplest draw, on which a small share would be wasted.
        self._simplest = self._simplest or twin
        return twin != self._simplest and self._twin_fails(twin)

    def _twin_fails(self, twin: Twin) -> bool:
        if twin.id not in self._fails and self._is_worth_a_solve(twin):
            self._fails[twin.id] = self._solve(twin)
        return self._fails.get(twin.id, False)

    def _is_worth_a_solve(self, twin: Twin) -> bool:
        solves = self._search.tally.solves
        if self._smallest is None:
            return solves < self._until and self._unproven < _MOST_UNPROVEN
        # Between edits of one size, Hypothesis's own order decides.
        is_smaller = edit_size(twin) <= edit_size(self._smallest.generated.twin)
        if is_smaller and solves >= self._search.budget:
            self._smallest = self._smallest._replace(fully_shrunk=False)
        return is_smaller and solves < self._search.budget

    def _solve(self, twin: Twin) -> bool:
        search = self._search
        generated = derive(self._group, twin, search.families)
        if generated and search.task_of(generated.case) in self._frozen:
            return False
        if not generated or not generated.is_proven(search.replayer):
            self._unproven += 1
            search.tally.unproven += 1
            return False
        result = search.result(generated.case)
        pair = judge_pair([self._base], [result], twin.relation)
        search.tally.twins[self._kind] += pair.status in ("pass", "fail")
        if pair.status == "fail":
            self._smallest = Failure(generated, [*result.findings, *pair.findings], result.reason)
        return pair.status == "fail"
