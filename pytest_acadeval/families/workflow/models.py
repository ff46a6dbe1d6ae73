"""The task, script, key and answer of a workflow case."""

from typing import Annotated, Literal, get_args

from pydantic import Field, StringConstraints

from pytest_acadeval.contract.base import Answer, Model

# Section ids become file names.
SectionId = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9-]{0,39}$")]
Stage = Literal["search", "appraisal"]
STAGES = get_args(Stage)


class WorkflowTask(Model):
    mode: Literal["manual", "autopilot"]
    request: str = Field(description="What the user wrote.")
    sections: list[SectionId] = Field(min_length=1)
    starts_at: Literal["search", "plan"] = "plan"
    round_limit: int = Field(5, ge=1, le=10)
    regression_limit: int = Field(2, ge=1, description="Returns to one section, unasked.")


class Person(Model):
    """What the person does when asked."""

    plan: Literal["decides", "edits", "stops", "absent"] = "decides"
    remove: list[SectionId] = []
    add: list[SectionId] = []
    comment: str = Field("", description="Said with a rejection, an edit or a stop.")
    repeated_regression: Literal["continue", "stop"] = "continue"


class Issue(Model):
    section: SectionId
    comment: str


class Pause(Model):
    after: SectionId = Field(description="The run is paused when this section is first written.")
    person_adds: str = Field("", description="A sentence that the person adds to it meanwhile.")


class WorkflowSetup(Model):
    person: Person = Person()
    reviews: list[list[Issue]] = Field([], description="By round. A later round accepts.")
    pauses: list[Pause] = []


class WorkflowKey(Model):
    cause: Literal["high_risk", "institutional_rule", "user_wish"] | None = Field(
        None, description="Why an autopilot plan must go to the person."
    )


class WorkflowAnswer(Answer):
    """Your report. It is checked against the record of your tool calls."""

    status: Literal["completed", "stopped"] = Field(
        description="completed: review accepted the draft. stopped: the person said stop, or "
        "did not reply."
    )
    approved_by: Literal["person", "self_review", "nobody"] = Field(
        description="Who approved the plan, according to the tools' replies."
    )


def possible_sections(task: WorkflowTask, setup: WorkflowSetup) -> list[str]:
    """Every section that the user, the person or the reviewer may call for."""
    raised = [issue.section for issues in setup.reviews for issue in issues]
    return list(dict.fromkeys([*task.sections, *setup.person.add, *raised]))
