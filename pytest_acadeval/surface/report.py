"""What a surface check found."""

from typing import Literal

from pytest_acadeval.contract.base import Model
from pytest_acadeval.contract.findings import Finding


class Stage(Model):
    name: str
    status: Literal["pass", "fail", "not_evaluated"]
    detail: str = ""


class SurfaceReport(Model):
    surface: str
    verdict: Literal["pass", "fail"]
    tools: list[str]
    stages: list[Stage]
    findings: list[Finding]
    notes: list[str]

    def text(self) -> str:
        lines = [f"surface {self.surface}: {self.verdict}"]
        lines += [f"  {s.name:<15} {s.status:<14} {s.detail}".rstrip() for s in self.stages]
        lines += [f"{finding.code}: {finding.message}" for finding in self.findings]
        lines += [f"note: {note}" for note in self.notes]
        # A server's text must not steer the user's terminal.
        return "".join(
            character if character.isprintable() or character == "\n" else repr(character)[1:-1]
            for character in "\n".join(lines)
        )
