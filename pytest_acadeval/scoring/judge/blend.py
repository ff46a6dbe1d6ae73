"""From the model's reading of a premise, and its overlap with the claim, to a label."""

import json
from collections.abc import Callable, Sequence
from math import log
from pathlib import Path
from typing import NamedTuple

from pytest_acadeval.contract.base import Model, digest
from pytest_acadeval.contract.ledger import Label
from pytest_acadeval.scoring.judge.premise import bare_claim, choose_premise, stems, utf8_size
from pytest_acadeval.scoring.judge.protocol import Pair

# Raise it with any change to the premise, the features or the rule: stored labels depend on it.
_METHOD = "blend-1"
COEFFICIENTS = Path(__file__).with_name("blend.json")
# Beyond this, the model might not see the end of the claim.
_CLAIM_BYTES = 1000
_FLOOR = 1e-4


class Reading(NamedTuple):
    """Probabilities, from the classifier's usual output and from the claim's own tokens."""

    entailment: float
    contradiction: float
    claim_entailment: float = 0.0
    claim_contradiction: float = 0.0


class Features(NamedTuple):
    """The first four are log odds."""

    entailment: float
    contradiction: float
    claim_entailment: float
    claim_margin: float
    """Entailment against contradiction, on the claim's tokens."""
    coverage: float
    """The share of the claim's words that the premise has."""
    whole_claim: bool


def _log_ratio(chance: float, other: float) -> float:
    return log((chance + _FLOOR) / (other + _FLOOR))


def _features(claim: str, premise: str, reading: Reading) -> Features:
    words = set(stems(claim))
    return Features(
        _log_ratio(reading.entailment, 1 - reading.entailment),
        _log_ratio(reading.contradiction, 1 - reading.contradiction),
        _log_ratio(reading.claim_entailment, 1 - reading.claim_entailment),
        _log_ratio(reading.claim_entailment, reading.claim_contradiction),
        len(words.intersection(stems(premise))) / max(1, len(words)),
        utf8_size(claim) <= _CLAIM_BYTES,
    )


def features(pairs: Sequence[Pair], read: Callable[[list[Pair]], list[Reading]]) -> list[Features]:
    bare = [(bare_claim(claim), passage) for claim, passage in pairs]
    chosen = [(claim, choose_premise(claim, passage)) for claim, passage in bare]
    return [_features(*pair, reading) for pair, reading in zip(chosen, read(chosen), strict=True)]


class Blend(Model):
    """A weighted sum of features, and the sums from which a claim is uncertain or supported."""

    weights: dict[str, float]
    uncertain_from: float
    supported_from: float

    @property
    def version(self) -> str:
        return f"{_METHOD}.{digest(self)[:8]}"

    def score(self, features: Features) -> float:
        return float(sum(weight * getattr(features, name) for name, weight in self.weights.items()))

    def label(self, features: Features) -> Label:
        if not features.whole_claim:
            return "uncertain"
        if features.contradiction > 0:
            return "contradicted"
        score = self.score(features)
        if score >= self.supported_from:
            return "supported"
        return "uncertain" if score >= self.uncertain_from else "unsupported"


def fitted() -> dict[str, Blend]:
    """`default` is for the default model. `other` uses only what every entailment model gives."""
    return {name: Blend(**blend) for name, blend in json.loads(COEFFICIENTS.read_bytes()).items()}
