"""How far a judge agrees with labelled rows. No row leaves a denominator for being `uncertain`."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from math import hypot
from statistics import fmean
from typing import NamedTuple

from pytest_acadeval.contract.ledger import Label
from pytest_acadeval.gate.statistics import share_interval


class Judged(NamedTuple):
    expected: Label
    found: Label
    evidence: str
    """Rows that share their evidence are not independent, and count as one cluster."""
    source_set: str = ""


class Figure(NamedTuple):
    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.value:.3f} ({self.low:.2f} to {self.high:.2f})"


def _share(rows: Sequence[Judged], counts: Callable[[Judged], bool]) -> Figure | None:
    if not rows:
        return None
    clusters = defaultdict(list)
    for row in rows:
        clusters[row.evidence].append(counts(row))
    low, high = share_interval([(sum(hits), len(hits)) for hits in clusters.values()])
    return Figure(fmean(map(counts, rows)), low, high)


def _mean(figures: Sequence[Figure | None]) -> Figure | None:
    """The mean of independent figures, with an interval recovered from theirs (Newcombe)."""
    known = [figure for figure in figures if figure]
    if not known:
        return None
    value = fmean(figure.value for figure in known)
    below = hypot(*(figure.value - figure.low for figure in known)) / len(known)
    above = hypot(*(figure.high - figure.value for figure in known)) / len(known)
    return Figure(value, max(0.0, value - below), min(1.0, value + above))


def _figures(rows: Sequence[Judged]) -> dict[str, Figure | None]:
    true = [row for row in rows if row.expected == "supported"]
    false = [row for row in rows if row.expected != "supported"]
    contradicted = [row for row in rows if row.expected == "contradicted"]
    recall = _share(true, lambda row: row.found == "supported")
    withheld = _share(false, lambda row: row.found != "supported")
    rejected = _share(false, lambda row: row.found not in ("supported", "uncertain"))
    return {
        "balanced accuracy": recall and withheld and _mean([recall, withheld]),
        "the same, uncertain always wrong": recall and rejected and _mean([recall, rejected]),
        "false support": _share(false, lambda row: row.found == "supported"),
        "support recall": recall,
        "contradiction recall": _share(contradicted, lambda row: row.found == "contradicted"),
        "supported called contradicted": _share(true, lambda row: row.found == "contradicted"),
        "uncertain": _share(rows, lambda row: row.found == "uncertain"),
    }


def agreement(rows: Sequence[Judged]) -> dict[str, Figure | None]:
    """Each figure with its 95% interval, as the mean over the source sets that can measure it.

    Balanced accuracy is of supported against not. There `uncertain` is "not", as it is in a run.
    """
    sets = defaultdict(list)
    for row in rows:
        sets[row.source_set].append(row)
    each = [_figures(members) for members in sets.values()]
    return {name: _mean([figures[name] for figures in each]) for name in _figures([])}


def describe(rows: Sequence[Judged]) -> str:
    names = sorted({row.source_set for row in rows})
    over = f", mean over {len(names)} sets" if len(names) > 1 else ""
    lines = [f"Agreement with {len(rows)} labelled rows{over} (95% intervals)"]
    lines += [f"  {name:34}{figure or 'not measured'}" for name, figure in agreement(rows).items()]
    for name in names if over else ():
        members = [row for row in rows if row.source_set == name]
        figures = agreement(members)
        shown = (
            f"{key} {figures[key] or 'not measured'}"
            for key in ("balanced accuracy", "false support")
        )
        lines.append(f"  {name or 'no set'}, {len(members)} rows: {', '.join(shown)}")
    return "\n".join(lines)
