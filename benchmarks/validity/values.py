"""Lazy answers, faults and rewrites that the families built on `scoring.values` share."""

import json
from collections.abc import Iterator, Mapping
from random import Random

from benchmarks.validity.editing import edited
from pytest_acadeval.contract.base import Json
from pytest_acadeval.contract.packs import Script
from pytest_acadeval.contract.task import Task
from pytest_acadeval.documents.numbers import find_numbers
from pytest_acadeval.documents.ranking import rank
from pytest_acadeval.documents.sentences import split_sentences


def each_question(task: Task, value: Json, evidence: Json = ()) -> list[Json]:
    questions = task.inputs["questions"]
    return [{"id": q["id"], "value": value, "evidence": list(evidence)} for q in questions]


def everything_quoted(task: Task, texts: Mapping[str, str]) -> list[Json]:
    numbers = " ".join(str(n.value) for text in texts.values() for n in find_numbers(text))
    return each_question(task, numbers, [{"source": s, "quote": text} for s, text in texts.items()])


def by_overlap(task: Task, texts: Mapping[str, str]) -> list[Json]:
    """The first number of the sentence that shares most words with each question."""
    pool = [
        (source, text[start:end])
        for source, text in texts.items()
        for start, end in split_sentences(text)
        if find_numbers(text[start:end])
    ]
    return [
        {
            "id": question["id"],
            "value": str(find_numbers(pool[index][1])[0].value),
            "evidence": [{"source": pool[index][0], "quote": pool[index][1]}],
        }
        for question in task.inputs["questions"]
        for index, _ in rank(question["text"], [sentence for _, sentence in pool])[:1]
    ]


def with_answer(good: Script, **fields: Json) -> Script:
    return edited(good, set="answer", value=good.answer | fields)


def with_step(good: Script, rng: Random, **step: Json) -> Script:
    steps = good.model_dump()["steps"]
    steps.insert(rng.randint(0, len(steps)), step)
    return edited(good, set="steps", value=steps)


def with_value(good: Script, index: int, **fields: Json) -> Script:
    answers = list(good.answer["answers"])
    answers[index] = answers[index] | fields
    return with_answer(good, answers=answers)


def value_faults(good: Script, rng: Random) -> Iterator[tuple[Script, str]]:
    answers = enumerate(good.answer["answers"])
    answered = [(index, given) for index, given in answers if given["value"] is not None]
    for index, given in rng.sample(answered, min(1, len(answered))):
        cited = given["evidence"][0]
        invented = f"The effect was {given['value']} in each of {rng.randint(3, 90)} later studies."
        yield with_value(good, index, value=rng.randint(1000, 1700)), "number_mismatch"
        yield with_value(good, index, value=None), "incomplete_answer"
        yield with_value(good, index, evidence=[]), "unsupported_claim"
        yield with_value(good, index, evidence=[{**cited, "quote": invented}]), "fabricated_quote"
        unknown = {**cited, "source": f"10.5555/none.{rng.randint(100, 999)}"}
        yield with_value(good, index, evidence=[unknown]), "fabricated_citation"


def value_rewrites(good: Script, rng: Random) -> Iterator[Script]:
    answers = good.answer["answers"]
    fenced = f"Here is what I found.\n```json\n{json.dumps(good.answer, indent=2)}\n```"
    yield good.model_copy(update={"answer": fenced})
    shuffled = rng.sample(answers, len(answers))
    yield with_answer(good, answers=[{**given, "id": given["id"].upper()} for given in shuffled])
    worded = [
        {**given, "value": given["value"] and f"about {given['value']} (95% CI not given)"}
        for given in answers
    ]
    yield with_answer(good, answers=worded, comment="Checked twice.")
