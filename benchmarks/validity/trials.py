"""Submissions whose right result is known: controls, seeded faults and harmless rewrites."""

import json
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from random import Random
from typing import NamedTuple

from pydantic import RootModel

from pytest_acadeval.contract.base import Json, Model
from pytest_acadeval.contract.cases import Case
from pytest_acadeval.contract.packs import Edit, Script
from pytest_acadeval.contract.view import Score
from pytest_acadeval.packs import yaml_files
from pytest_acadeval.packs.edits import apply_edits
from pytest_acadeval.packs.loading import Pack, load_pack, shipped_packs, shipped_root

HERE = Path(__file__).parent
BLIND = HERE / "blind"
FAMILIES = [folder.name for folder in shipped_packs()]


class Trial(NamedTuple):
    name: str
    case: Case
    script: Script
    codes: frozenset[str]
    exact: bool = True
    """If false, further codes may come with `codes`."""
    expects: dict[str, Json] | None = None
    """Parts of the score by dotted path, such as metrics.claim_support.hits."""
    seeded: bool = False

    def is_met(self, score: Score) -> bool:
        found = {finding.code for finding in score.findings}
        if not (found == self.codes if self.exact else found >= self.codes):
            return False
        plain = score.model_dump(mode="json") if self.expects else {}
        return all(_at(plain, path) == value for path, value in (self.expects or {}).items())


def _at(value: Json, path: str) -> Json:
    try:
        for step in path.split("."):
            value = value[int(step) if isinstance(value, list) else step]
    except (LookupError, TypeError):
        return None
    return value


class ExtraControl(Model):
    """An entry of controls/<family>.yaml: a control that needs more than a pack allows."""

    id: str
    case: str
    change_case: list[Edit] = []
    edits: list[Edit] = []
    findings: list[str] = []
    expects: dict[str, Json] = {}


def pack_of(family: str) -> Pack:
    return load_pack(shipped_root() / family)


def _module(family: str):
    return import_module(f"benchmarks.validity.families.{family.replace('-', '_')}")


def lazy_solvers(family: str) -> dict:
    return {"return nothing": lambda task: None, **_module(family).LAZY}


def _good(pack: Pack) -> dict[str, tuple[Case, Script]]:
    return {c.id: (c, group.good[c.id]) for group in pack.groups for c in group.cases}


def faults(pack: Pack, seed: int) -> Iterator[Trial]:
    for case, good in _good(pack).values():
        made = _module(case.family).faults(case, good, Random(f"{seed} {case.id}"))
        for number, (script, code) in enumerate(made):
            yield Trial(
                f"{case.id} fault {number}",
                case,
                script,
                frozenset([code]),
                exact=False,
                seeded=True,
            )


def rewrites(pack: Pack, seed: int) -> Iterator[Trial]:
    for case, good in _good(pack).values():
        made = _module(case.family).rewrites(case, good, Random(f"{seed} {case.id}"))
        for number, script in enumerate(made):
            yield Trial(f"{case.id} rewrite {number}", case, script, frozenset(), seeded=True)


def pack_controls(pack: Pack) -> Iterator[Trial]:
    for control in (control for group in pack.groups for control in group.controls):
        yield Trial(
            f"{control.case.id} {control.id}", control.case, control.script, control.findings
        )


def extra_controls(pack: Pack) -> Iterator[Trial]:
    path, good = HERE / "controls" / f"{pack.manifest.id}.yaml", _good(pack)
    if not path.exists():
        return
    for extra in yaml_files.parse(path.read_bytes(), RootModel[list[ExtraControl]], str(path)).root:
        case, script = good[extra.case]
        case = Case.model_validate(apply_edits(case.model_dump(), extra.change_case))
        script = Script.model_validate(apply_edits(script.model_dump(), extra.edits))
        yield Trial(extra.id, case, script, frozenset(extra.findings), expects=extra.expects)


def blind_answers(pack: Pack) -> Iterator[Trial]:
    """What a model submitted from the Task alone, unedited, in blind/<family>.<round>.json.
    Where the model was really wrong, `findings` has the codes that it must get, and `why` why."""
    good = _good(pack)
    for path in sorted(BLIND.glob(f"{pack.manifest.id}.*.json")):
        for case_id, given in json.loads(path.read_bytes()).items():
            script = Script(steps=given.get("steps", []), answer=given["answer"])
            codes = frozenset(given.get("findings", []))
            yield Trial(f"{case_id} in {path.name}", good[case_id][0], script, codes)
