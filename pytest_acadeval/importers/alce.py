"""ALCE result files and worked examples: `[1]` is the first of `docs`."""

from collections.abc import Iterator

from pydantic import AliasChoices, Field

from pytest_acadeval.contract.sources import Source
from pytest_acadeval.importers.base import Foreign, Given, Imported, has, passages

FORMAT = "alce"
_WRAPPERS = ("data", "demos")


class _Doc(Foreign):
    """`summary` and `extraction` are written by a model, so they are never read."""

    title: str | None = None
    text: str = Field("", validation_alias=AliasChoices("text", "sent"))


class _Item(Foreign):
    id: str | None = Field(None, validation_alias=AliasChoices("id", "sample_id", "qid"))
    question: str | None = None
    output: str | list[str] = Field(validation_alias=AliasChoices("output", "answer"))
    docs: list[_Doc]


def detect(given: Given) -> bool:
    return any(has(item, "docs", "question") for item in given.items(*_WRAPPERS))


def load(given: Given) -> Iterator[Imported]:
    items = given.items(*_WRAPPERS)
    # In a run, `answer` is the gold answer, which must not stand in for a missing output.
    is_run = any(has(item, "output") for item in items)
    for number, raw in enumerate(items, 1):
        with given.reading(f"item {number}"):
            lost = is_run and isinstance(raw, dict) and not raw.get("output")
            item = _Item.model_validate({**raw, "output": ""} if lost else raw)
        sources = {
            str(at): Source(
                id=f"passage-{at}",
                title=doc.title,
                study=doc.title,
                text=passages(doc.title, [doc.text]),
            )
            for at, doc in enumerate(item.docs, 1)
        }
        samples = [item.output] if isinstance(item.output, str) else item.output
        for sample, output in enumerate(samples, 1):
            yield Imported(
                id=(item.id or str(number)) + (f".{sample}" if len(samples) > 1 else ""),
                text=output,
                question=item.question,
                sources=list(sources.values()),
                markers={key: source.id for key, source in sources.items()},
            )
