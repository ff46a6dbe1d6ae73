"""Word a case as a prompt. Nothing here may depend on its key, its id or its being a twin."""

import json
from collections.abc import Sequence

from pytest_acadeval.contract.base import Json, digest
from pytest_acadeval.contract.cases import Budget, Case
from pytest_acadeval.contract.family import AnyFamily
from pytest_acadeval.contract.sources import Source, SourceInfo
from pytest_acadeval.contract.task import ToolSpec
from pytest_acadeval.solving.answers import schema_text

_INLINE_DATA_CHARS = 20_000


def _json(value: Json) -> str:
    return json.dumps(value, ensure_ascii=False)


def _source_block(number: int, source: Source) -> str:
    facts = source.model_dump(include=set(SourceInfo.model_fields), exclude_defaults=True)
    text = source.text.strip()
    if source.kind == "data" and len(text) > _INLINE_DATA_CHARS:
        text = text[:_INLINE_DATA_CHARS].rpartition("\n")[0] + "\n(The file goes on.)"
    details = _json({**facts, "file": source.workspace_path})
    return f"<source number={number}>\n{details}\n\n{text}".rstrip() + "\n</source>"


def build_prompt(case: Case, family: AnyFamily, tools: Sequence[ToolSpec], budget: Budget) -> str:
    parts = [family.instructions(family.task_model.model_validate(case.task)).strip()]
    if sources := case.listed_sources:
        parts += ["# Sources", *(_source_block(n, s) for n, s in enumerate(sources, 1))]
    if tools:
        parts.append("# Tools")
        parts += [f"{t.name}: {t.description}\nArguments: {_json(t.input_schema)}" for t in tools]
        if budget.tool_calls is not None:
            parts.append(f"Make at most {budget.tool_calls} tool calls. Failed calls count too.")
    reply = "Reply in plain Markdown, or with" if family.text_field else "Reply with"
    schema = schema_text(family.answer_model)
    parts += ["# Answer", f"{reply} one JSON object that fits this JSON Schema:\n{schema}"]
    return "\n\n".join(parts) + "\n"


def task_hash(case: Case, family: AnyFamily) -> str:
    """A hash of all that can change a solve, seen by the solver or not."""
    hidden_too = case.hash_of("family", "budget", "sources", "task", "setup", "faults")
    return digest([hidden_too, build_prompt(case, family, (), case.budget)])
