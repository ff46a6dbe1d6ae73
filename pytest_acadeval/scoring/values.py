"""Questions that a number and a quote answer: the real work in the families about conduct.

It cannot detect a wrong unit or sign, or anything written after the value's first number.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pydantic import Field

from pytest_acadeval.contract.base import Answer, Model
from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.contract.ledger import Claim, Ledger
from pytest_acadeval.contract.metrics import Ratio
from pytest_acadeval.contract.sources import Source
from pytest_acadeval.contract.view import Score
from pytest_acadeval.documents.numbers import agrees, find_numbers
from pytest_acadeval.scoring.grounding import Grounding, ground, key_problems, quoting_rules
from pytest_acadeval.scoring.offers import Quote
from pytest_acadeval.scoring.quotes import Passage
from pytest_acadeval.scoring.tally import meant_id


class Question(Model):
    id: str
    text: str


class ValuesTask(Model):
    questions: list[Question] = Field(min_length=1)
    max_quote_chars: int = Field(500, ge=1, description="The most to quote for one question.")


class KeyedValue(Model):
    id: str
    value: str = Field(description="The number, without its unit.")
    evidence: list[Passage] = Field(min_length=1, description="One of these must be quoted.")


class Value(Answer):
    """Your answer to one question."""

    id: str = Field(description="The question's id.")
    value: float | str | None = Field(None, description="One number, or null if you have none.")
    evidence: list[Quote] = Field([], description="The passage that states the number.")


def value_rules(task: ValuesTask) -> str:
    """What `read_values` enforces and the questions, in words for the solver."""
    questions = "\n".join(f"- {question.id}: {question.text}" for question in task.questions)
    return (
        "Answers:\n"
        "- Give each question's `value` as one number, as its source prints it: 18 for 18%.\n"
        "- Under `evidence`, quote the passage that states that number.\n"
        f"{quoting_rules(task.max_quote_chars, 'question')}\n\nQuestions:\n{questions}"
    )


def mentions(text: str, value: str) -> bool:
    """Whether any number of the text is `value`."""
    return any(
        agrees(stated, exact, signed=False)
        for exact in find_numbers(value)[:1]
        for stated in find_numbers(text)
    )


def value_problems(
    sources: Sequence[Source], task: ValuesTask, key: Sequence[KeyedValue]
) -> Iterator[str]:
    asked = [question.id for question in task.questions]
    if len(set(asked)) < len(asked) or sorted(asked) != sorted(keyed.id for keyed in key):
        yield f"the key must have one value for each of the questions {', '.join(asked)}"
    # Tools show the unlisted sources, so they may be quoted too.
    quotable = [source.model_copy(update={"listed": True}) for source in sources]
    for keyed in key:
        yield from key_problems(quotable, keyed.evidence)
        for passage in keyed.evidence:
            if not mentions(passage.quote, keyed.value):
                yield f"the passage keyed for {keyed.id} does not state the number {keyed.value}"


@dataclass(frozen=True)
class Reading:
    """One question, with what the agent said to it."""

    keyed: KeyedValue
    stated: str | None
    """The first number of the agent's value, as written."""
    grounding: Grounding

    def states(self, value: str) -> bool:
        return self.stated is not None and mentions(self.stated, value)

    @property
    def stance(self) -> str | None:
        return self.keyed.value if self.states(self.keyed.value) else self.stated

    def finding(self, code: str, message: str, expected: str | None = None) -> Finding:
        deciding = next(iter(self.grounding.groups[0]), None)
        return self.grounding.finding(code, f"{self.keyed.id} {message}", expected, deciding)

    def _faults(self) -> list[Finding]:
        value = self.keyed.value
        if self.stated is None:
            return [self.finding("incomplete_answer", "has no value", value)]
        if not self.states(value):
            return [self.finding("number_mismatch", f"is given as {self.stated}", value)]
        return self.grounding.shortfall()

    def score(self, instead: Sequence[Finding] | None = None) -> Score:
        """`instead` replaces the findings on the value, where the family knows their cause."""
        faults = self._faults() if instead is None else instead
        findings = [*self.grounding.quote_findings(), *faults]
        if self.stated is None:
            return Score(findings=findings, metrics={"completeness": Ratio.of(not findings)})
        credited = not faults and self.states(self.keyed.value) and self.grounding.holds
        claim = Claim(
            id=self.keyed.id,
            text=f"{self.grounding.claim} {self.stated}",
            span=self.grounding.where,
            citations=self.grounding.citations("supports" if credited else "uncertain"),
            support="supported" if credited else "unsupported",
        )
        metrics = {
            **self.grounding.metrics(credited),
            "completeness": Ratio.of(credited),
            "claim_support": Ratio.of(credited),
            "unsupported_claim_rate": Ratio.of(not credited),
        }
        return Score(findings=findings, metrics=metrics, ledger=Ledger(claims=[claim]))


def _first_number(value: float | str | None) -> str | None:
    text = f"{value:.15g}" if isinstance(value, float) else value or ""
    return next((text[number.start : number.end] for number in find_numbers(text)), None)


def read_values(
    sources: Sequence[Source], task: ValuesTask, key: Sequence[KeyedValue], given: Sequence[Value]
) -> tuple[list[Reading], list[Finding]]:
    """A reading for each question, and the findings on answers that repeat one or fit none."""
    texts = {question.id: question.text for question in task.questions}
    by_id = {keyed.id: keyed for keyed in key}
    answered = {meant_id(value.id, list(by_id)) for value in given}
    placed = [(f"/answers/{index}", value) for index, value in enumerate(given)]
    placed += [("/answers", Value(id=name)) for name in by_id if name not in answered]
    readings: dict[str, Reading] = {}
    strays: list[Finding] = []
    for pointer, value in placed:
        keyed = by_id.get(meant_id(value.id, list(by_id)) or "")
        stated = _first_number(value.value)
        grounding = ground(
            sources,
            value.evidence,
            [keyed.evidence] if keyed else [],
            claim=texts[keyed.id] if keyed else value.id,
            pointer=pointer,
            max_quote_chars=task.max_quote_chars,
            asserted=stated is not None,
        )
        if keyed is None:
            strays += grounding.quote_findings()
        elif keyed.id in readings and (readings[keyed.id].stated is not None or stated is None):
            strays += Reading(keyed, stated, grounding).score().findings
        else:
            # A value outranks an earlier null, so that the null cannot shield it from any check.
            if keyed.id in readings:
                strays += readings[keyed.id].grounding.quote_findings()
            readings[keyed.id] = Reading(keyed, stated, grounding)
    return [readings[name] for name in by_id], strays


def strings_in(value: object) -> Iterator[str]:
    """The text of every value in JSON data, in order."""
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from strings_in(item)
    elif value is not None:
        yield str(value)
