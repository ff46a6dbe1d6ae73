"""A source indexed by sentence, word and number, so that checking a claim never rereads it."""

from bisect import bisect_left, bisect_right
from collections import Counter
from functools import cached_property
from typing import NamedTuple

from pytest_acadeval.contract.sources import Source
from pytest_acadeval.documents.numbers import Number, agrees, find_numbers, spelled_numbers
from pytest_acadeval.documents.sentences import split_sentences
from pytest_acadeval.documents.words import content_words

# A word or a value that occurs more often than this points at no passage in particular.
_COMMON = 200
_CONVERTIBLE = 400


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
    return frozenset(word for word in content_words(text) if not word[0].isdigit())


def _size(held: Held) -> float:
    return abs(float(held.number.value))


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
    def _numbers(self) -> list[Held]:
        held = [Held(number, passage) for passage in self.passages for number in passage.numbers]
        other = [
            Held(n._replace(value=n.other, other=None), p) for n, p in held if n.other is not None
        ]
        return sorted(held + other, key=_size)

    @cached_property
    def _with_units(self) -> list[Held]:
        return [held for held in self._numbers if held.number.unit][:_CONVERTIBLE]

    def closest(self, words: frozenset[str], count: int) -> list[Passage]:
        """The passages that share most of these words. This finds evidence; it is never proof."""
        shared = Counter(at for word in words for at in self._postings.get(word, ()))
        return [
            self.passages[at] for at in sorted(shared, key=lambda at: (-shared[at], at))[:count]
        ]

    def _around(self, size: float) -> list[Held]:
        low = bisect_left(self._numbers, size * 0.8, key=_size)
        high = bisect_right(self._numbers, size * 1.34, key=_size)
        middle = bisect_left(self._numbers, size, key=_size)
        return self._numbers[max(low, middle - _COMMON) : min(high, middle + _COMMON)]

    def holding(self, stated: Number, words: frozenset[str]) -> Held | None:
        """Where the source has this number: an exact one first, then the likest passage."""
        size = abs(float(stated.value))
        sizes = [size, size / 100 if stated.unit == "%" else size * 100]
        sizes += [abs(float(stated.other))] if stated.other is not None else []
        near = [held for each in sizes for held in self._around(each)]
        near += self._with_units if stated.unit not in (None, "%", "pp") else []
        found = [held for held in near if agrees(stated, held.number, signed=False)]
        return max(
            found, key=lambda h: (_size(h) == size, len(h.passage.words & words)), default=None
        )
