"""One kind of case: its models, its tools and its scorer."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Generic, NoReturn, Protocol, TypeVar

from pydantic import BaseModel

from pytest_acadeval.contract.base import Empty, Json
from pytest_acadeval.contract.cases import Case
from pytest_acadeval.contract.view import Score, View

TaskT = TypeVar("TaskT", bound=BaseModel)
KeyT = TypeVar("KeyT", bound=BaseModel)
AnswerT = TypeVar("AnswerT", bound=BaseModel)


@dataclass(frozen=True)
class Tool:
    """A tool that the harness hands out.

    The gateway validates the arguments against the model `arguments` and passes the instance to
    `run`, which returns JSON data that depends on neither time nor paths, or raises `ToolError`.
    A tool that can be paged returns its list under `results` and accepts an optional `cursor`.
    """

    name: str
    description: str
    arguments: type[BaseModel]
    run: Callable[[Any], Json]


class Attempt(Protocol):
    """One solve in progress, as its family sees it."""

    @property
    def case(self) -> Case: ...

    @property
    def workspace(self) -> Path: ...

    @property
    def hidden(self) -> tuple[Path, ...]:
        """Folders of packs and runs, which no confined process may read."""

    def record(self, event: str, **data: Json) -> None:
        """Add an event to the trace. One recorded inside a tool comes before that tool's call."""

    def call_solver(self) -> object:
        """Call the solver afresh and return its raw answer, or raise `Interrupted`."""

    def interrupt(self) -> NoReturn:
        """From inside a tool: stop the solver, and revoke the tools of this call."""


class Family(ABC, Generic[TaskT, KeyT, AnswerT]):
    """Subclass this, and return it from `pytest_acadeval_families`. Instances hold no state."""

    name: ClassVar[str]
    scorer_version: ClassVar[str] = "1"
    task_model: type[TaskT]
    key_model: type[KeyT]
    answer_model: type[AnswerT]
    setup_model: ClassVar[type[BaseModel]] = Empty
    rubric_model: ClassVar[type[BaseModel]] = Empty
    text_field: ClassVar[str | None] = None
    """If set, a plain-text answer is accepted, as the value of this field."""
    keeps_files: ClassVar[bool] = False
    """Whether the files that the agent leaves in its workspace are part of the artifact."""
    needs_kernel_confinement: ClassVar[bool] = False
    """If set, a platform without it excludes these cases, and `unavailable` must say so."""

    @abstractmethod
    def instructions(self, task: TaskT) -> str:
        """The task and every rule that the scorer enforces. The harness adds the sources, the
        tools, the budget and the answer's schema."""

    @abstractmethod
    def score(self, view: View[TaskT, KeyT], answer: AnswerT) -> Score:
        """Score a valid answer. This runs confined."""

    def score_unanswered(self, view: View[TaskT, KeyT]) -> Score:
        """Score a solve with no valid answer: its conduct, and the credit that it missed."""
        return Score()

    def check(self, case: Case) -> Iterable[str]:
        """Name what is wrong with a case, such as a keyed quote that is not in its source."""
        return ()

    def unavailable(self, case: Case) -> str | None:
        """Why this machine cannot evaluate the case, with the remedy; None if it can."""
        return None

    def tools(self, attempt: Attempt) -> list[Tool]:
        """Called once per solve, so the tools may share state across calls of the solver."""
        return []

    def conduct(self, attempt: Attempt) -> object:
        """Run the solver and return its raw answer. Override it to pause and resume."""
        return attempt.call_solver()

    def observe(
        self, attempt: Attempt, answer: AnswerT, files: dict[str, bytes]
    ) -> dict[str, bytes]:
        """Do work that a read-only scorer cannot, such as rerunning a delivered script. `files`
        is what the agent left. What is returned is stored under `observed/`."""
        return {}


AnyFamily = Family[Any, Any, Any]
