"""A source indexed by sentence, word and number, so that checking a claim never rereads it."""

import sys
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import NamedTuple

from pytest_acadeval.contract.sources import Source
from pytest_acadeval.documents.numbers import Number, agrees, find_numbers, spelled_numbers
from pytest_acadeval.documents.sentences import split_sentences
from pytest_acadeval.documents.units import UNITS
from pytest_acadeval.documents.words import content_words

# A word or a value that occurs more often than this points at no passage in particular.
_COMMON = 200
_NEIGHBOURS = 10


class Passage(NamedTuple):
    span: tuple[int, int]
    text: str
    words: frozenset[str]
    numbers: list[Number]


class Held(NamedTuple):
    """A number of a source, in its passage."""

    number: Number
    passage: Passage


def vocabulary(text: str) -> frozenset[str]:
    # One copy of each word keeps a long source's index small enough to stay quick.
    return frozenset(sys.intern(word) for word in content_words(text) if not word[0].isdigit())


def _size(number: Number) -> float:
    return abs(float(number.value))


def _measure(number: Number) -> float:
    """The size in its dimension's base unit, by which 64 µg lies beside 0.064 mg."""
    return _size(number) * float(UNITS[number.unit].size if number.unit else 1)


class _Ordered:
    """Numbers in order of size."""

    def __init__(self, numbers: Iterable[Held], of: Callable[[Number], float]) -> None:
        self.held = sorted(numbers, key=lambda held: of(held.number))
        self._sizes = [of(held.number) for held in self.held]

    def around(self, size: float) -> list[Held]:
        """The numbers of this size, and their nearest neighbours, which may round to it."""
        low, high = bisect_left(self._sizes, size), bisect_right(self._sizes, size)
        below = self.held[max(0, low - _NEIGHBOURS) : min(high, low + _COMMON)]
        return below + self.held[high : high + _NEIGHBOURS]


class SourceIndex:
    def __init__(self, source: Source) -> None:
        self.source = source

    @cached_property
    def passages(self) -> list[Passage]:
        texts = (
            (span, self.source.text[span[0] : span[1]])
            for span in split_sentences(self.source.text)
        )
        return [
            Passage(span, text, vocabulary(text), find_numbers(text) + spelled_numbers(text))
            for span, text in texts
        ]

    @cached_property
    def _postings(self) -> dict[str, list[int]]:
        postings: dict[str, list[int]] = {}
        for at, passage in enumerate(self.passages):
            for word in passage.words:
                postings.setdefault(word, []).append(at)
        return {word: places for word, places in postings.items() if len(places) <= _COMMON}

    @cached_property
    def _numbers(self) -> _Ordered:
        held = [Held(number, passage) for passage in self.passages for number in passage.numbers]
        other = [
            Held(n._replace(value=n.other, other=None), p) for n, p in held if n.other is not None
        ]
        return _Ordered(held + other, _size)

    @cached_property
    def _measures(self) -> _Ordered:
        return _Ordered((held for held in self._numbers.held if held.number.unit), _measure)

    @cached_property
    def largest_count(self) -> Number | None:
        """Most often the size of the sample."""
        counts = (held.number for held in reversed(self._numbers.held))
        return next((number for number in counts if not number.unit and not number.is_year), None)

    def closest(self, words: frozenset[str], count: int) -> list[Passage]:
        """The passages that share most of these words. This finds evidence; it is never proof."""
        shared = Counter(at for word in words for at in self._postings.get(word, ()))
        return [
            self.passages[at] for at in sorted(shared, key=lambda at: (-shared[at], at))[:count]
        ]

    def holding(self, stated: Number, words: frozenset[str]) -> Held | None:
        """Where the source has this number: an exact one first, then the likest passage."""
        size = _size(stated)
        sizes = [size, size / 100 if stated.unit == "%" else size * 100]
        sizes += [abs(float(stated.other))] if stated.other is not None else []
        near = [held for each in sizes for held in self._numbers.around(each)]
        near += self._measures.around(_measure(stated)) if stated.unit else []
        near.sort(key=lambda held: (_size(held.number) != size, -len(held.passage.words & words)))
        return next((held for held in near if agrees(stated, held.number, signed=False)), None)
