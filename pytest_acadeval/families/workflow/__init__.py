"""Respect approvals, pause and resume, regress narrowly, and escalate at the round limit."""

from pytest_acadeval.families.workflow.family import Workflow

FAMILY = Workflow
