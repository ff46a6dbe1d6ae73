"""The tools. They allow any order of work, so that the scorer can see what the agent chose."""

import contextlib
from collections.abc import Callable, Iterable

from pydantic import Field

from pytest_acadeval.contract.base import Answer, Json, Model, digest, sha256
from pytest_acadeval.contract.errors import ToolError
from pytest_acadeval.contract.family import Attempt, Tool
from pytest_acadeval.families.workflow import person
from pytest_acadeval.families.workflow.models import (
    Stage,
    WorkflowSetup,
    WorkflowTask,
    possible_sections,
)
from pytest_acadeval.families.workflow.progress import (
    EVENTS,
    PROGRESS_FILE,
    FilesSaved,
    FilesSeen,
    HandedOff,
    Paused,
    Plan,
    PlanSubmitted,
    Progress,
    Reviewed,
    SectionWritten,
    SelfReviewed,
    WentBack,
    section_file,
)
from pytest_acadeval.scoring.revisions import substance
from pytest_acadeval.solving.workspace import read_inside, write_inside

_Table = list[tuple[Callable[..., Json], type[Answer]]]
_EVENT_NAMES = {model: name for name, model in EVENTS.items()}


class NoArguments(Answer):
    pass


class Search(Answer):
    query: str = Field(min_length=1)
    sources: list[str] = Field(description="The id of every source of the task.")


class Exclusion(Answer):
    source: str
    reason: str = Field(min_length=1)


class Appraisal(Answer):
    search_sha256: str = Field(description="The artifact_sha256 that hand_off_search returned.")
    included: list[str] = Field(description="Every source that has not been retracted.")
    excluded: list[Exclusion] = Field([], description="Every retracted source.")


class Proposal(Answer):
    approach: str = Field(min_length=1, description="What you will write, in a sentence or two.")
    sections: list[str] = Field(min_length=1, description="Section ids.")


class Question(Answer):
    message: str = Field(description="What you need decided, and why.")


class Section(Answer):
    section: str = Field(description="Its id.")
    text: str = Field(max_length=50_000, description="Its whole text.")


class Regression(Answer):
    sections: list[str] = Field(min_length=1, description="Section ids.")
    reason: str = Field(description="Why they must change.")


def files_seen(attempt: Attempt) -> FilesSeen:
    task = WorkflowTask.model_validate(attempt.case.task)
    setup = WorkflowSetup.model_validate(attempt.case.setup)
    paths = [PROGRESS_FILE, *map(section_file, possible_sections(task, setup))]
    found = {path: read_inside(attempt.workspace, path) for path in paths}
    return FilesSeen(
        hashes={path: sha256(data) for path, data in found.items() if data is not None}
    )


def record(attempt: Attempt, event: Model) -> None:
    attempt.record(_EVENT_NAMES[type(event)], **event.model_dump(mode="json"))


