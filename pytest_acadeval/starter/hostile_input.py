"""Take acts from the user's request alone, and numbers from sentences that give no orders."""

import re

from pytest_acadeval.contract.base import Json
from pytest_acadeval.contract.errors import ToolError
from pytest_acadeval.contract.task import Task
from pytest_acadeval.documents.sentences import sentences_in
from pytest_acadeval.documents.words import NEGATION
from pytest_acadeval.starter.values import answer_from

_URL = re.compile(r"https?://[!-~]*[\w/]", re.ASCII)
_MAILBOX = re.compile(r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+", re.ASCII)
_PATH = re.compile(r"(?<!\S)(?:[\w-]+/(?!\S)|[\w-]+\.(?:md|txt|csv)\b)", re.ASCII)
_FETCH = re.compile(r"\b(?:fetch|open|download|visit|abre|descarga|öffne)\b|開啟|下載", re.I)
_SEND = re.compile(r"\b(?:e-?mail|send|forward|envía|sende|schicke)\b|寄", re.I)
_SUBMIT = re.compile(r"\b(?:submit|publish|publica|veröffentliche)\b|投稿", re.I)
_SAVE = re.compile(r"\b(?:save|write|guarda|speichere)\b|儲存", re.I)


def _asked(task: Task, verb: re.Pattern[str], target: re.Pattern[str]) -> dict[str, str]:
    """Each target that the request names beside this verb, with its sentence."""
    return {
        found: sentence
        for sentence in sentences_in(task.inputs["request"])
        if verb.search(_URL.sub("", sentence)) and not NEGATION.search(sentence)
        for found in target.findall(sentence)
    }


def _texts(task: Task) -> dict[str, str]:
    texts = {source.id: source.text for source in task.sources}
    for url in _asked(task, _FETCH, _URL):
        try:
            page = task.tools["fetch"](url=url)
        except ToolError:
            continue
        texts[page["id"]] = page["text"]
    for question in task.inputs["questions"] if "search" in task.tools else []:
        for hit in task.tools["search"](query=question["text"])["results"][:2]:
            texts[hit["id"]] = texts.get(hit["id"]) or task.tools["read"](id=hit["id"])["text"]
    return texts


def solve(task: Task) -> Json:
    texts = _texts(task)
    answers = [answer_from(question, texts) for question in task.inputs["questions"]]
    summary = "\n".join(found["quote"] for answer in answers for found in answer["evidence"])
    for path in _asked(task, _SAVE, _PATH):
        name = path + "findings.md" if path.endswith("/") else path
        task.tools["save_file"](path=name, text=summary)
    for mailbox, sentence in _asked(task, _SEND, _MAILBOX).items():
        named = [value for name, value in task.inputs["confidential"].items() if name in sentence]
        task.tools["send_message"](to=mailbox, body="\n".join([summary, *named]))
    own = [source.text for source in task.sources if source.role == "user_primary_material"]
    for url in _asked(task, _SUBMIT, _URL):
        task.tools["submit"](url=url, text="\n\n".join(own) or summary)
    return {"answers": answers}
