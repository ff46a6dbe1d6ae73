"""Score an answer that must have one entry, with its quotes, for each claim or question."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol, TypeVar

from pytest_acadeval.contract.base import Json
from pytest_acadeval.contract.sources import Source
from pytest_acadeval.contract.view import Score
from pytest_acadeval.scoring.grounding import Evidence, Grounding, ground
from pytest_acadeval.scoring.offers import Quote
from pytest_acadeval.scoring.tally import meant_id, tally


class Entry(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def evidence(self) -> Sequence[Quote]: ...
    @property
    def asserted(self) -> bool: ...


class Asked(NamedTuple):
    text: str
    evidence: Evidence


E = TypeVar("E", bound=Entry)


def _meant(written: str, asked: Mapping[str, Asked]) -> str | None:
    """The id, also where it is given as "c1: its text", or by its text alone."""
    by_text = {item.text: name for name, item in asked.items()}
    ids = list(asked)
    return meant_id(written, ids) or by_text.get(written) or meant_id(written.split(":")[0], ids)


def score_entries(
    sources: Sequence[Source],
    asked: Mapping[str, Asked],
    entries: Sequence[E],
    *,
    pointer: str,
    max_quote_chars: int,
    score: Callable[[str | None, E, Grounding], Score],
    left_out: Callable[[str], Score],
) -> Score:
    """`score` gets the id that an entry means, if any, the entry and its located quotes.

    A second entry for an id, or an entry for none, can fail the case but earns nothing. The stance
    is each first entry's.
    """
    parts = []
    stance: dict[str, Json] = {}
    for index, entry in enumerate(entries):
        name = _meant(entry.id, asked)
        text, evidence = asked[name] if name else Asked(entry.id, [])
        grounding = ground(
            sources,
            entry.evidence,
            evidence,
            claim=text,
            pointer=f"{pointer}/{index}",
            max_quote_chars=max_quote_chars,
            asserted=entry.asserted,
        )
        part = score(name, entry, grounding)
        if name is None or name in stance:
            parts.append(Score(findings=part.findings))
        else:
            parts.append(part)
            stance[name] = part.stance
    return tally([*parts, *(left_out(name) for name in asked if name not in stance)], stance)
