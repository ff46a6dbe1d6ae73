"""Check what an answer quotes, and what it repeats almost word for word."""

import re
from collections.abc import Iterator

from pytest_acadeval.documents.cues import cue, denies_effect, directions
from pytest_acadeval.documents.locating import find, locator
from pytest_acadeval.documents.words import CJK, NEGATION
from pytest_acadeval.scoring.evidence.attribution import Attributed
from pytest_acadeval.scoring.evidence.checks import Check, Reading
from pytest_acadeval.scoring.evidence.passages import vocabulary
from pytest_acadeval.scoring.quotes import check_quote

_QUOTED = re.compile(
    r'(?<![A-Za-z0-9])"(?=\S)([^"]{1,1500})"|“([^“”]{1,1500})”|「([^「」]{1,1500})」|«([^«»]{1,1500})»'
)
_REPORTING = cue(
    "stat(?:e|es|ed|ing) writes? wrote conclud* report* not(?:e|es|ed|ing) say says said found "
    "according describ* words afirm* concluy* señal*",
    "指出 表示 寫道 結論 原文 稱",
)
_TRANSLATED = cue("translat* traduc*", "翻譯 譯")
_INSERTION = re.compile(r"\[[^\[\]]{1,60}\]")
_SHORTEST_QUOTE = 5
_SURE_QUOTE = 10
_SHORTEST_ECHO = 6


def _length_in_words(text: str) -> int:
    """Two Chinese characters count as one word."""
    return len(re.findall(rf"[{CJK}]{{1,2}}|[^\W_{CJK}][^\s|{CJK}]*", text))


def _is_translated(sentence: str, quote: str, source: str) -> bool:
    scripts = {bool(re.search(f"[{CJK}]", sample)) for sample in (quote, source[:2000])}
    return len(scripts) == 2 or bool(_TRANSLATED.search(sentence) and not source.isascii())


def _check_quote(reading: Reading, part: Attributed, match: re.Match[str]) -> Check | None:
    sentence, sources = part.sentence, reading.prose.sources
    quote = _INSERTION.sub("…", match[0][1:-1])
    length = _length_in_words(quote)
    named = [reading.question, *(source.title or "" for source in sources.values())]
    if length < _SHORTEST_QUOTE or any(find(text, quote) for text in named):
        return None
    ids = sorted(part.subject & reading.indexes.keys())
    for source_id in sorted(
        reading.indexes.keys() & frozenset(ids).union(*part.nearby * (not part.own))
    ):
        if span := find(sources[source_id].text, quote) or find(
            sources[source_id].text, match[0][1:-1]
        ):
            evidence = locator(sources[source_id], span, "supports")
            return Check(sentence.index, "supported", f"the quote is in {source_id}", evidence)
    # Quotation marks also set off terms, examples and claims that nobody is said to have written.
    reported = length >= _SURE_QUOTE or _REPORTING.search(sentence.plain, 0, match.start())
    if not (part.cited and ids and reported and reading.read_in_full(sentence, part.cited)):
        return Check(
            sentence.index, "unchecked", "the quoted words were not found in the text at hand"
        )
    found = check_quote(list(sources.values()), ids[0], quote).finding
    if found is None or _is_translated(sentence.plain, quote, sources[ids[0]].text):
        return None
    return reading.fault(
        sentence,
        found.code,
        found.message,
        span=match.span(),
        evidence=found.source_span,
        expected="the source's own words",
    )


def _reverses(claim: str, passage: str) -> bool:
    ours, theirs = directions(claim), directions(passage)
    if not denies_effect(claim) and not denies_effect(passage):
        return len(ours) == len(theirs) == 1 and ours != theirs
    one_negation = len(NEGATION.findall(claim)) + len(NEGATION.findall(passage)) == 1
    same_words = vocabulary(NEGATION.sub(" ", claim)) == vocabulary(NEGATION.sub(" ", passage))
    return one_negation and same_words


def _check_echo(reading: Reading, part: Attributed) -> Check | None:
    sentence, words = part.sentence, vocabulary(part.sentence.plain)
    reversal = None
    for source_id in sentence.cited if len(words) >= _SHORTEST_ECHO else ():
        index = reading.indexes.get(source_id)
        for passage in index.closest(words, 3) if index else ():
            source = reading.prose.sources[source_id]
            if len(words ^ passage.words) > 2:
                continue
            if find(passage.text, sentence.statement):
                evidence = locator(source, passage.span, "supports")
                return Check(
                    sentence.index, "supported", f"it repeats a sentence of {source_id}", evidence
                )
            changed = " ".join(words ^ passage.words)
            if _reverses(sentence.plain, passage.text) and (
                len(words ^ passage.words) != 1 or NEGATION.search(changed)
            ):
                reversal = reading.fault(
                    sentence,
                    "contradicted_claim",
                    f"it repeats a sentence of {source_id} with the sense reversed",
                    evidence=locator(source, passage.span, "contradicts"),
                    expected=passage.text[:600],
                )
    return reversal


def check_wording(reading: Reading) -> Iterator[Check]:
    """It cannot detect a true quote that is taken out of context."""
    for part in reading.claims:
        quotes = [_check_quote(reading, part, m) for m in _QUOTED.finditer(part.sentence.text)]
        yield from filter(None, [*quotes, _check_echo(reading, part)])
