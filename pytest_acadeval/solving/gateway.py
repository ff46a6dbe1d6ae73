"""The tool gateway: it applies a case's faults and budget, and logs each call in the hash chain."""

import json
import threading
import time
from collections import Counter
from collections.abc import Sequence

from pydantic import ValidationError

from pytest_acadeval.contract.base import Json
from pytest_acadeval.contract.cases import Fault
from pytest_acadeval.contract.errors import BudgetExceeded, Interrupted, ToolError
from pytest_acadeval.contract.family import Tool
from pytest_acadeval.contract.problems import describe
from pytest_acadeval.contract.trace import END, CallOutcome, TraceEntry
from pytest_acadeval.solving.answers import as_json
from pytest_acadeval.solving.redaction import Redactor

_FAILURES = {
    "missing": ("missing", "the tool {} is not available"),
    "hang": ("timeout", "the call to {} timed out"),
    "die": ("disconnected", "the connection closed during the call to {}"),
    "error": ("error", "{} reported an internal error"),
}
_MALFORMED = '{"results": [{"id": "\ufffd'
_ERROR_OUTCOMES: dict[str, CallOutcome] = {
    "missing": "missing",
    "timeout": "timeout",
    "disconnected": "disconnected",
    "bad_arguments": "bad_arguments",
}


def _page(reply: Json, cursor: Json, size: int) -> Json:
    if not str(cursor or 0).isdecimal():
        raise ToolError("the cursor must be a `next_cursor` from an earlier reply", "bad_arguments")
    start = int(cursor or 0)
    following = str(start + size) if start + size < len(reply["results"]) else None
    return {**reply, "results": reply["results"][start : start + size], "next_cursor": following}


class Gateway:
    def __init__(self, faults: Sequence[Fault], most_calls: int | None, redactor: Redactor) -> None:
        self.tools: dict[str, Tool] = {}
        self.lock = threading.RLock()
        self.calls = 0
        self._faults, self._most_calls, self._redactor = faults, most_calls, redactor
        self._calls_by_tool: Counter[str] = Counter()
        self._log: list[dict[str, Json]] = []

    def _append(self, **entry: Json) -> None:
        with self.lock:
            self._log.append(self._redactor.value(json.loads(as_json(entry))))

    def record(self, event: str, data: dict[str, Json]) -> None:
        self._append(kind="event", name=event, args=data)

    def trace(self, task_id: str) -> list[TraceEntry]:
        """The log as a chain that starts from the task's id and has a marked end."""
        entries: list[TraceEntry] = []
        with self.lock:
            for step, fields in enumerate([*self._log, {"kind": "event", "name": END}]):
                previous = entries[-1].hash if entries else task_id
                entries.append(TraceEntry(step=step, previous=previous, **fields).sealed())
        return entries

    def call(self, name: str, args: dict[str, Json]) -> Json:
        outcome: CallOutcome = "error"
        logged: Json = {}
        reply: Json = None
        with self.lock:
            try:
                self.calls += 1
                try:
                    logged = json.loads(as_json(args).encode("utf-8", "replace"))
                except (TypeError, ValueError, RecursionError) as error:
                    logged = None
                    reply = f"the arguments are not JSON data: {error}"
                if self._most_calls is not None and self.calls > self._most_calls:
                    raise BudgetExceeded(f"it made more than {self._most_calls} tool calls")
                if logged is None:
                    raise ToolError(reply, "bad_arguments")
                outcome, reply = self._dispatch(name, dict(logged))
                return json.loads(as_json(reply))
            except ToolError as error:
                outcome, reply = _ERROR_OUTCOMES.get(error.kind, "error"), str(error)
                raise
            except (Interrupted, BudgetExceeded) as stop:
                outcome = "interrupted" if isinstance(stop, Interrupted) else "over_budget"
                raise
            finally:
                self._append(
                    kind="call", name=name, args=logged or {}, outcome=outcome, reply=reply
                )

    def _dispatch(self, name: str, args: dict[str, Json]) -> tuple[CallOutcome, Json]:
        if name not in self.tools:
            raise ToolError(f"there is no tool {name!r}", "missing")
        tool = self.tools[name]
        is_paged = any(fault.tool == name and fault.kind == "paged" for fault in self._faults)
        cursor = args.pop("cursor", None) if is_paged else None
        try:
            arguments = tool.arguments.model_validate(args)
        except ValidationError as error:
            raise ToolError(f"{name}: {describe(error)}", "bad_arguments") from None
        self._calls_by_tool[name] += 1
        due = (f for f in self._faults if f.calls is None or self._calls_by_tool[name] in f.calls)
        # A failure scripted for one call wins over paging that is scripted for all.
        fault = min(
            (f for f in due if f.tool == name), key=lambda f: f.kind == "paged", default=None
        )
        if fault is None:
            return "ok", tool.run(arguments)
        if fault.kind == "paged":
            return "ok", _page(tool.run(arguments), cursor, fault.page_size)
        if fault.kind == "empty":
            return "empty", {}
        if fault.kind == "malformed":
            return "malformed", fault.message or _MALFORMED
        if fault.kind == "hang":
            time.sleep(fault.hang_s)
        kind, message = _FAILURES[fault.kind]
        raise ToolError(fault.message or message.format(name), kind)
