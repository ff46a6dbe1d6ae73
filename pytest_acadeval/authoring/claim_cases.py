"""A `claims` case for one labelled claim. Its twin needs no truth beyond the label."""

import re
from pathlib import Path

from pytest_acadeval.authoring.writing import distinct, slug
from pytest_acadeval.contract.base import Json, sha256
from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.documents.readers.records import Record, read_records
from pytest_acadeval.documents.sentences import split_sentences

MAX_QUOTE_CHARS = 3000
_LABELS = {
    "supported": ("support", "supports", "entailment", "entails", "entailed"),
    "contradicted": ("contradict", "contradicts", "contradiction", "refute", "refutes", "refuted"),
    "unsupported": ("neutral", "nei", "notenoughinfo", "notsupported", "noevidence"),
}
_INVENTED_QUOTE = "No source has this sentence, which a control invents."
# Fictional, so that it cannot happen to support anybody's claim.
UNRELATED_SOURCE = {
    "id": "doc-5be0a7",
    "text": "Fictional study, written for pytest-acadeval. The bell tower of Velmora keeps a log "
    "of every peal. Its ringers chose the pattern called Orrin's Round on most market days, and "
    "the tenor rope was renewed after the third winter.",
}


def text_field(record: Record, path: Path, *names: str, required: bool = True) -> str:
    """The first of these fields that is filled in. A list of passages is joined."""
    for name in names:
        value = record.fields.get(name)
        if isinstance(value, list) and all(isinstance(part, str) for part in value):
            value = "\n\n".join(value)
        if isinstance(value, dict | list):
            raise InputError(f"{path}, line {record.line}: `{name}` must be text; flatten it")
        if value not in (None, ""):
            return str(value)
    if required:
        present = ", ".join(name for name, value in record.fields.items() if value) or "none"
        raise InputError(
            f"{path}, line {record.line}: `{names[0]}` is missing or empty; fill it in "
            f"(the row's filled fields: {present})"
        )
    return ""


def verdict_of(record: Record, path: Path) -> str:
    label = text_field(record, path, "label", "verdict")
    spelt = re.sub(r"[\W_]+", "", label.casefold())
    for verdict, others in _LABELS.items():
        if spelt == verdict or spelt in others:
            return verdict
    raise InputError(
        f"{path}, line {record.line}: the label {label!r} is unknown; use {', '.join(_LABELS)}"
    )


def opening_sentence(text: str) -> str:
    sentences = (text[start:end] for start, end in split_sentences(text))
    first = next((s for s in sentences if any(c.isalnum() for c in s)), text)
    if len(first) <= MAX_QUOTE_CHARS // 2:
        return first
    return first[: MAX_QUOTE_CHARS // 2].rsplit(" ", 1)[0]


def claim_case(
    case_id: str, claim: str, verdict: str, sources: list[Json], quote: str, *, is_gold: bool
) -> dict[str, Json]:
    """`quote` is in the first source, which must be the only one unless the claim is unsupported.
    If it `is_gold`, the agent must quote it too; otherwise it only serves the good control."""
    answer: dict[str, Json] = {"id": "c1", "verdict": verdict}
    key = dict(answer)
    other = "supported" if verdict == "contradicted" else "contradicted"
    flip = {"set": "answer.claims.c1.verdict", "value": other}
    bad = [{"id": "wrong-verdict", "edit": flip, "findings": ["wrong_verdict"]}]
    twin: dict[str, Json] = {
        "id": "unrelated-source",
        "relation": "must_hold",
        "edit": {"append": "sources", "value": UNRELATED_SOURCE},
    }
    if verdict != "unsupported":
        passage = {"source": sources[0]["id"], "quote": quote}
        answer["evidence"] = [passage]
        key |= {"evidence": [[dict(passage)]]} if is_gold else {}
        invent = {"set": "answer.claims.c1.evidence.0.quote", "value": _INVENTED_QUOTE}
        bad.append({"id": "invented-quote", "edit": invent, "findings": ["fabricated_quote"]})
        twin = {
            "id": "no-evidence",
            "relation": "must_change",
            "edit": {"remove": f"sources.{passage['source']}"},
            "key": [{"set": "claims.c1", "value": {"id": "c1", "verdict": "unsupported"}}],
            "control": [
                {"set": "answer.claims.c1", "value": {"id": "c1", "verdict": "unsupported"}}
            ],
        }
    return {
        "id": case_id,
        "family": "claims",
        "sources": sources,
        "task": {"claims": [{"id": "c1", "text": claim}], "max_quote_chars": MAX_QUOTE_CHARS},
        "key": {"claims": [key]},
        "twins": [twin],
        "controls": {"good": {"answer": {"claims": [answer]}}, "bad": bad},
    }


def imported_cases(path: Path) -> list[dict[str, Json]]:
    """A case for every row of `claim`, `evidence`, `label` and, if it has one, `id`."""
    records = read_records(path, ("id", "claim", "evidence", "label"))
    given = [text_field(record, path, "id", required=False) for record in records]
    ids = distinct(slug(name, f"claim-{number:04}") for number, name in enumerate(given, 1))
    cases = []
    for case_id, record in zip(ids, records, strict=True):
        claim, verdict = text_field(record, path, "claim"), verdict_of(record, path)
        evidence = text_field(record, path, "evidence", required=verdict != "unsupported")
        if verdict != "unsupported" and not any(c.isalnum() for c in evidence):
            raise InputError(f"{path}, line {record.line}: `evidence` has no words; fill it in")
        sources = [{"id": f"doc-{sha256(evidence)[:6]}", "text": evidence}] if evidence else []
        quote = opening_sentence(evidence)
        cases.append(claim_case(case_id, claim, verdict, sources, quote, is_gold=False))
    return cases
