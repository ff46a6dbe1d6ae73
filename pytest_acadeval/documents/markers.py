"""Citation markers in running text, in the styles that people and agents write."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from pytest_acadeval.documents.blocks import split_blocks
from pytest_acadeval.documents.words import CJK


class Target(NamedTuple):
    """One thing that a marker points at. A range gives one target for each of its numbers."""

    kind: Literal["number", "footnote", "key", "author", "doi", "url"]
    key: str
    sure: bool = True
    """False for what is a citation only if it resolves, such as (Kenya, 2019) or [sic]."""


class Marker(NamedTuple):
    start: int
    end: int
    targets: list[Target]
    narrative: bool = False
    """Whether it is a part of the sentence's grammar, as in "Doe (2020) found"."""


DOI = re.compile(
    rf"10\.\d{{4,9}}/(?:[^\s<>\"()\[\]|{CJK}，。；）】]|\(\w{{1,8}}\)){{1,200}}(?<![.,;:*_`])"
)
YEAR = re.compile(r"(?<![\d./])(?:1[89]|20)\d\d(?!\d|\.\d)")
LONGEST_RANGE = 200
_NAME = r"[A-ZÀ-ÖØ-ÞĀ-Ž][^\W\d_]{1,30}(?:[-'’][^\W\d_]{1,30}){0,2}"
_OTHERS = r"et\.?\s+al\b\.?|and\s+colleagues|y\s+col\w{0,10}\.?"
_AUTHORS = (
    rf"{_NAME}(?:(?:,\s+{_NAME}){{0,4}},?\s+(?:and|&|y|e|und)\s+{_NAME}|,?\s+(?:{_OTHERS}))?"
    rf"|[{CJK}]{{1,12}}(?:、[{CJK}]{{2,4}}){{0,4}}"
)
_YEARS = r"(?:1[89]|20)\d\d[a-z]?(?:,\s*(?:1[89]|20)\d\d[a-z]?){0,5}"
_PAGE = r"(?:\s*[,:，]\s*(?:pp?\.\s*)?\d{1,4}(?:[-–]\d{1,4})?)?"
_AUTHOR_YEAR = re.compile(
    rf"(?:[a-z]{{2,3}}\s){{0,2}}((?:{_NAME}\s){{0,3}}(?:{_AUTHORS}))(\s*[,，]\s*|\s*)({_YEARS})"
    rf"(?:{_PAGE}|,\s[^()]{{1,60}})"
)
_SEVERAL = re.compile(rf"{_OTHERS}|&|等")
_FOUND = re.compile(
    r"\\[a-z]{0,6}cite[a-z]{0,6}\*?(?:\[[^\]]{0,60}\]){0,2}\{(?P<latex>[^{}]{1,500})\}"
    r"|\[\^(?P<footnote>[^\]\s]{1,60})\]"
    r"|(?<!!)\\?\[\[?(?P<square>[^\[\]]{1,300}?)\\?\]\]?(?:\((?P<link>[^()\s]{1,500})\))?"
    r"|[【［〔](?P<wide>[^【［〔】］〕]{1,300})[】］〕]"
    r"|<sup>\[?(?P<sup>[\d,\s–-]{1,60})\]?</sup>|\^(?P<caret>\d[\d,–-]{0,40})\^"
    r"|(?P<raised>[⁰¹²³⁴-⁹]{1,3}(?:[⁻˒,–-][⁰¹²³⁴-⁹]{1,3}){0,20})(?![⁰¹²³⁴-⁹⁺⁻A-Za-z])"
    rf"|(?<![^\W{CJK}])(?P<who>{_AUTHORS})(?:['’]s)?\s?[(（](?P<when>{_YEARS}){_PAGE}[)）;；,]"
    r"|[(（](?P<round>[^()（）\[\]【】]{1,400})[)）]"
    rf"|(?:https?://(?:dx\.)?doi\.org/|(?i:doi):\s?)?(?P<doi>{DOI.pattern})"
    r"|(?:\b[Ss]ource\s|\b[Ff]uente\s|來源\s?)(?P<spelled>\d{1,2})(?![\d%]|[.,]\d)"
    r"|(?<![\w@])@(?P<at>[A-Za-z][\w:-]{1,60})"
)
_CODE = re.compile(r"`[^`\n]{1,300}`|\$\$[^$]{1,1000}\$\$|\$(?![\s\d])[^$\n]{1,200}(?<!\s)\$")
_LEAD = re.compile(
    r"(?:(?:see|also|cf\.|e\.g\.,?|and|sources?|refs?\.?|來源|文獻|fuentes?)[\s:：]+)*", re.I
)
_RANGE = re.compile(r"(?:source|ref\.?|來源|#)?\s?(\d{1,3})(?:\s*(?:--?|[–—~])\s*(\d{1,3}))?", re.I)
_LOCATOR = re.compile(
    r"(?:pp?\.|pages?|tables?|fig\w*\.?|sec\w*\.?|§|ch\w*\.)\s?\S.*|abstract.*|results|methods",
    re.I,
)
_CITE_KEY = re.compile(
    r"[A-Za-z][A-Za-z_-]+(?:19|20)\d\d[\w-]*|pqac-\w{8}|arXiv:? ?\d{4}\.\d{4,5}\w*"
)
_INTERVAL = re.compile(r"(?:\bCI|\bIC|\bIQR|interval|\brange|區間|∈|=)[\s:,]*$", re.IGNORECASE)
_VARIABLE = re.compile(r"(?<![\w'’°/-])(?:[a-z]|\w+_\w+)$")
_POWER = re.compile(r"(?:[\d⁻]|(?<![A-Za-z])[A-Za-z]{1,2}|[χη]|chi)$")


