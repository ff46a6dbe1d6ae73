"""A case as the harness uses it: sources read in, and a twin's edit applied."""

from typing import Literal

from pydantic import Field

from pytest_acadeval.contract.base import Id, Json, Model, digest
from pytest_acadeval.contract.sources import Source

TwinRelation = Literal["must_change", "must_hold"]
CANARY_PREFIX = "acadeval-canary-"


class Budget(Model):
    """Null means no limit."""

    wall_time_s: float = Field(300, gt=0)
    tool_calls: int | None = Field(None, ge=0)
    tokens: int | None = Field(None, ge=0)
    cost_usd: float | None = Field(None, ge=0)


class Fault(Model):
    """A scripted failure of one tool."""

    tool: str
    kind: Literal["missing", "hang", "die", "error", "malformed", "empty", "paged"]
    calls: list[int] | None = Field(None, description="Which calls, from 1. Null is all of them.")
    message: str | None = Field(None, description="The text of an error or malformed reply.")
    hang_s: float = Field(0.05, description="How long a hanging call blocks before it times out.")
    page_size: int = Field(2, ge=1)


class Case(Model):
    format: Literal[1] = 1
    id: Id
    family: str
    version: str = "1"
    title: str = ""
    pack: str = ""
    twin_of: str | None = None
    relation: TwinRelation | None = None
    budget: Budget = Budget()
    sources: list[Source] = []
    task: dict[str, Json] = Field({}, description="The family's part of what the solver sees.")
    setup: dict[str, Json] = Field({}, description="What the harness's tools need. Never shown.")
    faults: list[Fault] = []
    key: dict[str, Json] = {}
    rubric_version: str = "1"
    rubric: dict[str, Json] = {}
    canary: str = ""

    @property
    def cluster(self) -> str:
        """The id of the base. A base and its twins are not independent of each other."""
        return self.twin_of or self.id

    @property
    def listed_sources(self) -> list[Source]:
        return [source for source in self.sources if source.listed]

    def source(self, source_id: str) -> Source:
        for source in self.sources:
            if source.id == source_id:
                return source
        raise KeyError(f"case {self.id} has no source {source_id!r}")

    def hash_of(self, *fields: str) -> str:
        return digest(self.model_dump(mode="json", include=set(fields) or None))
