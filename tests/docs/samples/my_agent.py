"""Stands in for the reader's agent."""

from pytest_acadeval import starter


def solve(task):
    return starter.solve(task)
