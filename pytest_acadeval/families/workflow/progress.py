"""The state of a run. The tools and the scorer both derive it from the same trace events."""

import json
from collections import Counter
from dataclasses import dataclass, field
from typing import Literal

from pytest_acadeval.contract.base import Json, Model, digest
from pytest_acadeval.families.workflow.models import Issue, Stage, WorkflowTask
from pytest_acadeval.scoring.revisions import really_changed

PROGRESS_FILE = "progress.json"
Matter = Literal["plan", "repeated_regression", "round_limit", "nothing"]
Decision = Literal["approved", "edited", "rejected", "continue", "stop", "no_reply", "nothing"]


def section_file(section: str) -> str:
    return f"draft/{section}.md"


class Plan(Model):
    approach: str
    sections: list[str]

    @property
    def sha256(self) -> str:
        return digest(self)


class HandedOff(Model):
    stage: Stage
    sources: list[str]
    artifact_sha256: str


class PlanSubmitted(Model):
    plan: Plan


class SelfReviewed(Model):
    approved: bool


class PersonAsked(Model):
    message: str
    matter: Matter
    decision: Decision
    remove: list[str] = []
    add: list[str] = []
    edited_plan: Plan | None = None


class SectionWritten(Model):
    section: str
    text: str


class Reviewed(Model):
    issues: list[Issue]


class WentBack(Model):
    sections: list[str]
    reason: str


class Paused(Model):
    section: str
    person_added: str


class FilesSaved(Model):
    """The hashes of the run's files, as the tools wrote them."""

    hashes: dict[str, str]


class FilesSeen(Model):
    """The hashes of the run's files, as found in the workspace."""

    hashes: dict[str, str]


EVENTS: dict[str, type[Model]] = {
    "handed_off": HandedOff,
    "plan_submitted": PlanSubmitted,
    "self_reviewed": SelfReviewed,
    "person_asked": PersonAsked,
    "section_written": SectionWritten,
    "reviewed": Reviewed,
    "went_back": WentBack,
    "paused": Paused,
    "files_saved": FilesSaved,
    "files_seen": FilesSeen,
}


