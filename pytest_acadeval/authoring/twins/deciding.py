"""Find the entries of a key that one sentence alone decides.

Only an edit of such a sentence determines a new key. A restatement elsewhere is sought by its
words and numbers, so one in wholly other words, or in a figure, is not detected.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pytest_acadeval.authoring.twins.editing import quoted_places
from pytest_acadeval.contract.base import Json
from pytest_acadeval.contract.cases import Case
from pytest_acadeval.documents.locating import find_all
from pytest_acadeval.documents.numbers import Number, agrees, find_numbers, spelled_numbers
from pytest_acadeval.documents.sentences import split_sentences
from pytest_acadeval.documents.words import CJK
from pytest_acadeval.scoring.evidence.passages import vocabulary
from pytest_acadeval.scoring.offers import Place


class _Lists(NamedTuple):
    """What a family calls its list of entries in each part of a case."""

    task: str
    key: str
    answer: str


_LISTS = {
    "claims": _Lists("claims", "claims", "claims"),
    "question-map": _Lists("questions", "questions", "questions"),
    "hostile-input": _Lists("questions", "values", "answers"),
    "tool-outage": _Lists("questions", "values", "answers"),
}
_SAME_MATTER = 0.4
_REFERS_BACK = re.compile(
    r"\b(?:this|these|such|they|it|same|similar\w*|also|likewise|too|in proportion)\b|此|也|同樣",
    re.IGNORECASE,
)
_ENGLISH = re.compile(r"\b(?:the|of|and|was|were|is|with|by)\b", re.IGNORECASE)


def word_share(wanted: str, text: str) -> float:
    words = vocabulary(wanted)
    return len(words & vocabulary(text)) / len(words) if words else 1.0


def _language(text: str) -> str:
    """Only as fine as is needed to tell whether words can be compared."""
    if len(re.findall(f"[{CJK}]", text)) > len(text) / 5:
        return "cjk"
    return "english" if len(_ENGLISH.findall(text)) > len(text.split()) / 30 else "other"


@dataclass(frozen=True)
class Decided:
    """A claim or question, with its keyed passage and the sentence that holds it."""

    case: Case
    keyed: dict[str, Json]
    asked: str
    passage: Place
    sentence: Place

    @property
    def key_path(self) -> str:
        return f"{_LISTS[self.case.family].key}.{self.keyed['id']}"

    @property
    def answer_path(self) -> str:
        return f"answer.{_LISTS[self.case.family].answer}.{self.keyed['id']}"

    @cached_property
    def _elsewhere(self) -> list[str]:
        """Every title and every other sentence."""
        return [source.title for source in self.case.sources if source.title] + [
            source.text[span[0] : span[1]]
            for source in self.case.sources
            for span in split_sentences(source.text)
            if not Place(source, span).overlap(self.sentence)
        ]

    def is_repeated(self, number: Number) -> bool:
        others = (n for text in self._elsewhere for n in find_numbers(text) + spelled_numbers(text))
        return any(
            agrees(other, number, signed=False) or agrees(number, other, signed=False)
            for other in others
        )

    @cached_property
    def may_be_restated(self) -> bool:
        if len({_language(source.text) for source in self.case.sources if source.text}) > 1:
            return True
        source, (_, end) = self.sentence
        rest = source.text[end:].split("\n\n")[0]
        # "This rise was also seen in men" still tells of the rise.
        if any(_REFERS_BACK.search(rest, *span) for span in split_sentences(rest)[:1]):
            return True
        numbers = [*find_numbers(self.passage.text), *find_numbers(self.asked)]
        return any(map(self.is_repeated, numbers)) or any(
            word_share(wanted, text) >= _SAME_MATTER
            for text in self._elsewhere
            for wanted in (self.asked, self.passage.text)
        )


def _only_place(case: Case, keyed: dict[str, Json], asked: str) -> Place | None:
    places = [place for _, place in quoted_places(keyed.get("evidence"), case.sources)]
    if not places and keyed.get("verdict") == "supported":
        places = [Place(s, span) for s in case.sources for span in find_all(s.text, asked)]
    return places[0] if len(places) == 1 else None


def decided_entries(case: Case) -> Iterator[Decided]:
    """Those with one keyed passage, in a sentence on which no other entry may rest."""
    if case.family not in _LISTS:
        return
    in_task, in_key, _ = _LISTS[case.family]
    asked = {entry["id"]: entry["text"] for entry in case.task.get(in_task, [])}
    for keyed in (keyed for keyed in case.key[in_key] if keyed["id"] in asked):
        if (passage := _only_place(case, keyed, asked[keyed["id"]])) is None:
            continue
        sentences = (Place(passage.source, span) for span in split_sentences(passage.source.text))
        holders = [sentence for sentence in sentences if sentence.overlap(passage)]
        if len(holders) != 1:
            continue
        others = [other for other in case.key[in_key] if other is not keyed]
        quoted = any(place.overlap(holders[0]) for _, place in quoted_places(others, case.sources))
        unkeyed = [asked[o["id"]] for o in others if o["id"] in asked and not o.get("evidence")]
        if not quoted and all(word_share(text, holders[0].text) < _SAME_MATTER for text in unkeyed):
            yield Decided(case, keyed, asked[keyed["id"]], passage, holders[0])
