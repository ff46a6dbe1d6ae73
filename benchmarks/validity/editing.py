"""One-edit copies of a canned submission, for the families that are judged on their steps."""

from pytest_acadeval.contract.base import Json
from pytest_acadeval.contract.packs import Edit, Script
from pytest_acadeval.packs.edits import apply_edit


def edited(script: Script, **edit: Json) -> Script:
    return Script.model_validate(apply_edit(script.model_dump(), Edit(**edit)))


def with_call(script: Script, at: int, tool: str, /, **args: Json) -> Script:
    """With one more call, before the step `at` or at the end."""
    step = {"call": tool, "args": args}
    if at >= len(script.steps):
        return edited(script, append="steps", value=step)
    return edited(script, insert=f"steps.{at}", value=step)


def steps_calling(script: Script, *tools: str) -> list[int]:
    return [index for index, step in enumerate(script.steps) if step.call in tools]
