"""The kinds of generated twin, and the checks that each must pass before it is used."""

from collections.abc import Callable
from typing import NamedTuple

from hypothesis import strategies as st

from pytest_acadeval.authoring.twins import changing, holding
from pytest_acadeval.contract.cases import Case
from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.contract.family import AnyFamily
from pytest_acadeval.contract.packs import Script, Twin
from pytest_acadeval.packs.groups import Group
from pytest_acadeval.running.pack_check import case_problems
from pytest_acadeval.running.replay import Replayer
from pytest_acadeval.running.validation import validate_group
from pytest_acadeval.scoring.registry import Families

KINDS: dict[str, Callable[[Group, AnyFamily], st.SearchStrategy[Twin]]] = {
    "negated": changing.negated,
    "number": changing.renumbered,
    "removed": changing.removed,
    "distractor": holding.distracted,
    "order": holding.reordered,
    "unicode": holding.respelt,
    "ids": holding.renamed,
}


class GeneratedTwin(NamedTuple):
    twin: Twin
    """As a case file would declare it."""
    group: Group
    """The base with this twin alone, and their good controls."""

    @property
    def case(self) -> Case:
        return self.group.twins[0]

    @property
    def good(self) -> Script:
        return self.group.good[self.case.id]

    def is_proven(self, replayer: Replayer) -> bool:
        """Whether its good control passes, and its relation holds as `pack check` demands."""
        replayed = replayer.check_controls(self.group, relations=True)
        return replayed.replayed == len(self.group.controls) and not replayed.problems

    def __repr__(self) -> str:
        return f"GeneratedTwin({self.case.id}, {self.twin.edit.model_dump(exclude_defaults=True)})"


def derive(group: Group, twin: Twin, families: Families) -> GeneratedTwin | None:
    """None if the edits do not apply, or leave a twin in which `pack check` would find fault."""
    controls = group.file.controls.model_copy(update={"bad": []})
    file = group.file.model_copy(update={"twins": [twin], "controls": controls})
    try:
        alone = Group(file, group.pack, group.path, group.read)
        validate_group(alone, families)
        _ = alone.good
    except InputError:
        return None
    if any(case_problems(alone, families[file.family])):
        return None
    return GeneratedTwin(twin, alone)
