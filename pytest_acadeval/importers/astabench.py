"""Answers to AstaBench's SQA task."""

from collections.abc import Iterator

from pytest_acadeval.contract.base import Json
from pytest_acadeval.importers.base import Foreign, Given, Imported, has
from pytest_acadeval.importers.sectioned import Section, read_report

FORMAT = "astabench"


class _Response(Foreign):
    question: str | None = None
    sections: list[Section]


def _unwrapped(value: Json) -> Json:
    wrapped = has(value, "response") and isinstance(value["response"], dict)
    return {**value, **value["response"]} if wrapped else value


def detect(given: Given) -> bool:
    return any(has(_unwrapped(value), "sections") for value in given.values)


def load(given: Given) -> Iterator[Imported]:
    for number, value in enumerate(given.values, 1):
        with given.reading(f"item {number}"):
            response = _Response.model_validate(_unwrapped(value))
            yield read_report(str(number), response.question, response.sections)
