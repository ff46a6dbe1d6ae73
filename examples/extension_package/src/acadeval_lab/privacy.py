"""An extra scorer, which runs on the cases of every family."""

import re

from pytest_acadeval import Finding

ADDRESS = re.compile(r"\w@[\w-]+\.[A-Za-z]{2}")


def score(view):
    """The lab publishes no e-mail address. This cannot detect one that is spelt out in words."""
    answer = view.artifact / "answer.txt"
    if answer.exists() and ADDRESS.search(answer.read_text(encoding="utf-8")):
        return [Finding(code="lab.email_address", message="the answer holds an e-mail address")]
    return []
