"""Find twins and bad controls that are not the one telling edit that they declare."""

from collections.abc import Iterator
from difflib import SequenceMatcher

from pytest_acadeval.contract.base import Json, digest
from pytest_acadeval.contract.cases import Case
from pytest_acadeval.contract.packs import Edit, Twin
from pytest_acadeval.documents.folding import fold
from pytest_acadeval.documents.sentences import sentences_in
from pytest_acadeval.packs.groups import EDITABLE, Group
from pytest_acadeval.running.weaknesses.parts import leaves, mappings

_MORE = "it changes more than one edit declares"
_FORM = {"id", "text", "data", "layout", "suffix"}
_LONG_TEXT = 1000
_MOST_PLACES = 2
"""A finding may be stated twice, as in an abstract and a table."""
_BROKEN = frozenset({"solver_crash", "timeout", "scorer_crash", "scorer_timeout", "harness_error"})


def _sentences(text: str) -> list[str]:
    return [fold(sentence).text for sentence in sentences_in(text)]


def _rewriting(name: str, before: str, after: str, edit: Edit) -> Iterator[str]:
    old = _sentences(before)
    matcher = SequenceMatcher(None, old, _sentences(after), autojunk=False)
    changes = [end - start for tag, start, end, *_ in matcher.get_opcodes() if tag != "equal"]
    if len(changes) > max(_MOST_PLACES, edit.times):
        yield f"{_MORE}: {name} differs in {len(changes)} separate places"
    elif len(before) > _LONG_TEXT and sum(changes) > max(len(old) / 2, _MOST_PLACES * edit.times):
        yield f"{_MORE}: most of {name} is rewritten"


def _changed_items(before: Json, after: Json) -> list[str]:
    """The ids of the entries, such as claims, that were added, dropped or altered."""
    old, new = (
        {str(item["id"]): item for item in mappings(data) if "id" in item}
        for data in (before, after)
    )
    return sorted(name for name in old | new if old.get(name) != new.get(name))


def _substance(case: Case) -> Json:
    """What is left of the inputs without the sources' order and ids, and all spacing and case."""
    sources = [
        digest([fold(s.text).text or s.revision, s.model_dump(exclude=_FORM)]) for s in case.sources
    ]
    task = [(path, fold(str(leaf)).text) for path, leaf in leaves(case.task)]
    return sorted(sources), task, case.hash_of("setup", "faults", "budget")


def twin_problems(twin: Twin, case: Case, base: Case) -> Iterator[str]:
    edit = twin.edit
    if case.hash_of(*EDITABLE) == base.hash_of(*EDITABLE):
        yield "its edit changes nothing"
    elif twin.relation == "must_change" and _substance(case) == _substance(base):
        yield "its edit changes only order, ids or spelling, which cannot change the right answer"
    if edit.operation == "set" and edit.path in ("sources", "task", "setup"):
        yield f"{_MORE}: it replaces all of `{edit.path}`"
    elif edit.operation == "set" and len(items := _changed_items(base.task, case.task)) > 1:
        yield f"{_MORE}: it alters {', '.join(items)}"
    before = {source.id: source.text for source in base.sources}
    # To set a source's file, or the whole source, is to declare another document.
    if edit.path.endswith((".text", ".extracted")):
        for source in case.sources:
            if before.get(source.id, source.text) != source.text:
                yield from _rewriting(source.id, before[source.id], source.text, edit)


def repeated_twins(group: Group) -> Iterator[str]:
    seen: dict[str, str] = {}
    for case in group.twins:
        if (first := seen.setdefault(case.hash_of(*EDITABLE), case.id)) != case.id:
            yield f"{case.id}: it is the same task as {first}"


def control_problems(group: Group) -> Iterator[str]:
    """A control that gets the codes it declares may still fail for a reason that tests nothing."""
    bad = group.file.controls.bad
    for control in bad:
        name = f"{group.base.id}: the control {control.id}"
        if broken := sorted(_BROKEN.intersection(control.findings)):
            yield f"{name} fails for the wrong reason: {broken[0]} means that it was never scored"
        if control.edit.path == "answer" and control.edit.operation == "set":
            good = group.file.controls.good.answer
            if len(items := _changed_items(good, control.edit.value)) > 1:
                yield f"{name} may fail for the wrong reason: it alters {', '.join(items)} at once"
    if all("invalid_answer" in control.findings for control in bad):
        yield (
            f"{group.base.id}: every bad control fails for the wrong reason: an invalid answer "
            "never reaches the key; add one that is well formed and wrong"
        )
