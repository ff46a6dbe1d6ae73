"""All that a solver sees."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, Protocol

from pydantic import Field

from pytest_acadeval.contract.base import Json, Model
from pytest_acadeval.contract.cases import Budget
from pytest_acadeval.contract.sources import SourceInfo


class TaskSource(SourceInfo):
    text: str
    path: Path


class ToolSpec(Model):
    name: str
    description: str
    input_schema: dict[str, Json]


class TaskFile(Model):
    """task.json, which a `cmd:` solver reads. It mirrors `Task`."""

    format: Literal[1] = 1
    id: str
    family: str
    prompt: str
    answer_schema: dict[str, Json] = Field(alias="schema")
    inputs: dict[str, Json]
    sources: list[TaskSource]
    workspace: Path
    tools: list[ToolSpec]
    budget: Budget


class ToolHandle(Protocol):
    """Call it with keyword arguments. It returns JSON data, or raises `ToolError`."""

    name: str
    description: str
    input_schema: dict[str, Json]

    def __call__(self, **args: Json) -> Json: ...


class Host(Protocol):
    """The harness, during one call of the solver."""

    def call(self, name: str, args: dict[str, Json]) -> Json:
        """Call any tool by name. The call is logged even if no such tool is offered."""

    def report_usage(self, tokens: int | None, cost_usd: float | None, model: str | None) -> None:
        """Add to the self-reported totals. Raises `BudgetExceeded` past a limit."""

    def url(self) -> str:
        """A loopback address at which another process reaches the tools and `report_usage`."""

    def mcp_command(self) -> list[str]:
        """A command that serves the tools as an MCP server over stdio."""

    def on_stop(self, callback: Callable[[], None]) -> None:
        """Run `callback` once when this call of the solver ends, however it ends."""

    def note_isolation(self, isolation: str) -> None:
        """Record the confinement that a solver adapter really applied."""


@dataclass(frozen=True)
class Task:
    id: str
    family: str
    prompt: str
    """Instructions, sources, tools and the answer's schema: ready to hand to a language model."""
    schema: dict[str, Json]
    inputs: dict[str, Json]
    """The question, claims or other parts of the prompt, as data."""
    sources: list[TaskSource]
    workspace: Path
    tools: Mapping[str, ToolHandle]
    budget: Budget
    host: Host = field(repr=False)

    def report_usage(
        self, tokens: int | None = None, cost_usd: float | None = None, model: str | None = None
    ) -> None:
        """Add what one model call used. Past the budget, this stops the solver."""
        self.host.report_usage(tokens, cost_usd, model)

    def mcp_command(self) -> list[str]:
        """A command that serves `tools` as an MCP server over stdio. It needs the extra `mcp`."""
        return self.host.mcp_command()
