"""Choose the cases of a run from its profile, packs and families."""

from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import Path

from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.contract.runs import PackRecord, Scope
from pytest_acadeval.packs.groups import Group
from pytest_acadeval.packs.loading import FULL, Pack, load_pack
from pytest_acadeval.running.options import Options
from pytest_acadeval.running.validation import validate_group
from pytest_acadeval.scoring.registry import Families

# The shipped families have 122 cases between them. This profile has the four beyond `full`'s 118.
RESERVE = "reserve"


def load_packs(folders: Sequence[Path]) -> list[Pack]:
    packs: dict[str, Pack] = {}
    for folder in dict.fromkeys(folder.resolve() for folder in folders):
        pack = load_pack(folder)
        if (other := packs.setdefault(pack.manifest.id, pack)) is not pack:
            raise InputError(
                f"{folder} and {other.folder} both have the pack id {pack.manifest.id}; "
                "change one in its pack.yaml"
            )
    return [packs[name] for name in sorted(packs)]


def _refuse_shared_ids(groups: Sequence[Group]) -> None:
    seen: dict[str, str] = {}
    for group in groups:
        for case in group.cases:
            if case.id.casefold() in seen:
                other = seen[case.id.casefold()]
                raise InputError(f"{group.path}: {other} has the id {case.id} too; rename one")
            seen[case.id.casefold()] = group.path


def _offered(pack: Pack, options: Options) -> list[str]:
    held_back = pack.profile(RESERVE) if pack.is_shipped and options.holds_reserve else []
    return [case for case in dict.fromkeys(pack.profile(options.profile)) if case not in held_back]


def select_groups(packs: Sequence[Pack], options: Options, families: Families) -> list[Group]:
    profiles = sorted({FULL, *(name for pack in packs for name in pack.manifest.profiles)})
    if options.profile not in profiles:
        raise InputError(
            f"these packs have no profile {options.profile!r}; choose from {', '.join(profiles)}"
        )
    for name in options.families:
        _ = families[name]
    offered = [(pack, case) for pack in packs for case in _offered(pack, options)]
    ids = [case for _, case in offered]
    for name in set(options.cases) - set(ids):
        close = "".join(f"; did you mean {match}?" for match in get_close_matches(name, ids, 1))
        raise InputError(f"the profile {options.profile} has no base case {name}{close}")
    groups = [
        pack.group(case)
        for pack, case in offered
        if (not options.cases or case in options.cases)
        and (not options.families or pack.case_file(case).family in options.families)
    ]
    lacking = sorted(set(options.families) - {group.base.family for group in groups})
    if lacking or not groups:
        of_family = f" of the family {lacking[0]}" if lacking else ""
        raise InputError(
            f"the profile {options.profile} has no case{of_family} in these packs; "
            f"choose another profile, such as {FULL}"
        )
    for group in groups:
        validate_group(group, families)
    _refuse_shared_ids(groups)
    return groups


def describe_scope(packs: Sequence[Pack], groups: Sequence[Group], options: Options) -> Scope:
    used = {group.pack for group in groups}
    records = [
        PackRecord(
            id=pack.manifest.id,
            version=pack.manifest.version,
            lock_sha256=pack.lock_sha256,
            path=None if pack.is_shipped else str(pack.folder),
        )
        for pack in packs
        if pack.manifest.id in used
    ]
    return Scope(
        profile=options.profile,
        families=sorted(set(options.families)),
        cases=sorted(options.cases),
        packs=records,
        whole=options.holds_reserve,
    )
