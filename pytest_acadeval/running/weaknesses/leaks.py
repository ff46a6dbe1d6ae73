"""Find a key that shows in what the solver sees. A hint in other words is not detected."""

import re
from collections.abc import Iterator

from pytest_acadeval.contract.base import Json
from pytest_acadeval.contract.cases import CANARY_PREFIX, Case
from pytest_acadeval.contract.family import AnyFamily
from pytest_acadeval.contract.sources import SourceInfo
from pytest_acadeval.documents.locating import find
from pytest_acadeval.documents.numbers import find_numbers
from pytest_acadeval.documents.words import content_words
from pytest_acadeval.running.weaknesses.parts import decisions, mappings, texts

_TELLING_ID = re.compile(
    r"(^|[-_\d])(twin|gold|distractor|decoy|(ir)?relevant|(in)?correct|wrong|fake|trap|answer|"
    r"(un)?support(ed|s|ing)|contradict[a-z]*|refut[a-z]*|negated|true|false|off-?topic)($|[-_\d])",
    re.IGNORECASE,
)
_TELLING_TITLE = re.compile(r"(^|[(\[])\s*(distractor|decoy|gold|(ir)?relevant)\s*([)\]:]|$)", re.I)
_CUE = r"\b(?:answer|verdict|label|key|status|expected|gold|hint|truth)"
_SYNONYMS = {"supported": "supports|true", "contradicted": "contradicts|refuted|false"}
_SHORTEST_PASSAGE = 4


def is_telling(name: str) -> bool:
    """Whether an id says what part its source or claim plays in the key."""
    return bool(_TELLING_ID.search(re.sub(r"(?<=[a-z])(?=[A-Z])", "-", name)))


def _stated_decisions(case: Case, family: AnyFamily, shown: list[str]) -> Iterator[str]:
    for decision in dict.fromkeys(decisions(case, family)):
        spelt = [re.escape(decision).replace("_", "[ _-]"), _SYNONYMS.get(decision)]
        word = f"(?:{'|'.join(filter(None, spelt))})"
        # It must end its clause: "the answer is supported by data" states no verdict.
        ending = r"(?=[ *_\"']*(?:[.,;:!)\]\n]|$))"
        labelled = rf"{_CUE}[ *_]*[:=][ *_\"']*{word}{ending}"
        hinted = rf"{labelled}|{_CUE} (?:is|should be) {word}{ending}|[(\[]{word}[)\]]|^{word}:"
        if any(re.search(hinted, text, re.IGNORECASE) for text in shown):
            yield f"the task states its own verdict ({decision})"
        for source in case.sources:
            if re.search(labelled, source.text, re.IGNORECASE):
                yield f"{source.id} states the case's verdict ({decision})"


def _answering_questions(case: Case) -> Iterator[str]:
    """A claim may repeat its source, but a question must not hold its own answer."""
    questions = {q.get("id"): str(q.get("text")) for q in mappings(case.task.get("questions"))}
    for keyed in mappings(case.key):
        asked = questions.get(str(keyed.get("id"))) or case.task.get("question")
        if not isinstance(asked, str) or "id" not in keyed:
            continue
        figures: list[Json] = [keyed.get("figure"), keyed.get("value"), keyed.get("figures")]
        given = {(number.value, number.unit) for number in find_numbers(asked)}
        for figure in texts(figures):
            # A bare small number may count anything.
            first = [n for n in find_numbers(figure)[:1] if n.unit or len(str(n.value)) > 2]
            if any(n.value == v and n.unit in (None, unit) for n in first for v, unit in given):
                yield f"the question holds its own answer, {figure}"
        for quote in texts([passage.get("quote") for passage in mappings(keyed)]):
            if len(content_words(quote)) >= _SHORTEST_PASSAGE and find(asked, quote):
                yield f"the question holds the keyed passage {quote!r}"


def _telling_names(case: Case) -> Iterator[str]:
    ids = [source.id for source in case.sources] + texts([m.get("id") for m in mappings(case.task)])
    for name in filter(is_telling, dict.fromkeys(ids)):
        yield f"the id {name} gives the key away; choose a neutral one"
    for source in case.sources:
        if _TELLING_TITLE.search(source.title or ""):
            yield f"the title of {source.id} gives the key away; choose a neutral one"
    words = {word for text in texts(case.task) for word in re.findall(r"[\w-]+", text)}
    hidden = {source.id for source in case.sources if not source.listed}
    for name in sorted(words & hidden & set(texts(case.key))):
        if not name.isalpha():
            yield f"the task names {name}, a keyed source that the agent is meant to find"


def leaks(case: Case, family: AnyFamily) -> Iterator[str]:
    facts = [source.model_dump(include=set(SourceInfo.model_fields)) for source in case.sources]
    shown = texts([case.task, facts])
    reachable = [*shown, *texts(case.setup), *(source.text for source in case.sources)]
    if any(CANARY_PREFIX in text for text in reachable):
        yield "a key's canary is in the task"
    yield from _stated_decisions(case, family, shown)
    yield from _answering_questions(case)
    yield from _telling_names(case)
