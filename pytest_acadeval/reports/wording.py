"""Phrases that every form of report shares."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from pytest_acadeval.contract.ledger import Locator
from pytest_acadeval.contract.metrics import METRICS
from pytest_acadeval.contract.runs import Estimate, Run

NOT_MEASURED = "not measured"
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """An agent's text must not be able to move the cursor or recolour a terminal."""
    return _CONTROL.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def one_line(text: str, most: int = 400) -> str:
    flat = printable(" ".join(text.split()))
    return flat if len(flat) <= most else flat[: most - 1] + "…"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def place(locator: Locator) -> str:
    parts = [
        locator.source_id,
        locator.section,
        locator.page and f"page {locator.page}",
        locator.lines and f"line {locator.lines[0]}",
    ]
    return ", ".join(str(part) for part in parts if part)


def is_share(estimate: Estimate) -> bool:
    return estimate.name not in METRICS or METRICS[estimate.name].share


def figure(estimate: Estimate) -> str:
    if estimate.value is None:
        return NOT_MEASURED
    return f"{estimate.value:.2f}" if is_share(estimate) else f"{estimate.value:.4g}"


def interval(estimate: Estimate) -> str:
    if estimate.low is None or estimate.high is None:
        return ""
    form = ".2f" if is_share(estimate) else ".3g"
    return f"{estimate.low:{form}} to {estimate.high:{form}}"


def sample(estimate: Estimate) -> str:
    if estimate.value is None:
        return ""
    return (
        f"{estimate.hits:g}/{estimate.total:g}" if is_share(estimate) else f"n={estimate.total:g}"
    )


def by_dimension(estimates: Sequence[Estimate]) -> Iterator[tuple[str, list[Estimate]]]:
    return ((name, list(rows)) for name, rows in groupby(estimates, lambda e: e.dimension))


def counts(run: Run) -> str:
    by_status = ", ".join(f"{count} {status}" for status, count in run.counts.items())
    pairs = sum(pair.status == "pass" for pair in run.pairs)
    return f"{run.planned} cases and twins: {by_status}; {pairs} of {len(run.pairs)} pairs pass"


def verdict(run: Run) -> str:
    if run.reasons:
        return f"{run.verdict} ({'; '.join(run.reasons)})"
    return f"{run.verdict} (no worse than the baseline)" if run.comparison else run.verdict
