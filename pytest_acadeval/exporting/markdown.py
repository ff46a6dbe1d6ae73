"""Write a manuscript as the Markdown that pandoc and Quarto both read."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from pytest_acadeval.contract.base import Json
from pytest_acadeval.contract.ledger import Claim
from pytest_acadeval.exporting.manuscript import (
    CROSSREF,
    Figure,
    Manuscript,
    Reference,
    Table,
    cited_ids,
)

_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
_CONTROL = re.compile(r"[\x00-\x20\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]+")
# Quarto 1.9 looks for shortcodes, and for its own stand-in for one (a fixed UUID), in text that it
# has already parsed. It also takes a caption's closing {...} for attributes. Escaping is not
# enough, so an invisible word joiner breaks them up.
_INSIDE_MARKUP = re.compile(
    r"(?<=\{)(?=[{<])|(?<=>)(?=\})|(?<=\})|(?<=@)(?=fig|tbl)|(?<=b58f)(?=c729)"
)
_FINAL_STOP = re.compile(r"[.!?。！？]*$")
_INITIALS_FIRST = re.compile(r"(?P<given>(?:\w\.[ -]?)+) (?P<family>\w{2}.*)")
_FAMILY_FIRST = re.compile(r"(?P<family>[^,]+), (?P<given>[^,]+)")
_CLAIMS_PER_PARAGRAPH = 5


def literal(text: str) -> str:
    """Markdown that prints `text` as it stands, on one line."""
    plain = _INSIDE_MARKUP.sub("\u2060", _CONTROL.sub(" ", text).strip())
    return _PUNCTUATION.sub(r"\\\g<0>", plain)


def _name(author: str) -> dict[str, str]:
    parts = _INITIALS_FIRST.fullmatch(author) or _FAMILY_FIRST.fullmatch(author)
    names = parts.groupdict() if parts else {"literal": author}
    return {part: literal(text) for part, text in names.items()}


def _csl_item(reference: Reference) -> Json:
    item = {
        "id": reference.id,
        "type": "article-journal",
        "title": literal(reference.title),
        "author": [_name(author) for author in reference.authors],
        "issued": reference.year and {"date-parts": [[reference.year]]},
        "container-title": literal(reference.venue or ""),
        "DOI": literal(reference.doi or ""),
    }
    return {field: value for field, value in item.items() if value}


def _metadata(fields: Mapping[str, Json]) -> str:
    """JSON is YAML, and leaves no doubt about what is a string."""
    lines = (f"{name}: {json.dumps(value, ensure_ascii=False)}" for name, value in fields.items())
    return "\n".join(["---", *lines, "---"])


def bibliography(references: Sequence[Reference]) -> str:
    """The references as a CSL YAML file."""
    return _metadata({"references": [_csl_item(reference) for reference in references]}) + "\n"


def _prose(text: str) -> str:
    pieces = CROSSREF.split(text)
    written = []
    for at, piece in enumerate(pieces):
        # Braces end the key, which would otherwise run on into Chinese text.
        inner = f"[@{{{piece}}}]" if at % 2 else literal(piece)
        written.append(" " * piece[:1].isspace() + inner + " " * piece[-1:].isspace())
    return "".join(written).strip()


def _sentence(claim: Claim) -> str:
    text = claim.text.strip()
    stop = _FINAL_STOP.search(text)
    at = stop.start() if stop else len(text)
    keys = "; ".join(f"@{{{source}}}" for source in cited_ids(claim))
    return _prose(text[:at]) + (f" [{keys}]" if keys else "") + literal(text[at:])


def _table(table: Table) -> str:
    rows = [[literal(cell) for cell in row] for row in (table.columns, *table.rows)]
    rows.insert(1, ["---"] * len(table.columns))
    lines = "\n".join(f"| {' | '.join(row)} |" for row in rows)
    # Quarto loses a caption written in the shorter form if it holds a brace.
    return f"::: {{#{table.id}}}\n\n{lines}\n\n{literal(table.caption)}\n\n:::"


def _float(item: Figure | Table, images: Mapping[str, str]) -> str:
    if isinstance(item, Table):
        return _table(item)
    return f"![{literal(item.caption)}]({images[item.id]}){{#{item.id}}}"


def _blocks(manuscript: Manuscript, images: Mapping[str, str]) -> Iterator[str]:
    waiting: list[list[Figure | Table]] = [[*manuscript.figures], [*manuscript.tables]]
    for section, group in groupby(manuscript.ledger.claims, lambda claim: claim.section):
        if section:
            yield f"# {literal(section)}"
        claims = list(group)
        for at in range(0, len(claims), _CLAIMS_PER_PARAGRAPH):
            paragraph = claims[at : at + _CLAIMS_PER_PARAGRAPH]
            yield " ".join(_sentence(claim) for claim in paragraph)
            named = {target for claim in paragraph for target in CROSSREF.findall(claim.text)}
            # A figure follows its first mention, and brings those numbered before it along.
            for queue in waiting:
                while any(item.id in named for item in queue):
                    yield _float(queue.pop(0), images)
    yield from (_float(item, images) for queue in waiting for item in queue)
    if manuscript.cited_references:
        yield f"# {manuscript.labels.references}"


def to_markdown(manuscript: Manuscript, images: Mapping[str, str], **settings: Json) -> str:
    """`images` gives each figure's file name by its id. `settings` join the front matter."""
    fields = {
        "title": literal(manuscript.title),
        "author": [literal(author) for author in manuscript.authors],
        "lang": manuscript.language,
        "citation-style": manuscript.citation_style,
        **settings,
    }
    return "\n\n".join([_metadata(fields), *_blocks(manuscript, images)]) + "\n"
