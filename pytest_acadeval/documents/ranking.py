"""Rank texts for a query with BM25."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import log

from pytest_acadeval.documents.words import content_words

_SATURATION = 1.2
_LENGTH_WEIGHT = 0.75
# The last digits of a logarithm differ between platforms, and must not decide an order.
_DIGITS = 6


@lru_cache(maxsize=4096)
def _word_counts(text: str) -> Counter[str]:
    return Counter(content_words(text))


def rank(query: str, texts: Sequence[str]) -> list[tuple[int, float]]:
    """The index and score of each text that shares a word with the query, best first.

    Equal scores keep the order of `texts`.
    """
    counts = [_word_counts(text) for text in texts]
    lengths = [count.total() for count in counts]
    mean_length = sum(lengths) / max(1, len(texts))
    scores: dict[int, float] = {}
    for word in sorted(_word_counts(query)):
        holders = [index for index, count in enumerate(counts) if word in count]
        rarity = log(1 + (len(texts) - len(holders) + 0.5) / (len(holders) + 0.5))
        for index in holders:
            times = counts[index][word]
            damping = 1 - _LENGTH_WEIGHT + _LENGTH_WEIGHT * lengths[index] / mean_length
            weight = times * (_SATURATION + 1) / (times + _SATURATION * damping)
            scores[index] = scores.get(index, 0.0) + rarity * weight
    ranked = [(index, round(score, _DIGITS)) for index, score in scores.items()]
    return sorted(ranked, key=lambda hit: (-hit[1], hit[0]))
