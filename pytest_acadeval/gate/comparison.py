"""Gate a run against a baseline."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from pytest_acadeval.contract.baselines import Baseline
from pytest_acadeval.contract.metrics import METRICS
from pytest_acadeval.contract.runs import CaseResult, Comparison, PairResult, PlannedCase, Setting
from pytest_acadeval.gate.baselines import GATED_METRICS, HASH_CHARS, base_ids
from pytest_acadeval.gate.estimates import Tallies
from pytest_acadeval.gate.statistics import paired_t_drop, permutation_drop

# Together under 5%: the chance that an unchanged agent trips the gate.
PASS_RATE_ALPHA, METRICS_ALPHA = 0.045, 0.004
_FEWEST_CLUSTERS = 5
WAY_FORWARD = (
    "Score the baseline's run again (`acadeval rescore RUN`) or, if a task changed, run the "
    "released agent again; then record it with `acadeval baseline RUN FILE`."
)

Change = tuple[bool, str]
"""Whether it is for the worse, and a sentence."""


def _by_attempt(passes: Sequence[Sequence[int]]) -> list[int]:
    return [sum(attempt) for attempt in zip(*passes, strict=False)]


class Gate:
    def __init__(self, baseline: Baseline, setting: Setting, cases: Sequence[PlannedCase]) -> None:
        self.baseline, self._has_repeats = baseline, setting.repeat > 1
        # A test that would pass even if every solve failed cannot be left to decide.
        known = [case for case in cases if case.id in baseline.cases]
        collapse = self._clusters(known, [[0] * setting.repeat] * len(known))
        self._is_tested = self._has_repeats and permutation_drop(collapse) <= PASS_RATE_ALPHA
        self._changed_for_all = [
            f"the {name} changed from {before or 'none'} to {now or 'none'}"
            for name, before, now in (
                ("judge", baseline.judge, setting.judge),
                ("extra scorers", ", ".join(baseline.scorers), ", ".join(setting.scorers)),
            )
            if before != now
        ]

    def waiver(self, case_id: str, code: str) -> str | None:
        waivers = self.baseline.waivers
        return next((w.reason for w in waivers if (w.case, w.code) == (case_id, code)), None)

    def _difference(self, case: PlannedCase) -> str | None:
        before = self.baseline.cases.get(case.id)
        if before is None:
            return "it is not in the baseline"
        if before.scorer != case.scorer_version:
            return f"its scorer changed from version {before.scorer} to {case.scorer_version}"
        if before.rubric != case.rubric_version:
            return f"its rubric changed from version {before.rubric} to {case.rubric_version}"
        return None if before.case == case.case_sha256[:HASH_CHARS] else "the case changed"

    def _is_comparable(self, case: PlannedCase) -> bool:
        return not self._changed_for_all and not self._difference(case)

    def excuses(self, case: CaseResult) -> bool:
        """Whether this case's failure is known, or is for the paired test to weigh."""
        if case.status != "fail" or not self._is_comparable(case):
            return False
        if any(f.critical and not self.waiver(case.id, f.code) for f in case.findings):
            return False
        return self._is_tested or not all(self.baseline.cases[case.id].passes)

    def excuses_pair(self, base: CaseResult, twin: CaseResult) -> bool:
        if not (self._is_comparable(base) and self._is_comparable(twin)):
            return False
        return self._is_tested or self.baseline.cases[twin.id].pair_fails

    def _case_changes(
        self, cases: list[CaseResult], pairs: Sequence[PairResult]
    ) -> Iterator[Change]:
        now = {case.id: case for case in cases}
        for case in cases:
            passed = all(self.baseline.cases[case.id].passes)
            if passed and case.status == "fail":
                codes = ", ".join(sorted({finding.code for finding in case.findings}))
                yield True, f"{case.id} passed in the baseline, and now fails: {codes}"
            elif not passed and case.status == "pass":
                yield False, f"{case.id} failed in the baseline, and now passes"
        for pair in pairs:
            halves = [now[name] for name in (pair.base, pair.twin) if name in now]
            both_pass = [half.status for half in halves] == ["pass", "pass"]
            if both_pass and pair.status == "fail" and not self.excuses_pair(*halves):
                yield True, f"the pair {pair.twin} held in the baseline, and now does not"

    def _clusters(
        self, cases: Sequence[PlannedCase], passes: list[list[int]]
    ) -> list[tuple[list[int], list[int]]]:
        """Each cluster's passes on each attempt, in the baseline and now."""
        before, now = defaultdict(list), defaultdict(list)
        for case, outcomes in zip(cases, passes, strict=True):
            before[case.cluster].append(self.baseline.cases[case.id].passes)
            now[case.cluster].append(outcomes)
        return [(_by_attempt(before[name]), _by_attempt(now[name])) for name in now]

    def _rate_changes(self, cases: list[CaseResult], notes: list[str]) -> Iterator[Change]:
        passes = [[int(attempt.status == "pass") for attempt in case.attempts] for case in cases]
        clusters = self._clusters(cases, passes)
        old, new = (
            sum(sum(cluster[side]) / len(cluster[side]) for cluster in clusters) / len(cases)
            for side in (0, 1)
        )
        worse = new <= old
        p = permutation_drop(clusters if worse else [cluster[::-1] for cluster in clusters])
        sentence = f"the pass rate went from {old:.3f} to {new:.3f} (paired test, p = {p:.3g})"
        if p <= PASS_RATE_ALPHA:
            yield worse, sentence
        else:
            notes.append(f"{sentence}, which chance explains")

    def _metric_changes(self, tallies: Tallies, bases: list[str]) -> Iterator[Change]:
        names = [name for name in GATED_METRICS if name in self.baseline.metrics]
        for name in names:
            before, clusters = self.baseline.metrics[name], tallies.get(name, {})
            if not clusters:
                continue
            old = before.hits / before.total
            new = sum(hits for hits, _ in clusters.values()) / sum(n for _, n in clusters.values())
            if abs(new - old) <= self.baseline.tolerances.get(name, 0) + 1e-6:
                continue
            sentence = f"{name} went from {old:.3f} to {new:.3f}"
            if self._has_repeats:
                falls = [
                    (round(clusters[base][0] / clusters[base][1], 3) - value)
                    * (1 if new < old else -1)
                    for base, value in zip(bases, before.by_base, strict=False)
                    if value is not None and base in clusters
                ]
                p = paired_t_drop(falls) if len(falls) >= _FEWEST_CLUSTERS else 1
                if p > METRICS_ALPHA / len(names):
                    continue
                sentence += f" (paired test, p = {p:.3g})"
            yield (new < old) == (METRICS[name].better == "higher"), sentence

    def compare(
        self, cases: Sequence[CaseResult], pairs: Sequence[PairResult], tallies: Tallies
    ) -> Comparison:
        absent = sorted(set(self.baseline.cases) - {case.id for case in cases})
        differing = [f"{case.id}: {why}" for case in cases if (why := self._difference(case))]
        differing += [
            f"{name}: it is in the baseline, but not in this run's scope" for name in absent
        ]
        scored = [c for c in cases if self._is_comparable(c) and c.status in ("pass", "fail")]
        is_whole = not absent and len(scored) == len(cases)
        too_few = self._has_repeats and not self._is_tested
        notes = ["too few passes for the paired test, so each case is compared"] * too_few
        changes = list(self._case_changes(scored, pairs)) if not self._is_tested else []
        if self._is_tested and is_whole:
            changes += self._rate_changes(scored, notes)
        if is_whole and self._has_repeats == (self.baseline.repeat > 1):
            changes += self._metric_changes(tallies, base_ids(cases))
        elif is_whole:
            notes.append("metrics are not gated, because only one of the two runs has repeats")
        else:
            notes.append("metrics and the paired test need a result for every case of the baseline")
        return Comparison(
            rule="paired-test" if self._is_tested else "per-case",
            regressions=[sentence for worse, sentence in changes if worse],
            improvements=[sentence for worse, sentence in changes if not worse],
            not_comparable=[*self._changed_for_all, *differing],
            known_failures=[case.id for case in cases if self.excuses(case)],
            notes=notes,
        )