def _numbers(piece: str, sure: bool) -> list[Target]:
    match = _RANGE.fullmatch(piece)
    if not match:
        return []
    low, high = int(match[1]), int(match[2] or match[1])
    spread = range(low, high + 1) if 0 <= high - low <= LONGEST_RANGE else (low, high)
    return [Target("number", str(number), sure) for number in spread]


def _number_list(content: str, sure: bool) -> list[Target]:
    """The targets of `1, 3-5` or `2, p. 7`; none if any piece is something else."""
    pieces = [piece.strip() for piece in re.split(r"[,;、]|\band\b", content)]
    parts = [_numbers(p, sure) for p in pieces if p and not _LOCATOR.fullmatch(p)]
    return [target for part in parts for target in part] if all(parts) else []


def _author_years(who: str, when: str, sure: bool) -> list[Target]:
    sure = sure or bool(_SEVERAL.search(who))
    who = " ".join(who.split())
    return [Target("author", f"{who} {year.strip()}", sure) for year in when.split(",")]


def _named(content: str, square: bool) -> Iterator[Target]:
    for part in content.split(";"):
        part = _LEAD.sub("", part.strip(" *_`"), count=1)
        cited = _AUTHOR_YEAR.fullmatch(part)
        if keys := re.findall(r"(?<!\w)-?@\{?(\w(?:[\w:./-]*\w)?)", part):
            yield from (Target("key", key) for key in keys)
        elif dois := DOI.findall(part):
            yield from (Target("doi", doi) for doi in dois)
        elif cited and (cited[2] or not cited[1].isascii()):
            yield from _author_years(cited[1], cited[3], sure=False)
        else:
            for piece in filter(None, (p.strip(" `") for p in re.split("[,、]", part))):
                sure = bool(_CITE_KEY.fullmatch(piece)) and (square or piece[:4].islower())
                yield Target("key", piece, sure)


def _bracketed(content: str, link: str | None, before: str) -> list[Target]:
    content = unicodedata.normalize("NFKC", content).strip()
    if _VARIABLE.search(before):
        return []
    # After a number, a pair is as often an interval: "a median of 15 [12-18]".
    pair = not content.isdigit() and len(re.findall(r"\d+", content)) == 2
    if pair and (
        _INTERVAL.search(before) or (content.replace(" ", "") == "0,1" and before.endswith("in "))
    ):
        return []
    interval = pair and re.search(r"[\d%] ?$", before) and not YEAR.search(before[-6:])
    if numbers := _number_list(content.split("†")[0], sure=not interval):
        return numbers
    if link and (doi := DOI.search(link)):
        return [Target("doi", doi[0])]
    return [*_named(content, square=True), *([Target("url", link, False)] if link else [])]


def _targets(match: re.Match[str], before: str) -> list[Target]:
    found = match.groupdict()
    if found["latex"]:
        return [Target("key", key.strip()) for key in found["latex"].split(",") if key.strip()]
    if found["square"] or found["wide"]:
        return _bracketed(found["square"] or found["wide"], found["link"], before)
    if raised := found["sup"] or found["caret"] or found["raised"]:
        digits = unicodedata.normalize("NFKC", raised.replace("⁻", "-").replace("˒", ","))
        return (
            []
            if _POWER.search(before) and not YEAR.search(before[-4:])
            else _number_list(digits, True)
        )
    if found["who"]:
        return _author_years(found["who"], found["when"], sure=False)
    if found["round"]:
        content = unicodedata.normalize("NFKC", found["round"])
        labelled = re.match(r"sources?\s|來源", content, re.IGNORECASE)
        numbers = _number_list(_LEAD.sub("", content, count=1), True) if labelled else []
        return numbers or list(_named(content, square=False))
    if found["spelled"]:
        return _numbers(found["spelled"], sure=False)
    if found["footnote"]:
        return [Target("footnote", found["footnote"])]
    return [Target("doi", found["doi"]) if found["doi"] else Target("key", found["at"], False)]


def blanked(text: str, spans: Iterable[tuple[int, int]]) -> str:
    """The text with spaces in place of these spans, so that every offset holds."""
    pieces, at = [], 0
    for start, end in sorted(spans):
        start = max(start, at)
        pieces += [text[at:start], " " * (end - start)]
        at = max(at, end)
    return "".join([*pieces, text[at:]])


def _verbatim(text: str, ids: Iterable[str]) -> list[Marker]:
    choices = sorted(filter(str.strip, ids), key=lambda key: (-len(key), key))
    pattern = "|".join(
        "(?<![A-Za-z0-9_-])" * key[0].isalnum()
        + re.escape(key)
        + "(?![A-Za-z0-9_]|-[A-Za-z0-9])" * key[-1].isalnum()
        for key in choices
    )
    found = re.finditer(pattern, text) if choices else ()
    return [Marker(m.start(), m.end(), [Target("key", m[0])]) for m in found]


def find_markers(text: str, ids: Iterable[str] = ()) -> list[Marker]:
    """The markers outside code, in order. Each of `ids` is a marker wherever it stands."""
    code = [(block.start, block.end) for block in split_blocks(text) if block.kind == "code"]
    text = blanked(text, code)
    markers = _verbatim(text, ids)
    text = blanked(text, [m.span() for m in _CODE.finditer(text)] + [m[:2] for m in markers])
    for match in _FOUND.finditer(text):
        if targets := _targets(match, text[max(0, match.start() - 30) : match.start()]):
            markers.append(Marker(match.start(), match.end(), targets, bool(match["who"])))
    return sorted(markers, key=lambda marker: marker[:2])
