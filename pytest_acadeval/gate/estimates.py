"""A run's metrics with their intervals."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from pytest_acadeval.contract.metrics import METRICS, Metric
from pytest_acadeval.contract.runs import CaseResult, Estimate, PairResult
from pytest_acadeval.gate.statistics import mean_interval, share_interval

Tallies = dict[str, dict[str, tuple[float, float]]]
"""(hits, total) by metric, then by cluster."""

_THIRD_PARTY = Metric("Other", "neither", True, "")
_USAGE = ("wall_time_s", "tool_calls", "tokens", "cost_usd", "retries")


def _counts(case: CaseResult) -> Iterator[tuple[str, float, float]]:
    # A missing result stays in these denominators, so that it can never raise a rate.
    yield "case_pass_rate", case.passes, len(case.attempts)
    if len(case.attempts) > 1:
        yield "pass_all_repeats", case.status == "pass", 1
        hashes = {attempt.artifact_sha256 for attempt in case.attempts}
        yield "hash_stability", len(hashes) == 1 and None not in hashes, None not in hashes
    for result in case.attempts:
        yield from ((name, ratio.hits, ratio.total) for name, ratio in result.metrics.items())
        if result.solve and result.artifact_sha256:
            for name in _USAGE:
                amount = getattr(result.solve.usage, name)
                yield name, amount or 0, amount is not None


def tally_by_cluster(cases: Sequence[CaseResult], pairs: Sequence[PairResult]) -> Tallies:
    counts = [(case.cluster, *count) for case in cases for count in _counts(case)]
    counts += [(p.base, "pair_pass_rate", p.attempts.count("pass"), len(p.attempts)) for p in pairs]
    tallies: Tallies = defaultdict(dict)
    if any(result.status in ("pass", "fail") for case in cases for result in case.attempts):
        for cluster, name, hits, total in counts:
            if total:
                hits_so_far, total_so_far = tallies[name].get(cluster, (0, 0))
                tallies[name][cluster] = hits_so_far + hits, total_so_far + total
    return dict(tallies)


def estimate(name: str, clusters: Sequence[tuple[float, float]]) -> Estimate:
    metric = METRICS.get(name, _THIRD_PARTY)
    if not clusters:
        return Estimate(name=name, dimension=metric.dimension)
    hits, total = sum(hits for hits, _ in clusters), sum(total for _, total in clusters)
    interval = share_interval(clusters) if metric.share else mean_interval(clusters)
    return Estimate(
        name=name,
        dimension=metric.dimension,
        value=round(hits / total, 6),
        low=round(interval[0], 6) if interval else None,
        high=round(interval[1], 6) if interval else None,
        hits=round(hits, 6),
        total=round(total, 6),
        clusters=len(clusters),
    )


def estimates(tallies: Tallies) -> list[Estimate]:
    names = [*METRICS, *sorted(set(tallies) - set(METRICS))]
    return [estimate(name, list(tallies.get(name, {}).values())) for name in names]
