"""Find what makes a pack weaker than it looks."""

from collections.abc import Callable, Iterator

from pytest_acadeval.contract.family import AnyFamily
from pytest_acadeval.packs.groups import Group
from pytest_acadeval.packs.loading import Pack
from pytest_acadeval.running.replay import Replayer
from pytest_acadeval.running.validation import validate_group
from pytest_acadeval.running.weaknesses.declarations import (
    control_problems,
    repeated_twins,
    twin_problems,
)
from pytest_acadeval.running.weaknesses.duplicates import near_duplicates
from pytest_acadeval.running.weaknesses.leaks import leaks
from pytest_acadeval.scoring.registry import Families


def case_problems(group: Group, family: AnyFamily) -> Iterator[str]:
    """What is wrong with a valid base and its twins, short of replaying their controls."""
    for case in group.cases:
        yield from (f"{case.id}: {p}" for p in (*family.check(case), *leaks(case, family)))
    for twin, case in zip(group.file.twins, group.twins, strict=True):
        yield from (f"{case.id}: {p}" for p in twin_problems(twin, case, group.base))
    yield from repeated_twins(group)


def check_pack(
    pack: Pack, families: Families, progress: Callable[[str, int, int], None] | None = None
) -> tuple[list[str], list[str]]:
    """The problems, and the reasons why some controls could not be replayed here."""
    problems: list[str] = []
    skipped: set[str | None] = set()
    with Replayer([pack], families) as replayer:
        for done, group in enumerate(pack.groups, 1):
            validate_group(group, families)
            family = families[group.base.family]
            skipped.update(family.unavailable(case) for case in group.cases)
            problems += [*case_problems(group, family), *control_problems(group)]
            problems += replayer.check_controls(group, relations=True).problems
            if progress:
                progress("checking cases", done, len(pack.groups))
    problems += near_duplicates([group.base for group in pack.groups], families)
    return problems, sorted(filter(None, skipped))
