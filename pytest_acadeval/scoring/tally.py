"""Add up the scores of an answer's separate items, such as claims or questions."""

import re
from collections.abc import Sequence

from pytest_acadeval.contract.base import Json
from pytest_acadeval.contract.ledger import Ledger
from pytest_acadeval.contract.metrics import Ratio
from pytest_acadeval.contract.view import Score


def meant_id(written: str, ids: Sequence[str]) -> str | None:
    """The id that an agent means, whatever its case and punctuation, or by its number alone."""
    if written in ids:
        return written
    plain = _plain(written)
    alike = [known for known in ids if _plain(known) == plain]
    if not alike and (number := re.fullmatch(r"(?:claim|question)?(\d+)", plain)):
        alike = [known for known in ids if re.sub(r"^\D+", "", known) == number[1]]
    return alike[0] if len(alike) == 1 else None


def _plain(name: str) -> str:
    return re.sub(r"[\W_]+", "", name).casefold()


def tally(parts: Sequence[Score], stance: Json = None) -> Score:
    metrics: dict[str, Ratio] = {}
    for part in parts:
        for name, ratio in part.metrics.items():
            metrics[name] = metrics.get(name, Ratio()) + ratio
    return Score(
        findings=[finding for part in parts for finding in part.findings],
        metrics={name: ratio for name, ratio in metrics.items() if ratio.total},
        ledger=Ledger(claims=[claim for p in parts if p.ledger for claim in p.ledger.claims]),
        stance=stance,
        notes=[note for part in parts for note in part.notes],
        interventions=[asked for part in parts for asked in part.interventions],
    )
