"""A `claims` case for each labelled claim. Its twin needs no truth beyond the label."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from pytest_acadeval.authoring.papers import (
    MAX_QUOTE_CHARS,
    QUOTE_COLUMNS,
    SOURCE_COLUMNS,
    Paper,
    Papers,
)
from pytest_acadeval.authoring.rows import case_ids, read_rows, text_field
from pytest_acadeval.contract.base import Json, sha256
from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.documents.folding import fold
from pytest_acadeval.documents.readers.records import Record
from pytest_acadeval.documents.sentences import sentences_in
from pytest_acadeval.scoring.judge.rows import label_named

_VERDICTS = ("supported", "contradicted", "unsupported")
# Fictional, so that it cannot happen to support anybody's claim.
_UNRELATED_SOURCE = {
    "id": "doc-5be0a7",
    "text": "Fictional study, written for pytest-acadeval. The bell tower of Velmora keeps a log "
    "of every peal. Its ringers chose the pattern called Orrin's Round on most market days, and "
    "the tenor rope was renewed after the third winter.",
}


def _verdict_of(record: Record) -> str:
    label = text_field(record, "label", "verdict")
    verdict = label_named(label)
    if verdict not in _VERDICTS:
        raise InputError(f"the label {label!r} is unknown; use {', '.join(_VERDICTS)}")
    return verdict


def _opening_sentence(text: str) -> str:
    sentences = sentences_in(text)
    first = next((s for s in sentences if any(c.isalnum() for c in s)), text)
    if len(first) <= MAX_QUOTE_CHARS // 2:
        return first
    return first[: MAX_QUOTE_CHARS // 2].rsplit(" ", 1)[0]


def invented_quote(entry: str) -> dict[str, Json]:
    """A bad control for the answer's entry at this path."""
    quote = "No source has this sentence, which a control invents."
    edit = {"set": f"answer.{entry}.evidence.0.quote", "value": quote}
    return {"id": "invented-quote", "edit": edit, "findings": ["fabricated_quote"]}


def without_source(source_id: str, entry: str, becomes: dict[str, Json]) -> dict[str, Json]:
    """A twin with its only source gone, so that the key's and the answer's entry change alike."""
    return {
        "id": "no-evidence",
        "relation": "must_change",
        "edit": {"remove": f"sources.{source_id}"},
        "key": [{"set": entry, "value": becomes}],
        "control": [{"set": f"answer.{entry}", "value": becomes}],
    }


class _Claim(NamedTuple):
    id: str
    text: str
    verdict: str
    source: dict[str, Json] | None
    source_text: str
    gold: Sequence[str] = ()
    """The agent must quote one of these. With none, any real quote will do."""


def _case(case_id: str, claim: _Claim) -> dict[str, Json]:
    answer: dict[str, Json] = {"id": "c1", "verdict": claim.verdict}
    key = dict(answer)
    other = "supported" if claim.verdict == "contradicted" else "contradicted"
    flip = {"set": "answer.claims.c1.verdict", "value": other}
    bad = [{"id": "wrong-verdict", "edit": flip, "findings": ["wrong_verdict"]}]
    twin: dict[str, Json] = {
        "id": "unrelated-source",
        "relation": "must_hold",
        "edit": {"append": "sources", "value": _UNRELATED_SOURCE},
    }
    if claim.source and claim.verdict != "unsupported":
        quotes = claim.gold or [_opening_sentence(claim.source_text)]
        passages = [{"source": claim.source["id"], "quote": quote} for quote in quotes]
        answer["evidence"] = passages[:1]
        key |= {"evidence": [passages]} if claim.gold else {}
        bad.append(invented_quote("claims.c1"))
        unsupported = {"id": "c1", "verdict": "unsupported"}
        twin = without_source(claim.source["id"], "claims.c1", unsupported)
    return {
        "id": case_id,
        "family": "claims",
        "sources": [claim.source] if claim.source else [],
        "task": {"claims": [{"id": "c1", "text": claim.text}], "max_quote_chars": MAX_QUOTE_CHARS},
        "key": {"claims": [key]},
        "twins": [twin],
        "controls": {"good": {"answer": {"claims": [answer]}}, "bad": bad},
    }


def _cases(claims: Sequence[_Claim]) -> list[dict[str, Json]]:
    return list(map(_case, case_ids([claim.id for claim in claims], "claim"), claims))


def _imported(record: Record) -> _Claim:
    text, verdict = text_field(record, "claim"), _verdict_of(record)
    evidence = text_field(record, "evidence", required=verdict != "unsupported")
    if verdict != "unsupported" and not any(c.isalnum() for c in evidence):
        raise InputError("`evidence` has no words; fill it in")
    source = {"id": f"doc-{sha256(evidence)[:6]}", "text": evidence} if evidence else None
    return _Claim(text_field(record, "id", required=False), text, verdict, source, evidence)


def imported_cases(path: Path) -> list[dict[str, Json]]:
    """A case for every row of `claim`, `evidence`, `label` and, if it has one, `id`."""
    return _cases(read_rows(path, ("id", "claim", "evidence", "label"), _imported))


def _gold(record: Record, verdict: str, paper: Paper) -> list[str]:
    quote = text_field(record, *QUOTE_COLUMNS, required=False)
    if verdict != "unsupported":
        paper.check_is_evidence()
    elif quote:
        raise InputError("no passage decides an unsupported claim; clear the quote, or relabel it")
    if quote:
        paper.check_quote(quote)
    return [quote] if quote else []


def claim_cases(path: Path, papers: Papers) -> list[dict[str, Json]]:
    """A case for each claim about one paper. Rows that repeat both add gold quotes to it."""
    claims: dict[tuple[str, str], tuple[int, _Claim]] = {}

    def add(record: Record) -> None:
        text, verdict = text_field(record, "claim"), _verdict_of(record)
        paper, name = papers.named_in(record), text_field(record, "id", required=False)
        same = fold(text).text, paper.file
        first = _Claim(name, text, verdict, paper.entry, paper.source.text)
        line, claim = claims.get(same, (record.line, first))
        if claim.verdict != verdict:
            raise InputError(f"line {line} calls this claim {claim.verdict}; give it one label")
        gold = dict.fromkeys([*claim.gold, *_gold(record, verdict, paper)])
        claims[same] = line, claim._replace(gold=list(gold))

    read_rows(path, ("id", "claim", "label", *SOURCE_COLUMNS, *QUOTE_COLUMNS), add)
    return _cases([claim for _, claim in claims.values()])