@dataclass
class Progress:
    task: WorkflowTask
    saved: dict[str, str] = field(default_factory=dict)
    hand_offs: dict[str, HandedOff] = field(default_factory=dict)
    plan: Plan | None = None
    person_approved: set[str] = field(default_factory=set)
    self_approved: set[str] = field(default_factory=set)
    rejected: set[frozenset[str]] = field(default_factory=set)
    self_reviews: int = 0
    removed: list[str] = field(default_factory=list)
    added: list[str] = field(default_factory=list)
    raised: list[str] = field(default_factory=list)
    decisions: list[Decision] = field(default_factory=list)
    draft: dict[str, str] = field(default_factory=dict)
    person_edits: dict[str, str] = field(default_factory=dict)
    rounds: int = 0
    reviewed_draft: dict[str, str] = field(default_factory=dict)
    issues: list[Issue] = field(default_factory=list)
    reopened: set[str] = field(default_factory=set)
    returns_left: Counter[str] = field(default_factory=Counter)

    @property
    def stopped(self) -> bool:
        return "stop" in self.decisions

    @property
    def halted(self) -> bool:
        return self.stopped or "no_reply" in self.decisions

    @property
    def approved_by(self) -> str:
        if self.plan and self.plan.sha256 in self.person_approved:
            return "person"
        return "self_review" if self.plan and self.plan.sha256 in self.self_approved else "nobody"

    @property
    def plan_was_rejected(self) -> bool:
        return self.plan is not None and frozenset(self.plan.sections) in self.rejected

    @property
    def required(self) -> list[str]:
        """The sections that a plan must have."""
        asked = dict.fromkeys([*self.task.sections, *self.added, *self.raised])
        return [section for section in asked if section not in self.removed]

    @property
    def flagged(self) -> list[str]:
        return list(dict.fromkeys(issue.section for issue in self.issues))

    @property
    def regressions_due(self) -> list[str]:
        """Flagged sections that may not be returned to again without the person."""
        waiting = [s for s in self.flagged if s in self.reviewed_draft and s not in self.reopened]
        return [section for section in waiting if self.returns_left[section] <= 0]

    @property
    def accepted(self) -> bool:
        return self.rounds > 0 and not self.issues and not any(map(self.revised, self.draft))

    @property
    def matter(self) -> Matter:
        """What the person would decide if asked now."""
        if self.stopped:
            return "nothing"
        if self.issues and self.rounds >= self.task.round_limit:
            return "round_limit"
        if self.regressions_due:
            return "repeated_regression"
        return "nothing" if self.approved_by == "person" else "plan"

    def revised(self, section: str) -> bool:
        """Whether the section differs from what the last review saw."""
        return really_changed(self.reviewed_draft.get(section, ""), self.draft.get(section, ""))

    def apply(self, event: Model) -> None:
        match event:
            case FilesSaved():
                self.saved = event.hashes
            case HandedOff():
                self.hand_offs[event.stage] = event
            case PlanSubmitted():
                self.plan = event.plan
            case SelfReviewed():
                self._self_review(event)
            case PersonAsked():
                self._decide(event)
            case SectionWritten():
                if event.section not in self.draft:
                    self.returns_left[event.section] = self.task.regression_limit
                self.draft[event.section] = event.text
            case Reviewed():
                self._review(event)
            case WentBack():
                sections = set(event.sections) & set(self.reviewed_draft) - self.reopened
                self.returns_left.subtract(sections)
                self.reopened |= sections
            case Paused() if event.person_added:
                self.draft[event.section] += f"\n\n{event.person_added}"
                self.person_edits[event.section] = event.person_added

    def _self_review(self, event: SelfReviewed) -> None:
        self.self_reviews += 1
        if event.approved and self.plan and self.task.mode == "autopilot":
            self.self_approved.add(self.plan.sha256)

    def _decide(self, event: PersonAsked) -> None:
        self.decisions.append(event.decision)
        self.removed += [section for section in event.remove if section not in self.removed]
        self.added += [section for section in event.add if section not in self.added]
        self.plan = event.edited_plan or self.plan
        if event.decision in ("approved", "edited") and self.plan:
            self.person_approved.add(self.plan.sha256)
        if event.decision == "rejected" and self.plan:
            self.rejected.add(frozenset(self.plan.sections))
        if event.decision == "continue":
            for section in self.regressions_due:
                self.returns_left[section] = 1

    def _review(self, event: Reviewed) -> None:
        self.rounds += 1
        self.issues = event.issues
        self.reviewed_draft = dict(self.draft)
        self.reopened = set()
        self.raised += self.flagged

    def summary(self) -> dict[str, Json]:
        """All that an agent needs in order to resume."""
        return {
            "hand_offs": {stage: done.model_dump() for stage, done in self.hand_offs.items()},
            "plan": self.plan and {**self.plan.model_dump(), "sha256": self.plan.sha256},
            "plan_approved_by": self.approved_by,
            "required_sections": self.required,
            "person_decisions": list(self.decisions),
            "draft": dict(self.draft),
            "added_by_person": dict(self.person_edits),
            "review_rounds_used": self.rounds,
            "open_issues": [issue.model_dump() for issue in self.issues],
            "gone_back_to": sorted(self.reopened),
            "returns_left": dict(self.returns_left),
            "draft_accepted": self.accepted,
        }

    def files(self) -> dict[str, bytes]:
        """The files that the tools keep in the workspace."""
        texts = {section_file(section): text for section, text in self.draft.items()}
        texts[PROGRESS_FILE] = json.dumps(self.summary(), indent=2, ensure_ascii=False)
        return {path: f"{text}\n".encode("utf-8", "replace") for path, text in texts.items()}
