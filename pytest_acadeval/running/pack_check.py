"""Find what makes a pack weaker than it looks."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher

from pytest_acadeval.contract.base import Json
from pytest_acadeval.contract.cases import Case
from pytest_acadeval.contract.packs import Twin
from pytest_acadeval.documents.words import content_words
from pytest_acadeval.packs.groups import Group
from pytest_acadeval.packs.loading import Pack
from pytest_acadeval.running.replay import Replayer
from pytest_acadeval.running.validation import validate_group
from pytest_acadeval.scoring.registry import Families

_DUPLICATE_SHARE = 0.9
_MOST_CHANGED_SHARE = 0.5
_TELLING_ID = re.compile(
    r"(^|[-_])(twin|gold|distractor|decoy|irrelevant|relevant|correct|wrong|fake|trap|answer|"
    r"(un)?support(ed|s|ing)|contradict\w*|negated)($|[-_\d])",
    re.IGNORECASE,
)
_ANSWER_HINT = re.compile(
    r"\b(answer|verdict|label|key)\W{1,4}(is\W+)?((un)?supported|contradicted)\W*$", re.IGNORECASE
)


def _texts(value: Json) -> Iterator[str]:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item)
    elif isinstance(value, str):
        yield value


def _shingles(texts: Iterator[str]) -> set[tuple[str, ...]]:
    """Runs of three words, without the names and numbers by which a copy could be disguised."""
    plain = re.sub(r"\d+|(?<=[a-z,] )[A-Z]\w+", " ", " ".join(texts))
    words = content_words(plain)
    return {tuple(words[i : i + 3]) for i in range(max(1, len(words) - 2))}


def _alike(one: set[tuple[str, ...]], other: set[tuple[str, ...]]) -> bool:
    return len(one & other) >= _DUPLICATE_SHARE * len(one | other)


def _near_duplicates(groups: list[Group]) -> Iterator[str]:
    cases = [group.base for group in groups]
    asked = [_shingles(_texts([c.task, c.setup, [f.kind for f in c.faults]])) for c in cases]
    given = [_shingles(source.text or source.revision for source in c.sources) for c in cases]
    earlier: dict[tuple[str, ...], list[int]] = defaultdict(list)
    for index, case in enumerate(cases):
        shared = Counter(other for shingle in asked[index] for other in earlier[shingle][-50:])
        for other in sorted(shared):
            same_frame = _frame(case) == _frame(cases[other])
            same_text = _alike(asked[index], asked[other]) and _alike(given[index], given[other])
            if same_frame and same_text:
                yield f"{case.id}: it differs from {cases[other].id} only in names or numbers"
        for shingle in asked[index]:
            earlier[shingle].append(index)


def _frame(case: Case) -> object:
    """Cases with other verdicts, faults, images or flags test other things, however worded."""
    marks = [(s.text == "" and s.revision, s.retracted, s.fulltext, s.role) for s in case.sources]
    choices = [text for text in _texts(case.key) if re.fullmatch("[a-z_]+", text)]
    return case.family, case.faults, Counter(marks), choices


def _twin_problems(twin: Twin, case: Case, base: Case) -> Iterator[str]:
    inputs = ("sources", "task", "setup", "faults", "budget")
    if case.hash_of(*inputs) == base.hash_of(*inputs):
        yield "its edit changes nothing"
    if twin.edit.operation == "set" and twin.edit.path in ("sources", "task", "setup"):
        yield f"it changes more than one edit declares: it replaces all of `{twin.edit.path}`"
    before = {source.id: source.text for source in base.sources}
    for source in case.sources:
        old = before.get(source.id, source.text)
        if twin.edit.operation == "replace" and old != source.text and len(old) > 1000:
            kept = SequenceMatcher(None, old.split(), source.text.split(), autojunk=False).ratio()
            if 1 - kept > _MOST_CHANGED_SHARE:
                yield f"it changes more than one edit declares: most of {source.id} is rewritten"


def _leaks(case: Case) -> Iterator[str]:
    shown = [*_texts(case.task), *(s.title or "" for s in case.listed_sources)]
    everything = "\n".join([*shown, *(source.text for source in case.sources)])
    if case.canary and case.canary in everything:
        yield "the key's canary is in the task"
    if any(_ANSWER_HINT.search(text.rstrip(")]. ")) for text in shown):
        yield "the task states its own verdict"
    claims = case.task.get("claims")
    claim_ids = (
        [c.get("id", "") for c in claims if isinstance(c, dict)] if isinstance(claims, list) else []
    )
    for name in [*(source.id for source in case.sources), *map(str, claim_ids)]:
        if _TELLING_ID.search(name):
            yield f"the id {name} gives the key away; choose a neutral one"


def check_pack(pack: Pack, families: Families) -> tuple[list[str], list[str]]:
    """The problems, and the reasons why some controls could not be replayed here."""
    problems, skipped = [], set()
    with Replayer([pack], families) as replayer:
        for group in pack.groups:
            validate_group(group, families)
            family = families[group.base.family]
            for case in group.cases:
                problems += [f"{case.id}: {p}" for p in (*family.check(case), *_leaks(case))]
                skipped.add(family.unavailable(case))
            for twin, case in zip(group.file.twins, group.twins, strict=True):
                problems += [f"{case.id}: {p}" for p in _twin_problems(twin, case, group.base)]
            problems += replayer.check_controls(group, relations=True).problems
    return [*problems, *_near_duplicates(pack.groups)], sorted(filter(None, skipped))
