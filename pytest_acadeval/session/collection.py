"""Give pytest real, parametrized items in a project that has no test file."""

import re
from collections.abc import Generator, Iterable
from pathlib import Path
from types import ModuleType
from typing import Any

import pytest

from pytest_acadeval.running.evaluation import Evaluation
from pytest_acadeval.session.items import Items
from pytest_acadeval.session.solvers import FIXTURE, definers

_FALLBACK_ANCHOR = Path(__file__).with_name("anchor.txt")
_ITEM = re.compile(r"::(case|pair|controls)\[(.+)\]")


def find_anchor(config: pytest.Config) -> Path:
    """The file that the items claim to come from. They see the fixtures that it would see."""
    conftests = [Path(module.__file__ or "") for module in definers(config, FIXTURE)]
    deepest_first = sorted(conftests, key=lambda path: (-len(path.parts), path))
    candidates = [path for path in deepest_first if path.name == "conftest.py"]
    candidates += [config.inipath or config.rootpath / "conftest.py"]
    return next((path for path in candidates if path.is_file()), _FALLBACK_ANCHOR)


def parse_item(nodeid: str) -> tuple[str, str] | None:
    """An item's kind and the id of its case."""
    match = _ITEM.search(nodeid)
    return (match[1], match[2]) if match else None


class CaseModule(pytest.Module):
    items: Items
    evaluation: Evaluation

    def _getobj(self) -> ModuleType:
        # Private in pytest, but hand-built items break --lf and fixtures of wider scope.
        items, groups = self.items, self.evaluation.own_groups

        def case(acadeval_id: str, request: pytest.FixtureRequest) -> None:
            items.case(acadeval_id, request)

        def pair(acadeval_id: str, request: pytest.FixtureRequest) -> None:
            items.pair(acadeval_id, request)

        def controls(acadeval_id: str, request: pytest.FixtureRequest) -> None:
            items.controls(acadeval_id, request)

        module = ModuleType("acadeval")
        for function, marker, ids in (
            (case, pytest.mark.acadeval_case, [c.id for group in groups for c in group.cases]),
            (pair, pytest.mark.acadeval_pair, [c.id for group in groups for c in group.twins]),
            (controls, pytest.mark.acadeval_control, [group.base.id for group in groups]),
        ):
            if ids:
                vars(function)["__test__"] = True
                parametrized = pytest.mark.parametrize("acadeval_id", ids)(marker(function))
                setattr(module, function.__name__, parametrized)
        return module

    def collect(self) -> Iterable[pytest.Item | pytest.Collector]:
        evaluation = self.evaluation
        positions = {group.base.id: index for index, group in enumerate(evaluation.groups)}
        hashes = {case.id: case.case_sha256 for case in evaluation.plan.cases}

        def place(item: Any) -> tuple[int, int, str]:
            case = evaluation.cases[item.callspec.params["acadeval_id"]]
            item.extra_keyword_matches.add(case.family)
            kind = ("case", "pair", "controls").index(item.originalname)
            # By hash, so that coming first or second does not tell a solver which is the twin.
            shuffled = hashes[case.id] if kind == 0 else ""
            return positions[case.cluster], kind, shuffled

        return sorted(super().collect(), key=place)


class Collection:
    def __init__(self, config: pytest.Config, evaluation: Evaluation, items: Items) -> None:
        self._evaluation, self._items = evaluation, items
        self._anchor = find_anchor(config)
        if config.args_source != pytest.Config.ArgsSource.ARGS:
            config.args[:] = []
        named = [config.invocation_params.dir / arg.partition("::")[0] for arg in config.args]
        if self._anchor.resolve() not in [path.resolve() for path in named]:
            config.args.append(str(self._anchor))

    @pytest.hookimpl(wrapper=True)
    def pytest_collect_file(
        self, file_path: Path, parent: pytest.Collector
    ) -> Generator[None, list[pytest.Collector], list[pytest.Collector]]:
        others = yield
        if file_path != self._anchor:
            return others
        is_fallback = file_path == _FALLBACK_ANCHOR
        named: dict[str, Any] = {"nodeid": "acadeval"} if is_fallback else {}
        module = CaseModule.from_parent(parent, path=file_path, **named)
        module.items, module.evaluation = self._items, self._evaluation
        self._items.can_rerun_by_id = not is_fallback
        return [module]

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        """Before pytest 9, naming a folder that holds the anchor collects it twice."""
        ours = {item.nodeid: item for item in items if isinstance(item.parent, CaseModule)}
        others = [item for item in items if not isinstance(item.parent, CaseModule)]
        items[:] = [*others, *ours.values()]
