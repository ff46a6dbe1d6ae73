"""Choose, from the whole of a passage, the few sentences that the model reads."""

import re
from collections import Counter
from collections.abc import Iterator
from math import log

from pytest_acadeval.documents.sentences import unwrapped_sentences
from pytest_acadeval.documents.words import content_words

# Sizes are in UTF-8 bytes, which track the number of tokens across scripts better than characters.
PREMISE_BYTES = 520
_PIECE_BYTES = 400
_REPEAT_WORTH = 0.6
_FINDING_WORTH, _QUESTION_WORTH = 1.25, 0.6
_STEM_LETTERS = 6
# Text taken from web pages often loses the space after a full stop.
_RUN_ON = re.compile(r"(?<=[a-z)]{2}[.!?])(?=[A-Z][a-z ])")
_BREAKS = (re.compile(r"[;:] |[；：]"), re.compile(r", |[，、]"), re.compile(" "))

_FINDING = re.compile(
    r"\b(?:we (?:show|found|find|demonstrate|report|conclude)|conclusions?|interpretation|thus|"
    r"therefore|(?:results|findings|data) (?:\w+ )?(?:show|suggest|indicate|demonstrate))\b",
    re.IGNORECASE,
)
_QUESTION = re.compile(
    r"\b(?:whether|unknown|unclear|poorly understood|little is known|objectives?\b|aim(?:ed)? to|"
    r"(?:we|to) (?:assess|examine|investigate|evaluate|determine|test)(?:e?d)?\b)|[?？]$",
    re.IGNORECASE,
)
_ASIDE = re.compile(r" ?(?:\([^()]{1,200}\)|\[[^\[\]]{1,200}\])")
_REFERENCE = re.compile(r" ?\([^()]{0,200}\bet al\b[^()]{0,300}(?:\)|$)| ?\[[\d,;–\s-]{0,40}\]")


def bare_claim(claim: str) -> str:
    """The claim without its citations, which no passage could entail."""
    return " ".join(_REFERENCE.sub("", claim).split()) or claim


def stems(text: str) -> list[str]:
    """Content words, cut short so that `inhibitor` meets `inhibition`. Numbers stay whole."""
    return [word if word[0].isdigit() else word[:_STEM_LETTERS] for word in content_words(text)]


def utf8_size(text: str) -> int:
    return len(text.encode("utf-8", "replace"))


def _cut(sentence: str) -> Iterator[str]:
    """A sentence in pieces that fit, broken at the strongest punctuation available."""
    at = 0
    while at < len(sentence):
        head = sentence[at : at + _PIECE_BYTES].encode("utf-8", "replace")
        end = at + len(head[:_PIECE_BYTES].decode("utf-8", "ignore"))
        if end < len(sentence):
            stops = (
                m.end() for mark in _BREAKS for m in mark.finditer(sentence, (at + end) // 2, end)
            )
            end = next(stops, end)
        yield sentence[at:end].strip()
        at = end


def pieces(passage: str) -> list[str]:
    """The passage's distinct sentences, in order; a very long one comes in parts."""
    sentences = unwrapped_sentences(passage)
    parts = (part for text in sentences for run in _RUN_ON.split(text) for part in _cut(run))
    return list(dict.fromkeys(filter(None, parts)))


def _without_asides(sentence: str, wanted: set[str]) -> str:
    """Drop bracketed figures and references that the claim does not touch, to make room."""

    def kept(aside: re.Match[str]) -> str:
        idle = re.search(r"\b\d", aside[0]) and wanted.isdisjoint(stems(aside[0]))
        return "" if idle else aside[0]

    return _ASIDE.sub(kept, sentence)


def _promise(sentence: str) -> float:
    """An aim repeats the claim but settles nothing, and a long sentence crowds out others."""
    kind = _FINDING_WORTH if _FINDING.search(sentence) else 1
    kind *= _QUESTION_WORTH if _QUESTION.search(sentence) else 1
    return float(kind / (100 + utf8_size(sentence)) ** 0.5)


def choose_premise(claim: str, passage: str, room: int = PREMISE_BYTES) -> str:
    """The sentences that together cover most of the claim, in the passage's order.

    A word counts for less each time that it is covered, so that a claim which joins two distant
    sentences gets both. Room that is left goes to the neighbours of the best sentence.
    """
    if utf8_size(passage) <= room:
        return " ".join(passage.split())
    wanted = set(stems(claim))
    candidates = [_without_asides(text, wanted) for text in pieces(passage)]
    shared = {at: sorted(wanted.intersection(stems(text))) for at, text in enumerate(candidates)}
    spread = Counter(word for words in shared.values() for word in words)
    worth = {word: 1 + log(len(candidates) / count) / 2 for word, count in spread.items()}
    sizes = [utf8_size(text) + 1 for text in candidates]
    promise = [_promise(text) for text in candidates]
    chosen: list[int] = []

    def merit(at: int) -> tuple[float, int]:
        gain = round(promise[at] * sum(worth[word] for word in shared[at]), 6)
        return gain, -abs(at - chosen[0]) if chosen else 0

    while fitting := [at for at in shared if sizes[at] <= room]:
        best = max(fitting, key=merit)
        chosen.append(best)
        room -= sizes[best]
        for word in shared.pop(best):
            worth[word] *= _REPEAT_WORTH
    return " ".join(candidates[at] for at in sorted(chosen))
