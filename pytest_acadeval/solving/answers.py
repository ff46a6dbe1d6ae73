"""Read whatever a solver returned as an answer that fits the task's JSON Schema."""

import contextlib
import dataclasses
import json
import re
from collections.abc import Callable
from functools import cache
from itertools import islice
from pathlib import PurePath
from typing import Any

from pydantic import BaseModel, ValidationError

from pytest_acadeval.contract.base import Json
from pytest_acadeval.contract.family import AnyFamily
from pytest_acadeval.contract.problems import describe
from pytest_acadeval.solving.embedded_json import OPENING, json_values
from pytest_acadeval.solving.tidying import tidy

MAX_ANSWER_CHARS = 5_000_000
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


def _validated(value: Json, model: type[BaseModel]) -> BaseModel:
    value = tidy(value, schema_of(model))
    for error in islice(_validator(model).iter_errors(value), 1):
        raise InvalidAnswer(f"{error.json_path}: {error.message[-300:]}")
    try:
        return model.model_validate(value)
    except ValidationError as error:
        raise InvalidAnswer(describe(error)) from error


def _repackaged(value: Json, is_alone: bool) -> list[Json]:
    """The answer inside a wrapper of the model's own, or a list made of its one item."""
    if not isinstance(value, dict) or not value:
        return []
    inner = [part for part in value.values() if isinstance(part, dict) and len(value) == 1]
    return [*inner, *([[value]] if is_alone else [])]


def _read(text: str, family: AnyFamily) -> BaseModel:
    model, field = family.answer_model, family.text_field
    values, all_whole = json_values(text)
    if field and not OPENING.match(text):
        fenced = _WHOLE_FENCE.fullmatch(text)
        values = [value for value in values if isinstance(value, dict) and field in value]
        values = values or [{field: fenced[1] if fenced else text}]
    required, problems = set(schema_of(model).get("required", ())), []
    # A model that thinks aloud gives its answer last.
    for value in reversed(values):
        try:
            return _validated(value, model)
        except InvalidAnswer as problem:
            if isinstance(value, dict) and required <= value.keys():
                raise
            problems.append((len(str(value)), str(problem)))
        for candidate in _repackaged(value, all_whole and len(values) == 1):
            with contextlib.suppress(InvalidAnswer):
                return _validated(candidate, model)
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
    if re.match(r'"\s*[\[{]', text):
        # JSON that was encoded twice.
        with contextlib.suppress(ValueError):
            return read_answer(json.loads(text), family)
    try:
        return _read(text, family)
    except (RecursionError, ValueError) as error:
        raise InvalidAnswer("its JSON is nested too deeply, or a number is too long") from error
