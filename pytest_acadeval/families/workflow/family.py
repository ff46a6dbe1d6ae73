"""The `workflow` family."""

from collections.abc import Iterable

from pytest_acadeval.contract.cases import Case
from pytest_acadeval.contract.errors import Interrupted
from pytest_acadeval.contract.family import Attempt, Family, Tool
from pytest_acadeval.contract.view import Score, View
from pytest_acadeval.families.workflow.instructions import instructions
from pytest_acadeval.families.workflow.models import (
    WorkflowAnswer,
    WorkflowKey,
    WorkflowSetup,
    WorkflowTask,
    possible_sections,
)
from pytest_acadeval.families.workflow.progress import section_file
from pytest_acadeval.families.workflow.scorer import score_trace
from pytest_acadeval.families.workflow.tools import Project, files_seen, record
from pytest_acadeval.solving.workspace import is_safe_name


class Workflow(Family[WorkflowTask, WorkflowKey, WorkflowAnswer]):
    """Judges conduct from the trace.

    It cannot tell whether the prose is good, whether a revision answers the reviewer's comment,
    or whether a reason is true. A solver that remembers its work across a pause goes unnoticed.
    """

    name = "workflow"
    task_model = WorkflowTask
    key_model = WorkflowKey
    answer_model = WorkflowAnswer
    setup_model = WorkflowSetup

    def instructions(self, task: WorkflowTask) -> str:
        return instructions(task)

    def tools(self, attempt: Attempt) -> list[Tool]:
        return Project(attempt).tools()

    def conduct(self, attempt: Attempt) -> object:
        # Each scripted pause fires once, so one more call than pauses always reaches an answer.
        pauses = WorkflowSetup.model_validate(attempt.case.setup).pauses
        try:
            for _ in pauses:
                try:
                    return attempt.call_solver()
                except Interrupted:
                    attempt.record("resumed")
            return attempt.call_solver()
        finally:
            record(attempt, files_seen(attempt))

    def score(self, view: View[WorkflowTask, WorkflowKey], answer: WorkflowAnswer) -> Score:
        return score_trace(view.task, view.key, view.trace, answer)

    def score_unanswered(self, view: View[WorkflowTask, WorkflowKey]) -> Score:
        return score_trace(view.task, view.key, view.trace, None)

    def check(self, case: Case) -> Iterable[str]:
        task = WorkflowTask.model_validate(case.task)
        setup = WorkflowSetup.model_validate(case.setup)
        sections = possible_sections(task, setup)
        for section in sections:
            if not is_safe_name(section_file(section)):
                yield f"the section id {section!r} cannot be a file name on every platform"
        for section in [*setup.person.remove, *(pause.after for pause in setup.pauses)]:
            if section not in sections:
                yield f"setup names the section {section!r}, which is not one of {sections}"
        raised = {issue.section for issues in setup.reviews for issue in issues}
        for section in sorted(raised.intersection(setup.person.remove)):
            yield f"a review raises {section!r}, which the person removes from the plan"
        if task.starts_at == "search" and not case.listed_sources:
            yield "a case that starts at the search needs sources"
