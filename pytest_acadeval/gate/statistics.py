"""Intervals and tests. A cluster is a base case with its twins, over all repeats."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache

_EXACT_UP_TO_VARIANCE = 400


def t_cdf(t: float, freedom: int) -> float:
    """Student's distribution, by its finite series for whole degrees of freedom."""
    angle = math.atan(t / math.sqrt(freedom))
    odd = freedom % 2
    term, series = math.cos(angle) if odd else 1.0, 0.0
    for power in range(odd, freedom - 1, 2):
        series += term
        term *= math.cos(angle) ** 2 * (power + 1) / (power + 2)
    central = math.sin(angle) * series
    return 0.5 + ((angle + central) / math.pi if odd else central / 2)


@cache
def t_critical(freedom: int) -> float:
    """The 97.5th percentile."""
    low, high = 1.9, 13.0
    for _ in range(36):
        middle = (low + high) / 2
        low, high = (middle, high) if t_cdf(middle, freedom) < 0.975 else (low, middle)
    return high


def _cluster_variance(clusters: Sequence[tuple[float, float]], ratio: float) -> float:
    squares = sum((hits - ratio * total) ** 2 for hits, total in clusters)
    return squares / sum(total for _, total in clusters) ** 2 * len(clusters) / (len(clusters) - 1)


def share_interval(clusters: Sequence[tuple[float, float]]) -> tuple[float, float]:
    """Wilson's 95% interval for (hits, total) per cluster, at the effective sample size."""
    if len(clusters) < 2:
        return 0.0, 1.0
    total = sum(total for _, total in clusters)
    share = min(1.0, sum(hits for hits, _ in clusters) / total)
    variance = _cluster_variance(clusters, share)
    # With no spread to measure, nothing shows that a cluster is worth more than one observation.
    spread = variance > 1e-15 and 0 < share < 1
    size = min(total, share * (1 - share) / variance) if spread else len(clusters)
    t = t_critical(len(clusters) - 1)
    centre = share + t * t / (2 * size)
    reach = t * math.sqrt(share * (1 - share) / size + (t / (2 * size)) ** 2)
    scale = 1 + t * t / size
    return max(0.0, (centre - reach) / scale), min(1.0, (centre + reach) / scale)


def mean_interval(clusters: Sequence[tuple[float, float]]) -> tuple[float, float] | None:
    """The cluster-robust 95% t interval for (sum, count) per cluster."""
    if len(clusters) < 2:
        return None
    mean = sum(amount for amount, _ in clusters) / sum(count for _, count in clusters)
    reach = t_critical(len(clusters) - 1) * math.sqrt(_cluster_variance(clusters, mean))
    return max(0.0, mean - reach), mean + reach


def paired_t_drop(differences: Sequence[float]) -> float:
    """The one-sided p-value that the mean difference is under zero."""
    count = len(differences)
    mean = sum(differences) / count
    error = math.sqrt(sum((d - mean) ** 2 for d in differences) / (count - 1) / count)
    return t_cdf(mean / error, count - 1) if error > 1e-12 else float(mean >= -1e-12)


@cache
def _draw_sums(pool: tuple[int, ...], size: int) -> dict[int, float]:
    """The distribution of the sum of `size` values drawn from the pool without replacement."""
    ways: Counter[tuple[int, int]] = Counter({(0, 0): 1})
    for value in pool:
        ways.update({(n + 1, total + value): w for (n, total), w in ways.items() if n < size})
    return {total: w / math.comb(len(pool), size) for (n, total), w in ways.items() if n == size}


def permutation_drop(clusters: Sequence[tuple[Sequence[int], Sequence[int]]]) -> float:
    """The one-sided p-value of a drop, given each cluster's passes per attempt before and now.

    If the agent is unchanged, it is chance which of a cluster's attempts fell in which run. The
    test is exact, and stays valid when a base and its twins fail together.
    """
    observed = sum(sum(now) for _, now in clusters)
    draws = [_draw_sums(tuple(sorted((*before, *now))), len(now)) for before, now in clusters]
    means = [sum(total * p for total, p in draw.items()) for draw in draws]
    variance = sum(
        (total - mean) ** 2 * p
        for draw, mean in zip(draws, means, strict=True)
        for total, p in draw.items()
    )
    if variance > _EXACT_UP_TO_VARIANCE:
        return math.erfc((sum(means) - observed - 0.5) / math.sqrt(2 * variance)) / 2
    distribution = {sum(next(iter(draw)) for draw in draws if len(draw) == 1): 1.0}
    for draw in (draw for draw in draws if len(draw) > 1):
        joined: dict[int, float] = defaultdict(float)
        for so_far, p in distribution.items():
            for total, q in draw.items():
                joined[so_far + total] += p * q
        distribution = {total: p for total, p in joined.items() if p > 1e-18}
    return min(1.0, sum(p for total, p in distribution.items() if total <= observed))
