"""What an importer is given, and what it gives back."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Protocol

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from pytest_acadeval.contract.base import Json
from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.contract.metrics import Ratio
from pytest_acadeval.contract.sources import Source
from pytest_acadeval.documents.readers.limits import read_file
from pytest_acadeval.documents.readers.records import JSON_SUFFIXES, json_values
from pytest_acadeval.documents.readers.text import decode_text, unfenced

NOWHERE = "(nowhere)"
"""In `Imported.markers`, the source of a marker that points at nothing."""


@dataclass(frozen=True)
class Given:
    """The file or folder to audit. It is read once, however many importers look at it."""

    path: Path

    @cached_property
    def data(self) -> bytes:
        return b"" if self.path.is_dir() else read_file(self.path)

    @cached_property
    def text(self) -> str:
        """Empty for a folder, and for a file that is not text."""
        try:
            return unfenced(decode_text(self.data, str(self.path)))
        except InputError:
            if self.path.suffix.lower() in JSON_SUFFIXES:
                raise
            return ""

    @cached_property
    def values(self) -> list[Json]:
        """The items of a JSON array, the lines of JSON Lines, or the one JSON object.

        Empty for anything else. A file that is named as JSON and is broken raises `InputError`.
        """
        try:
            return [value for _, value in json_values(self.text, str(self.path), open_arrays=True)]
        except InputError:
            if self.path.suffix.lower() in JSON_SUFFIXES:
                raise
            return []

    def items(self, *wrappers: str) -> list[Json]:
        """`values`, with each `{"data": [...]}` replaced by its list if `data` is a wrapper."""
        found: list[Json] = []
        for value in self.values:
            held = [value.get(key) for key in wrappers] if isinstance(value, dict) else []
            found += next((each for each in held if isinstance(each, list)), [value])
        return found

    @contextmanager
    def reading(self, place: str) -> Iterator[None]:
        """Turn a failed validation into an `InputError` that names the file and the field."""
        try:
            yield
        except ValidationError as error:
            first = error.errors()[0]
            where = ".".join(map(str, first["loc"])) or "the item"
            raise InputError(
                f"{self.path}, {place}: {where}: {first['msg']}; "
                "check that the file is complete, or name its format with --format"
            ) from error


class Foreign(BaseModel):
    """Part of another system's file: unknown fields are ignored, and null means absent."""

    model_config = ConfigDict(extra="ignore", defer_build=True, coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _drop_nulls(cls, data: Json) -> Json:
        return {k: v for k, v in data.items() if v is not None} if isinstance(data, dict) else data


@dataclass(frozen=True)
class Imported:
    """One answer, report or review, as an importer read it."""

    id: str
    text: str
    question: str | None = None
    sources: list[Source] = field(default_factory=list)
    """What the output says it cites. `text` holds verbatim passages only, never a summary.
    Where those are excerpts of what is cited, `fulltext` is `abstract`."""
    markers: dict[str, str] | None = None
    """From what the text writes to source ids, as `documents.prose.read_prose` takes them."""
    findings: list[Finding] = field(default_factory=list)
    metrics: dict[str, Ratio] = field(default_factory=dict)
    not_checked: list[str] = field(default_factory=list)
    cited_prose: bool = True
    """False keeps the citation checks off a text that is not meant to cite, such as a log."""


class Importer(Protocol):
    """A module of this package with these three names. Nothing else registers it."""

    FORMAT: str

    def detect(self, given: Given) -> bool:
        """Whether this is that system's output. It may be given any file or folder."""

    def load(self, given: Given) -> Iterable[Imported]:
        """Raises `InputError`. With `--format` it is called although `detect` would say no."""


def passages(title: str | None, texts: Iterable[str]) -> str:
    """A source's text from the excerpts that an output holds. A title alone is no text."""
    excerpts = list(dict.fromkeys(text.strip() for text in texts if text.strip()))
    return "\n\n".join([title, *excerpts] if title and excerpts else excerpts)


def has(value: Json, *keys: str) -> bool:
    return isinstance(value, dict) and all(key in value for key in keys)
