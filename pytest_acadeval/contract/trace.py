"""The harness's record of what happened, as a hash chain. It holds no times, so it repeats."""

from collections.abc import Sequence
from typing import Literal

from pydantic import Field

from pytest_acadeval.contract.base import Json, Model, digest

CallOutcome = Literal[
    "ok", "missing", "timeout", "disconnected", "error", "bad_arguments", "malformed", "empty",
    "interrupted", "over_budget",
]  # fmt: skip
END = "end"


class TraceEntry(Model):
    """A tool call by the agent, or an event that the harness recorded."""

    step: int
    kind: Literal["call", "event"]
    name: str
    args: dict[str, Json] = {}
    outcome: CallOutcome = "ok"
    reply: Json = Field(None, description="What the agent got back, or the error's message.")
    previous: str
    hash: str = ""

    def sealed(self) -> "TraceEntry":
        body = self.model_dump(mode="json", exclude={"hash"})
        return self.model_copy(update={"hash": digest(body)})


def broken_step(entries: Sequence[TraceEntry], task_id: str) -> int | None:
    """The first step that was edited, dropped, moved or cut off; None if the chain is whole."""
    previous = task_id
    for step, entry in enumerate(entries):
        if entry.step != step or entry.previous != previous or entry.sealed() != entry:
            return step
        previous = entry.hash
    if not entries or (entries[-1].kind, entries[-1].name) != ("event", END):
        return len(entries)
    return None