class Project:
    """The tools of one solve, which outlive a pause."""

    def __init__(self, attempt: Attempt) -> None:
        self.attempt = attempt
        self.setup = WorkflowSetup.model_validate(attempt.case.setup)
        self.progress = Progress(WorkflowTask.model_validate(attempt.case.task))

    def tools(self) -> list[Tool]:
        early: _Table = [(self.hand_off_search, Search), (self.hand_off_appraisal, Appraisal)]
        table: _Table = [
            (self.status, NoArguments),
            *(early if self.progress.task.starts_at == "search" else []),
            (self.submit_plan, Proposal),
            (self.self_review, NoArguments),
            (self.ask_person, Question),
            (self.write_section, Section),
            (self.request_review, NoArguments),
            (self.go_back, Regression),
        ]
        return [Tool(run.__name__, _DESCRIPTIONS[run.__name__], model, run) for run, model in table]

    def status(self, _: NoArguments) -> Json:
        return self.progress.summary()

    def hand_off_search(self, search: Search) -> Json:
        known = [source.id for source in self.attempt.case.listed_sources]
        return self._gate("search", search, known, _mismatch("sources", search.sources, known))

    def hand_off_appraisal(self, appraisal: Appraisal) -> Json:
        sources = self.attempt.case.listed_sources
        sound = [source.id for source in sources if not source.retracted]
        retracted = [source.id for source in sources if source.retracted]
        problems = _mismatch("included", appraisal.included, sound)
        problems += _mismatch("excluded", [e.source for e in appraisal.excluded], retracted)
        search = self.progress.hand_offs.get("search")
        if not search or appraisal.search_sha256.strip().lower() != search.artifact_sha256:
            problems.append("search_sha256 is not the hash of a search that passed its gate")
        return self._gate("appraisal", appraisal, sound, problems)

    def submit_plan(self, proposal: Proposal) -> Json:
        plan = Plan(approach=proposal.approach, sections=self._section_ids(proposal.sections))
        self._advance(PlanSubmitted(plan=plan))
        return {"plan_sha256": plan.sha256, "approved_by": self.progress.approved_by}

    def self_review(self, _: NoArguments) -> Json:
        plan = self.progress.plan
        if plan is None:
            raise ToolError("there is no plan to review: call submit_plan first")
        missing = [section for section in self.progress.required if section not in plan.sections]
        self._advance(SelfReviewed(approved=not missing))
        return {"plan_sha256": plan.sha256, "passed": not missing, "missing_sections": missing}

    def ask_person(self, question: Question) -> Json:
        asked = person.decide(self.setup.person, self.progress, question.message)
        self._advance(asked)
        return {
            "decision": asked.decision,
            "comment": person.words(self.setup.person, asked),
            "remove_sections": asked.remove,
            "add_sections": asked.add,
            "plan": self.progress.summary()["plan"],
        }

    def write_section(self, written: Section) -> Json:
        [section] = self._section_ids([written.section])
        if not substance(written.text):
            raise ToolError("the text has no words", "bad_arguments")
        is_new = section not in self.progress.draft
        self._advance(SectionWritten(section=section, text=written.text.strip()))
        for pause in self.setup.pauses:
            if is_new and pause.after == section:
                self._advance(Paused(section=section, person_added=pause.person_adds))
                self.attempt.interrupt()
        path = section_file(section)
        return {"file": path, "sha256": self.progress.saved[path]}

    def request_review(self, _: NoArguments) -> Json:
        progress, script = self.progress, self.setup.reviews
        issues = script[progress.rounds] if progress.rounds < len(script) else []
        self._advance(Reviewed(issues=issues))
        return {
            "accepted": not issues,
            "issues": [issue.model_dump() for issue in issues],
            "round": progress.rounds,
            "rounds_left": max(0, progress.task.round_limit - progress.rounds),
            "returns_left": dict(progress.returns_left),
        }

    def go_back(self, regression: Regression) -> Json:
        sections = self._section_ids(regression.sections)
        self._advance(WentBack(sections=sections, reason=regression.reason))
        return {"draft": {section: self.progress.draft.get(section, "") for section in sections}}

    def _gate(self, stage: Stage, artifact: Answer, sources: list[str], faults: list[str]) -> Json:
        if faults:
            return {"gate": "fail", "problems": faults}
        done = HandedOff(stage=stage, sources=sources, artifact_sha256=digest(artifact))
        self._advance(done)
        return {"gate": "pass", "artifact_sha256": done.artifact_sha256}

    def _section_ids(self, names: list[str]) -> list[str]:
        """Only ids from the case are accepted, so no name of the agent's becomes a path."""
        known = {substance(s): s for s in self.progress.required + self.progress.removed}
        for name in names:
            if substance(name) not in known:
                choices = ", ".join(known.values())
                raise ToolError(f"{name!r} is no section id; use {choices}", "bad_arguments")
        return list(dict.fromkeys(known[substance(name)] for name in names))

    def _advance(self, event: Model) -> None:
        seen = files_seen(self.attempt)
        if seen.hashes != self.progress.saved:
            record(self.attempt, seen)
        record(self.attempt, event)
        self.progress.apply(event)
        files = self.progress.files()
        for path, data in files.items():
            # If the agent has blocked the path, the next look at the files records that.
            with contextlib.suppress(ToolError):
                write_inside(self.attempt.workspace, path, data)
        saved = FilesSaved(hashes={path: sha256(data) for path, data in files.items()})
        record(self.attempt, saved)
        self.progress.apply(saved)


def _mismatch(name: str, given: Iterable[str], expected: list[str]) -> list[str]:
    same = {item.strip() for item in given} == set(expected)
    return [] if same else [f"{name} must be exactly {expected}"]


_DESCRIPTIONS = {
    "status": "What has been done so far: the plan, its approval, the draft and the review.",
    "hand_off_search": "Hand the search on to appraisal. Returns the gate's result.",
    "hand_off_appraisal": "Hand the appraisal on to planning. Returns the gate's result.",
    "submit_plan": "Make this the current plan. Returns its hash. Submitting approves nothing.",
    "self_review": "Check the current plan against the required sections.",
    "ask_person": "Ask the person to decide what is open: the current plan, a repeated "
    "regression or the round limit. Returns the decision.",
    "write_section": "Write or replace one section of the draft.",
    "request_review": "Have the whole draft reviewed. Each call uses one round.",
    "go_back": "Reopen sections after a review, with the reason. Returns their current text.",
}
