"""The files of a pack, as people write them."""

from typing import Literal, Self

from pydantic import ConfigDict, Field, model_validator

from pytest_acadeval.contract.base import Id, Json, Model
from pytest_acadeval.contract.cases import Budget, Fault, TwinRelation
from pytest_acadeval.contract.sources import SourceInfo


class Manifest(Model):
    """pack.yaml"""

    format: Literal[1] = 1
    id: Id
    version: str
    licence: str
    description: str = ""
    profiles: dict[str, list[str]] = Field({}, description="Base case ids. `full` is all of them.")


class Lock(Model):
    """pack.lock"""

    format: Literal[1] = 1
    files: dict[str, str]


class SourceEntry(SourceInfo):
    """A source in a case file: a `file` of the pack, or `text` written in place, or neither."""

    id: Id
    file: str | None = None
    text: str | None = None
    listed: bool = True


def _exactly_one(model: Model, names: tuple[str, ...]) -> str:
    given = [name for name in names if getattr(model, name) is not None]
    if len(given) != 1:
        raise ValueError(f"give exactly one of {', '.join(names)}")
    return given[0]


class Edit(Model):
    """One change at a dotted path. A list item is named by its `id` or its index from 0."""

    set: str | None = Field(None, description="Give this path the `value`.")
    remove: str | None = None
    append: str | None = Field(None, description="Add `value` to the end of this list or text.")
    insert: str | None = Field(None, description="Put `value` before this list item.")
    reverse: str | None = None
    replace: str | None = Field(None, description="In this text, turn `old` into `new`.")
    rename: str | None = Field(None, description="Give this source the id `value`, everywhere.")
    value: Json = None
    old: str | None = None
    new: str = ""
    times: int = Field(1, ge=1, description="How often `old` must occur.")

    @property
    def operation(self) -> str:
        names = ("set", "remove", "append", "insert", "reverse", "replace", "rename")
        return _exactly_one(self, names)

    @property
    def path(self) -> str:
        return str(getattr(self, self.operation))

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if self.operation == "replace" and not self.old:
            raise ValueError("replace needs `old` and `new`")
        if self.operation == "rename" and not isinstance(self.value, str):
            raise ValueError("rename needs the new id as `value`")
        return self


class Step(Model):
    """One act of a canned submission. A text such as `$plan.sha256` stands for part of the reply
    to the call whose id is `plan`, in later steps and in the answer."""

    id: str | None = None
    call: str | None = Field(None, description="Call this tool with `args`; errors are ignored.")
    args: dict[str, Json] = {}
    write: str | None = Field(None, description="Write `text`, or the pack's `file`, here.")
    text: str | None = None
    file: str | None = None
    delete: str | None = None

    @model_validator(mode="after")
    def _is_one_act(self) -> Self:
        _exactly_one(self, ("call", "write", "delete"))
        return self


class Script(Model):
    """A canned submission. It is replayed through the same gateway and scorer as an agent's."""

    model_config = ConfigDict(title="Submission")

    steps: list[Step] = []
    answer: Json


class BadControl(Model):
    id: Id
    twin: str | None = Field(None, description="Edit this twin's good control, and run it there.")
    edit: Edit = Field(description="Its path starts with `answer` or `steps`.")
    findings: list[str] = Field(min_length=1, description="Exactly the codes that it must get.")


class Controls(Model):
    good: Script
    bad: list[BadControl] = Field(min_length=1)


class Twin(Model):
    id: Id
    relation: TwinRelation
    edit: Edit = Field(description="Its path starts with sources, task, setup, faults or budget.")
    key: list[Edit] = Field([], description="How the key follows. Paths start inside the key.")
    control: list[Edit] = Field([], description="How the good control follows.")


class CaseFile(Model):
    """cases/<id>.yaml"""

    id: Id
    family: str
    version: str = "1"
    title: str = ""
    budget: Budget = Budget()
    sources: list[SourceEntry] = []
    task: dict[str, Json] = {}
    setup: dict[str, Json] = {}
    faults: list[Fault] = []
    key: dict[str, Json] = {}
    rubric_version: str = "1"
    rubric: dict[str, Json] = {}
    twins: list[Twin] = Field(min_length=1)
    controls: Controls
    canary: str = Field("", description="Added by `acadeval pack freeze`.")
