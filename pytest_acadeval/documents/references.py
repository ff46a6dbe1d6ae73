"""The reference list that an answer carries in its own text."""

import re
import unicodedata
from typing import NamedTuple

from pytest_acadeval.documents.markers import DOI, YEAR


class Reference(NamedTuple):
    """One entry of a reference list, a footnote, or a bibliography file."""

    key: str | None
    """What markers call it: `3`, `^note` or `doe2020`. None in an author-year list."""
    text: str
    span: tuple[int, int] | None = None
    """Its place in the answer. None for an entry of a bibliography file."""

    @property
    def doi(self) -> str | None:
        match = DOI.search(self.text.replace("\\_", "_"))
        return match[0].lower() if match else None

    @property
    def years(self) -> list[str]:
        return YEAR.findall(DOI.sub("", self.text))

    @property
    def is_bibliographic(self) -> bool:
        """Whether it describes a publication, where a footnote may be only a remark."""
        return bool(self.doi or self.years or re.search(r"https?://|et al", self.text))


_LINE = re.compile(r"[^\r\n]+")
_TITLE = re.compile(
    r"[\s#*_]{0,12}(?:\d{1,2}\.?\s)?(?:references?(?: list| cited)?|bibliography|works cited|"
    r"literature cited|citations|sources(?: cited| used)?|參考文獻|参考文献|參考資料|引用文獻|"
    r"(?:資料)?來源|refer[eê]ncias(?: bibliográficas)?|fuentes|fontes|bibliograf[ií]a|références|"
    r"literatur|quellen)[\s*_]{0,4}(?:[:：][\s*_]{0,4}(?=\[|$)|$)",
    re.IGNORECASE,
)
_NEXT_SECTION = re.compile(r"\s{0,3}#{1,6}\s|\s*\*\*[^*\[\]]{1,80}\*\*:?\s*$")
_BULLET = r"[\s|]{0,8}(?:[-*+•]\s+)?[*_]{0,2}"
_LABEL = re.compile(
    rf"{_BULLET}(?:(?:\d{{1,3}}[.)]\s+)?[*_]{{0,2}}\\?[\[【［]@?(?P<key>[^\[\]【】［］\s\\]{{1,60}})\\?[\]】］](?!\()"
    r"|(?P<number>\d{1,3})(?:[.)]\s|\s\||、|\t)|(?P<raised>[⁰¹²³⁴-⁹]{1,3}))[*_:.]{0,3}\s*"
)
_FOOTNOTE = re.compile(r"^ {0,3}\[(\^[^\]\s]{1,60})\]:[ \t]*(.*(?:\n[ \t]+\S.*)*)", re.MULTILINE)
_INLINE_LABEL = re.compile(r"(?<=[;.；。] )(?=\[\d{1,3}\] )")
_REPORTS = re.compile(r"%|\b(?:found|reported|showed|shows|reports)\b|發現|顯示")
_STARTS_ENTRY = re.compile(
    r"\s*[-*+•]\s|[^\W\d][^,.(]{1,40}(?:,\s*[A-Z]| [A-Z]{1,3}[,.]| et al|\s?[(（]\d{4})"
)

_GOES_ON = re.compile(r"(?!(?:van|von|de|der|da|di|del|la|le) )[a-z]{2,}\s")
_ONLY_MARKERS = re.compile(r"[\W\d]*[\]】][\W\d]*")

Span = tuple[int, int]


def _entry(text: str, start: int, end: int) -> Reference:
    label = _LABEL.match(text, start, end)
    key = label and unicodedata.normalize(
        "NFKC", label["key"] or label["number"] or label["raised"]
    )
    body = text[label.end() if label else start : end]
    return Reference(key, " ".join(body.split()).lstrip("-*+• "), (start, end))


def _entries(text: str, lines: list[Span]) -> list[Reference]:
    """Join wrapped lines. In a labelled list only a label or a blank line starts an entry."""
    spans: list[Span] = []
    labelled = False
    for start, end in lines:
        has_label = bool(_LABEL.match(text, start, end))
        apart = not spans or text.count("\n", spans[-1][1], start) > 1
        if has_label or apart or (not labelled and _STARTS_ENTRY.match(text, start, end)):
            spans.append((start, end))
            labelled = has_label
        else:
            spans[-1] = spans[-1][0], end
    entries = (_entry(text, *span) for span in spans)
    return [e for e in entries if not _is_prose(e) and (e.key or _is_citation(e))]


def _is_prose(entry: Reference) -> bool:
    """As in "[2] has no full text", or in "Sources: [1], [2]"."""
    return bool(_GOES_ON.match(entry.text) or _ONLY_MARKERS.fullmatch(entry.text))


def _is_citation(entry: Reference) -> bool:
    """An entry without a label is told from a closing remark by its form."""
    opening = _STARTS_ENTRY.match(entry.text) or entry.doi or "http" in entry.text
    return bool(opening and entry.is_bibliographic)


def _closing_list(text: str, lines: list[Span]) -> list[Reference]:
    """Lines such as `[1] Doe (2020)...` that end a text, under no heading."""
    entries = []
    for start, end in reversed(lines):
        entry = _entry(text, start, end)
        bracketed = text[start:end].lstrip("-*+• ").startswith(("[", "【", "\\["))
        listed = bracketed and entry.key and entry.is_bibliographic
        if not listed or _is_prose(entry) or _REPORTS.search(entry.text):
            break
        entries.append(entry)
    if not 0 < len(entries) < len(lines):
        return []
    # Under a heading such as "Left out", notes on a few sources are not the list of them all.
    above = text[slice(*lines[-len(entries) - 1])]
    introduced = _NEXT_SECTION.match(above) or above.rstrip("* ").endswith((":", "："))
    cited = set(re.findall(r"\[(\d{1,3})[\],]", text))
    return [] if introduced and cited - {entry.key for entry in entries} else entries[::-1]


def find_references(text: str) -> list[Reference]:
    """Footnotes, and the entries under each heading such as "References", in order."""
    notes = [Reference(m[1], " ".join(m[2].split()), m.span()) for m in _FOOTNOTE.finditer(text)]
    noted = {at for note in notes if note.span for at in range(*note.span)}
    lines = [m.span() for m in _LINE.finditer(text) if m[0].strip() and m.start() not in noted]
    sections: list[list[Span]] = []
    inside = False
    for start, end in lines:
        if title := _TITLE.match(text, start, end):
            cuts = [cut.start() for cut in _INLINE_LABEL.finditer(text, title.end(), end)]
            pieces = zip([title.end(), *cuts], [*cuts, end], strict=True)
            sections.append([(low, high) for low, high in pieces if low < high])
            inside = True
        elif _NEXT_SECTION.match(text, start, end):
            inside = False
        elif inside:
            sections[-1].append((start, end))
    listed = [entry for section in sections for entry in _entries(text, section)]
    return sorted([*notes, *(listed or _closing_list(text, lines))], key=lambda r: r.span or ())


def is_list_title(line: str) -> bool:
    title = _TITLE.match(line)
    return title is not None and title.end() == len(line)
