"""Point out where a paper seems to say a gold quote again, as its abstract and results do.

An agent that quotes such a sentence fails unless a row lists it, and only the user can tell whether
it should pass.
"""

from collections.abc import Iterator, Sequence
from functools import cache

from pytest_acadeval.authoring.papers import Papers
from pytest_acadeval.authoring.twins.editing import quoted_places
from pytest_acadeval.contract.base import Json
from pytest_acadeval.documents.numbers import find_numbers
from pytest_acadeval.reports.wording import one_line
from pytest_acadeval.scoring.evidence.passages import Passage, SourceIndex, vocabulary
from pytest_acadeval.scoring.offers import Place

_CLOSEST = 50
_MOST_FOR_A_CASE = 3
_SHARE_OF_WORDS = 0.85
_SHARE_BESIDE_A_NUMBER = 0.25


def _restates(sentence: Passage, quote: str) -> bool:
    words, numbers = vocabulary(quote), find_numbers(quote)
    if numbers and all(numbers[0].value != other.value for other in sentence.numbers):
        return False
    share = _SHARE_BESIDE_A_NUMBER if numbers else _SHARE_OF_WORDS
    return len(words & sentence.words) >= share * len(words)


def restatements(cases: Sequence[dict[str, Json]], papers: Papers) -> Iterator[str]:
    sources = {paper.source.id: paper.source for paper in papers.all}
    index_of = cache(lambda source_id: SourceIndex(sources[source_id]))
    for case in cases:
        gold = [place for _, place in quoted_places(case["key"], list(sources.values()))]
        others = [
            Place(place.source, sentence.span)
            for place in gold
            for sentence in index_of(place.source.id).closest(vocabulary(place.text), _CLOSEST)
            if _restates(sentence, place.text)
        ]
        unlisted = (other for other in others if not any(map(other.overlap, gold)))
        found = dict.fromkeys((place.source.id, place.text) for place in unlisted)
        for source_id, text in list(found)[:_MOST_FOR_A_CASE]:
            yield f'{case["id"]}, {source_id}: "{one_line(text, 300)}"'
