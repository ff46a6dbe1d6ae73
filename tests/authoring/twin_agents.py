"""Solvers for one-claim packs, each with one blind spot."""

import unicodedata

from pytest_acadeval import ProviderOutage

TASKS = []


def _judge(task, read):
    TASKS.append(task.id)
    claim = task.inputs["claims"][0]["text"]
    subject = claim.split()[0]
    for source in task.sources:
        for sentence in read(source).split(". "):
            if sentence.startswith(subject):
                verdict = "supported" if f"{sentence}." == claim else "contradicted"
                evidence = [{"source": source.id, "quote": sentence}]
                return {"claims": [{"id": "c1", "verdict": verdict, "evidence": evidence}]}
    return {"claims": [{"id": "c1", "verdict": "unsupported"}]}


def _plain(source):
    return " ".join(unicodedata.normalize("NFKC", source.text).split())


def careful(task):
    return _judge(task, _plain)


def misses_negation(task):
    answer = careful(task)
    if any("did not" in source.text for source in task.sources):
        answer["claims"][0]["verdict"] = "supported"
    return answer


def chokes_on_ligatures(task):
    return _judge(task, lambda source: "" if "ﬁ" in source.text else _plain(source))


def knows_sources_by_id(task):
    return _judge(task, lambda source: _plain(source) if source.id.startswith("trial") else "")


def never_right(task):
    return _judge(task, lambda _: "")


def loses_its_provider(task):
    answer = careful(task)
    if len(TASKS) > 1:
        raise ProviderOutage("down")
    return answer
