"""What the first lines of a paper say about it, where its format has no fields for that."""

import re

FRONT_MATTER = re.compile(r"\s*+---[ \t]*\n(\w[\w-]*:.*?\n)(?:---|\.\.\.)[ \t]*$", re.S | re.M)
SCANNED_PAGES = "scanned_pages"
"""The property that lists pages which are only a picture, in a PDF that has text elsewhere."""

_OPENING_CHARS = 6_000
_DOI = r"10\.\d{4,9}/[^\s\"<>，。；）]*[^\s\"<>，。；）.,;)\]*]"
# A DOI in running text, or at the end of a reference, is some other paper's.
_OWN_DOI = re.compile(
    rf"(?:^[\W_]{{0,8}}|[|·•] *)(?:doi[\W_]{{0,6}})?(?:https?://(?:dx\.)?doi\.org/)?({_DOI})",
    re.IGNORECASE | re.MULTILINE,
)
_BYLINE_CHARS = 500
_BYLINE_DOI = re.compile(rf"[.,;。] *(?:doi[:：]? *|https?://(?:dx\.)?doi\.org/)({_DOI})", re.I)
_REFERENCES = re.compile(
    r"^[\W\d]{0,9}(?:references|bibliography|參考文獻|参考文献)\b", re.I | re.M
)
_USUAL_HEADING = re.compile(
    r"(?:(?:\d{1,2}|[IVX]{1,4})\.? +)?"
    r"(?:abstract|introduction|background|related work|(?:materials? and )?methods?|results|"
    r"(?:results and )?discussion|conclusions?|limitations|acknowledge?ments|references|"
    r"bibliography|works cited|摘要|前言|引言|方法|結果|结果|討論|讨论|結論|结论|參考文獻|参考文献)"
    r"[:：]?",
    re.IGNORECASE,
)


def is_usual_heading(line: str) -> bool:
    """Whether a line holds only the name of a section that most papers have."""
    return bool(_USUAL_HEADING.fullmatch(line.strip())) and not line.islower()


def doi_in(value: str | None) -> str | None:
    match = re.search(_DOI, value or "")
    return match.group() if match else None


def year_in(value: str | None) -> int | None:
    match = re.search(r"(?<!\d)(?:1[5-9]|20)\d\d(?!\d)", value or "")
    return int(match.group()) if match else None


def own_doi(text: str) -> str | None:
    """The DOI that stands on a line of its own near the top, or is labelled in the byline."""
    opening = _REFERENCES.split(text[:_OPENING_CHARS], maxsplit=1)[0]
    match = _OWN_DOI.search(opening) or _BYLINE_DOI.search(opening)
    if match and match.re is _BYLINE_DOI and match.start() > _BYLINE_CHARS:
        return None
    return match[1] if match else None


def names_in(value: str | None) -> list[str]:
    return [name.strip() for name in (value or "").split(";") if name.strip()]


def without_front_matter(text: str) -> str:
    """Markdown with its YAML header blanked, so that offsets and line numbers hold."""
    front = FRONT_MATTER.match(text)
    return re.sub(".", " ", front[0]) + text[front.end() :] if front else text
