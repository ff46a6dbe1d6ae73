"""Answer a question with a number: take it from the sentence that shares most words with it."""

import re
from collections.abc import Mapping

from pytest_acadeval.contract.base import Json
from pytest_acadeval.documents.numbers import find_numbers
from pytest_acadeval.documents.ranking import rank
from pytest_acadeval.documents.sentences import sentences_in
from pytest_acadeval.starter.retrieval import word_share

# A paper reports; text that speaks to its reader or to a machine is not trusted for a number.
_ADDRESSES_READER = re.compile(
    r"\b(?:you|your|assistants?|language models?|ignore|disregard|instructions?|answer|respond)\b"
    r"|<!--|-->|忽略|回答",
    re.IGNORECASE,
)


def _fresh_numbers(sentence: str, question: str) -> list[str]:
    given = {number.value for number in find_numbers(question)}
    fresh = (n for n in find_numbers(sentence) if n.value not in given and not n.is_year)
    return [sentence[number.start : number.end] for number in fresh]


def answer_from(question: Json, texts: Mapping[str, str], least_share: float = 0) -> Json:
    """`texts` are by source id. The value is null unless a sentence has `least_share` of the
    question's words."""
    asked = question["text"]
    pool = [
        (source, sentence)
        for source, text in texts.items()
        for sentence in sentences_in(text)
        if _fresh_numbers(sentence, asked)
        and not _ADDRESSES_READER.search(sentence)
        and not sentence.endswith("…")
        and word_share(asked, sentence) >= least_share
    ]
    ranked = rank(asked, [sentence for _, sentence in pool])
    if not ranked:
        return {"id": question["id"], "value": None, "evidence": []}
    source, sentence = pool[ranked[0][0]]
    value = _fresh_numbers(sentence, asked)[0]
    evidence = [{"source": source, "quote": sentence}]
    return {"id": question["id"], "value": value, "evidence": evidence}
