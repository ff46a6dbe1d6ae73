"""OpenScholar runs and ScholarQABench answers: `[0]` is the first passage."""

import re
from collections.abc import Iterator

from pydantic import AliasChoices, Field

from pytest_acadeval.contract.sources import Source
from pytest_acadeval.importers.base import Foreign, Given, Imported, has, passages

FORMAT = "openscholar"
_APPENDED_LIST = re.compile(r"^References:\s*+(?=\[0\])", re.MULTILINE)
# An appended passage starts with its paper's title, and nothing marks where the title ends.
_TITLE_CHARS = 40


class _Passage(Foreign):
    title: str | None = None
    text: str = ""


class _Item(Foreign):
    id: str | None = Field(None, validation_alias=AliasChoices("id", "case_id"))
    question: str | None = Field(None, validation_alias=AliasChoices("input", "question"))
    output: str = Field(validation_alias=AliasChoices("output", "answer_text"))
    ctxs: list[_Passage] = Field(default_factory=list)


def detect(given: Given) -> bool:
    return any(has(item, "ctxs") or has(item, "answer_text") for item in given.items("data"))


def _split_off_passages(text: str) -> tuple[str, list[_Passage]]:
    """The pipeline appends its list last; an earlier one is the model's own writing."""
    lists = list(_APPENDED_LIST.finditer(text))
    if not lists:
        return text, []
    appended = text[lists[-1].end() :]
    labels: list[re.Match[str]] = []
    for label in re.finditer(r"^\[(\d+)\]", appended, re.MULTILINE):
        labels += [label] if label[1] == str(len(labels)) else []
    ends = [*(label.start() for label in labels[1:]), len(appended)]
    found = [_Passage(text=appended[a.end() : b]) for a, b in zip(labels, ends, strict=True)]
    return text[: lists[-1].start()].rstrip(), found


def _counts_from_one(text: str, passage_count: int) -> bool:
    lists = " ".join(re.findall(r"\[[\d,\s–-]+\]", text))
    cited = set(re.findall(r"\d+", lists))
    return "0" not in cited and str(passage_count) in cited


def load(given: Given) -> Iterator[Imported]:
    for number, raw in enumerate(given.items("data"), 1):
        with given.reading(f"item {number}"):
            item = _Item.model_validate(raw)
        text, appended = _split_off_passages(item.output)
        sources = [
            Source(
                id=f"passage-{at}",
                title=passage.title,
                study=passage.title or passage.text.strip()[:_TITLE_CHARS] or None,
                text=passages(passage.title, [passage.text]),
            )
            for at, passage in enumerate(item.ctxs or appended)
        ]
        doubt = (
            f"The numbering: the answer cites [{len(sources)}] but never [0], so it may count from "
            "1. It was read from 0, as the format defines."
        )
        yield Imported(
            id=item.id or str(number),
            text=text,
            question=item.question,
            sources=sources,
            markers={str(at): source.id for at, source in enumerate(sources)},
            not_checked=[doubt] if _counts_from_one(text, len(sources)) else [],
        )
