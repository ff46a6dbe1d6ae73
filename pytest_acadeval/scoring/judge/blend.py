"""From the model's reading of a premise, and the words that claim and passage share, to a label."""

from collections.abc import Callable, Sequence
from functools import cache
from math import log
from pathlib import Path
from typing import NamedTuple

from pytest_acadeval.contract.base import Model
from pytest_acadeval.contract.ledger import Label
from pytest_acadeval.scoring.judge.premise import choose_premise, stems
from pytest_acadeval.scoring.judge.protocol import Pair

METHOD = "blend-0"
COEFFICIENTS = Path(__file__).with_name("blend.json")


class Reading(NamedTuple):
    entailment: float
    contradiction: float


class Features(NamedTuple):
    entailment: float
    contradiction: float
    coverage: float


def _log_odds(chance: float) -> float:
    return log((chance + 1e-4) / (1 - chance + 1e-4))


def features(pairs: Sequence[Pair], read: Callable[[list[Pair]], list[Reading]]) -> list[Features]:
    chosen = [(claim, choose_premise(claim, passage)) for claim, passage in pairs]
    found = []
    for (claim, premise), reading in zip(chosen, read(chosen), strict=True):
        words = set(stems(claim))
        coverage = len(words.intersection(stems(premise))) / max(1, len(words))
        found.append(Features(*map(_log_odds, reading), coverage))
    return found


class Blend(Model):
    def label(self, features: Features) -> Label:
        if features.entailment > 0:
            return "supported"
        return "contradicted" if features.contradiction > 0 else "unsupported"


@cache
def fitted() -> Blend:
    return Blend()
