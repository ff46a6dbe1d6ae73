"""Find cases that differ only in names, numbers, order or padding. A paraphrase is not detected."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain

from pytest_acadeval.contract.cases import Case
from pytest_acadeval.contract.family import AnyFamily
from pytest_acadeval.documents.words import NEGATION, content_words
from pytest_acadeval.running.weaknesses.parts import decisions, leaves, texts
from pytest_acadeval.scoring.registry import Families

_SHARE = 0.9
_CANDIDATES = 20
_RECENT = 200
_NAME_OR_NUMBER = re.compile(
    r"\d+|(?<=[a-z,] )[A-Z]\w+|\b(?:two|three|four|five|six|seven|eight|nine|ten|twelve|twenty)\b"
)

Words = tuple[str, ...]


@lru_cache(maxsize=1024)
def _words(text: str) -> Words:
    return tuple(content_words(_NAME_OR_NUMBER.sub(" ", text)))


def _shingles(passages: Iterable[Words], without: set[str]) -> set[Words]:
    kept = (tuple(word for word in words if word not in without) for words in passages)
    return {words[i : i + 3] for words in kept for i in range(max(1, len(words) - 2))}


class _Wording:
    def __init__(self, case: Case) -> None:
        self.id = case.id
        parts = leaves([case.task, case.setup])
        self.asked = [
            _words(text)
            for path, text in parts
            if isinstance(text, str) and path[-1] not in ("id", "source")
        ]
        self.given = [_words(source.text) or (source.revision,) for source in case.sources]
        self.asked_words, self.given_words = set(chain(*self.asked)), set(chain(*self.given))

    def subjects_absent_from(self, other: "_Wording") -> set[str]:
        """Words of both its task and its sources that the other case lacks: a renamed drug."""
        return (self.asked_words & self.given_words) - other.asked_words - other.given_words

    def repeats(self, other: "_Wording") -> bool:
        renamed = self.subjects_absent_from(other) | other.subjects_absent_from(self)
        mine, theirs = _shingles(self.asked, renamed), _shingles(other.asked, renamed)
        if len(mine & theirs) < _SHARE * len(mine | theirs):
            return False
        mine, theirs = _shingles(self.given, renamed), _shingles(other.given, renamed)
        # Against the smaller, so that a padded copy is still a copy.
        return len(mine & theirs) >= _SHARE * (min(len(mine), len(theirs)) or len(mine | theirs))


def _frame(case: Case, family: AnyFamily) -> Hashable:
    """Cases with other verdicts, negations, faults, images or flags test other things."""
    marks = {(s.text == "" and s.revision, s.retracted, s.fulltext, s.role) for s in case.sources}
    faults = tuple((fault.tool, fault.kind, str(fault.calls)) for fault in case.faults)
    negations = len(NEGATION.findall(" ".join(texts(case.task))))
    return case.family, negations, faults, frozenset(marks), tuple(decisions(case, family))


def near_duplicates(cases: Sequence[Case], families: Families) -> Iterator[str]:
    earlier: dict[tuple[Hashable, str], list[_Wording]] = defaultdict(list)
    for case in cases:
        wording, frame = _Wording(case), _frame(case, families[case.family])
        # Comparing all pairs would be quadratic, so each case meets those likest in their task.
        postings = [earlier[frame, word] for word in ["", *sorted(wording.asked_words)]]
        shared = Counter(other for posting in postings for other in posting[-_RECENT:])
        likest = (other for other, _ in shared.most_common(_CANDIDATES))
        if original := next(filter(wording.repeats, likest), None):
            yield f"{case.id}: it differs from {original.id} only in names or numbers"
        for posting in postings:
            posting.append(wording)
