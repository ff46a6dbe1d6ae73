"""The base models, and the one way in which values are hashed."""

import hashlib
import json
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, StringConstraints

Json = Any
# Ids become file names and pytest ids, and dots separate the steps of an edit's path.
Id = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9][A-Za-z0-9_-]{0,119}$")]
Sha256 = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{64}$")]


class Model(BaseModel):
    """What packs and the harness write: an unknown field is a mistake."""

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        defer_build=True,
        coerce_numbers_to_str=True,
        use_attribute_docstrings=False,
        ser_json_bytes="base64",
        val_json_bytes="base64",
    )


class Answer(BaseModel):
    """What an agent writes: unknown fields are ignored, since formatting never fails an agent."""

    model_config = ConfigDict(extra="ignore", frozen=True, defer_build=True)


class Empty(Model):
    """The task, setup or rubric of a family that needs none."""


def canonical(value: Json) -> bytes:
    """JSON bytes that depend on neither key order nor platform."""
    if isinstance(value, BaseModel):
        value = value.model_dump(mode="json")
    text = json.dumps(value, sort_keys=True, ensure_ascii=False, separators=(",", ":"))
    return text.encode("utf-8", "replace")


def sha256(data: bytes | str) -> str:
    if isinstance(data, str):
        data = data.encode("utf-8", "replace")
    return hashlib.sha256(data).hexdigest()


def digest(value: Json) -> str:
    return sha256(canonical(value))
