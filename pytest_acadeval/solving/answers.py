"""Read whatever a solver returned as an answer that fits the task's JSON Schema."""

import dataclasses
import json
import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice
from pathlib import PurePath
from typing import Any

from pydantic import BaseModel, ValidationError

from pytest_acadeval.contract.base import Json
from pytest_acadeval.contract.family import AnyFamily
from pytest_acadeval.contract.problems import describe
from pytest_acadeval.solving.tidying import tidy

MAX_ANSWER_CHARS = 5_000_000
_MOST_CANDIDATES = 200
_OPENING = re.compile(r'\{\s*["}]|\[\s*\{')
_TRAILING_COMMA = re.compile(r'("(?:[^"\\]|\\.)*+")|,(?=\s*+[\]}])', re.DOTALL)
_WHOLE_FENCE = re.compile(r"```(?:markdown|md|text)?[ \t]*\n(.*)\n```", re.DOTALL)


class InvalidAnswer(Exception):
    pass


schema_of: Callable[[type[BaseModel]], dict[str, Json]] = cache(
    lambda model: model.model_json_schema()
)


schema_text: Callable[[type[BaseModel]], str] = cache(
    lambda model: json.dumps(schema_of(model), ensure_ascii=False)
)


@cache
def _validator(model: type[BaseModel]) -> Any:
    from jsonschema import Draft202012Validator

    return Draft202012Validator(schema_of(model))


def _plain(value: Any) -> Json:
    if isinstance(value, BaseModel):
        return value.model_dump(mode="json")
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return dataclasses.asdict(value)
    if isinstance(value, PurePath):
        return value.as_posix()
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"a {type(value).__name__} is not JSON data")


def as_json(value: object) -> str:
    """Raises `TypeError` or `ValueError` for what JSON cannot hold."""
    return json.dumps(value, default=_plain, ensure_ascii=False, allow_nan=False)


def as_text(raw: object) -> str:
    if raw is None:
        return ""
    if isinstance(raw, bytes):
        return raw.decode("utf-8-sig", "replace")
    try:
        return raw if isinstance(raw, str) else as_json(raw)
    except (TypeError, ValueError, RecursionError) as error:
        raise InvalidAnswer(f"{error}; return a model, a dict or text") from error


def _json_values(text: str) -> Iterator[Json]:
    """Each outermost JSON object, or list of objects, in the text."""
    decoder, end = json.JSONDecoder(strict=False, parse_constant=str), 0
    for _ in range(_MOST_CANDIDATES):
        opening = _OPENING.search(text, end)
        if not opening:
            return
        try:
            value, end = decoder.raw_decode(text, opening.start())
        except json.JSONDecodeError as error:
            end = max(error.pos, opening.start() + 1)
        else:
            yield value


def _validated(value: Json, model: type[BaseModel]) -> BaseModel:
    value = tidy(value, schema_of(model))
    for error in islice(_validator(model).iter_errors(value), 1):
        raise InvalidAnswer(f"{error.json_path}: {error.message[-300:]}")
    try:
        return model.model_validate(value)
    except ValidationError as error:
        raise InvalidAnswer(describe(error)) from error


def _read(text: str, family: AnyFamily) -> BaseModel:
    model, field = family.answer_model, family.text_field
    values = list(_json_values(text))
    if (opening := _OPENING.search(text)) and re.search(r",\s*[\]}]", text):
        mended = _TRAILING_COMMA.sub(lambda match: match[1] or "", text[opening.start() :])
        values = [value for value in _json_values(mended) if value not in values] + values
    if field:
        values = [value for value in values if isinstance(value, dict) and field in value]
    if field and not values and not _OPENING.match(text):
        fenced = _WHOLE_FENCE.fullmatch(text)
        values = [{field: fenced[1] if fenced else text}]
    problems = []
    # A model that thinks aloud gives its answer last.
    for value in reversed(values):
        try:
            return _validated(value, model)
        except InvalidAnswer as problem:
            problems.append((len(str(value)), str(problem)))
    raise InvalidAnswer(max(problems)[1] if problems else "it holds no JSON that fits the schema")


def read_answer(text: str, family: AnyFamily) -> BaseModel:
    """JSON may come bare, fenced or inside prose. Raises `InvalidAnswer` with the reason."""
    if len(text) > MAX_ANSWER_CHARS:
        raise InvalidAnswer(f"it is longer than {MAX_ANSWER_CHARS:,} characters")
    # Half of a surrogate pair is legal in JSON, but cannot be stored as UTF-8.
    text = re.sub(
        r"(\\\\|\\ud[89ab]..\\ud[c-f]..)|\\ud[89a-f]..",
        lambda match: match[1] or "\ufffd",
        text.replace("\r\n", "\n").strip().removeprefix("\ufeff"),
        flags=re.IGNORECASE,
    )
    if not text:
        raise InvalidAnswer("the solver returned nothing")
    try:
        return _read(text, family)
    except (RecursionError, ValueError) as error:
        raise InvalidAnswer("its JSON is nested too deeply, or a number is too long") from error
