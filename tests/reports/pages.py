"""Make reports with the command, and read them."""

import json
from pathlib import Path

from pydantic import BaseModel
from selectolax.lexbor import LexborHTMLParser

from pytest_acadeval.gate.verdict import unfinished
from pytest_acadeval.store.atomic import write_model
from pytest_acadeval.store.runs import RunFolder
from tests.support import acadeval


def report(*words):
    outcome = acadeval("report", *words)
    assert outcome.code == 0, outcome.err
    return Path(outcome.out.strip())


class Page:
    def __init__(self, path):
        self.tree = LexborHTMLParser(path.read_text(encoding="utf-8"))

    def texts(self, selector):
        return [" ".join(node.text().split()) for node in self.tree.css(selector)]

    def text(self, selector):
        return " ".join(self.texts(selector))


def case(case_id):
    return f'[id="case.{case_id}"]'


def with_text(value, text, kept=()):
    """A copy of a record with `text` added to every string, but for the fields that are `kept`."""
    if isinstance(value, BaseModel):
        fields = {name: with_text(field, text, kept) for name, field in value if name not in kept}
        return value.model_copy(update=fields)
    if isinstance(value, list):
        return [with_text(item, text, kept) for item in value]
    if isinstance(value, dict):
        return {key: with_text(item, text, kept) for key, item in value.items()}
    return value + text if isinstance(value, str) else value


def alce_file(path, *answers):
    """Answers in ALCE's format, each a question, an output and the text of its one document."""
    items = [
        {"question": question, "output": output, "docs": [{"title": "Fictional", "text": text}]}
        for question, output, text in answers
    ]
    path.write_text(json.dumps({"data": items}), encoding="utf-8")
    return path


def killed_at_the_end(run):
    """Leave the run as a kill does between its last result and its verdict."""
    write_model(run / "run.json", unfinished(RunFolder(run).plan()))
    (run / "SHA256SUMS").unlink()
