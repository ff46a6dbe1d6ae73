"""Give pytest real, parametrized items in a project that has no test file."""

import re
from collections.abc import Container, Generator, Iterable
from pathlib import Path
from types import ModuleType
from typing import Any

import pytest

from pytest_acadeval.running.evaluation import Evaluation
from pytest_acadeval.session.items import Items
from pytest_acadeval.session.solvers import FIXTURE, ONE_AGENT, VERSION_FIXTURE, definers

_FALLBACK_ANCHOR = Path(__file__).with_name("anchor.txt")
_ITEM = re.compile(r"::(case|pair|controls)\[(.+)\]")


def find_anchor(config: pytest.Config) -> Path:
    """The file that the items claim to come from. They see the fixtures that it would see."""
    modules = [*definers(config, FIXTURE), *definers(config, VERSION_FIXTURE)]
    conftests = [Path(module.__file__ or "") for module in modules]
    deepest_first = sorted(conftests, key=lambda path: (-len(path.parts), path))
    candidates = [path for path in deepest_first if path.name == "conftest.py"]
    candidates += [config.inipath or config.rootpath / "conftest.py"]
    return next((path for path in candidates if path.is_file()), _FALLBACK_ANCHOR)


def parse_item(nodeid: str, known: Container[str]) -> tuple[str, str] | None:
    """An item's kind and its case's id, which a parametrized fixture may have added to."""
    if not (match := _ITEM.search(nodeid)):
        return None
    parts = match[2].split("-")
    runs = (
        (start, size) for size in range(len(parts), 0, -1) for start in range(len(parts) - size + 1)
    )
    ids = ("-".join(parts[start : start + size]) for start, size in runs)
    return next(((match[1], case_id) for case_id in ids if case_id in known), None)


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


def _planning_hooks(config: pytest.Config) -> set[str]:
    hooks = (getattr(config.hook, f"pytest_acadeval_{n}") for n in ("packs", "families", "scorers"))
    return {implementation.plugin_name for hook in hooks for implementation in hook.get_hookimpls()}


class Collection:
    def __init__(self, config: pytest.Config, evaluation: Evaluation, items: Items) -> None:
        self._evaluation, self._items = evaluation, items
        self._anchor, self._is_collected = find_anchor(config), False
        self._planned_with = _planning_hooks(config)
        if config.args_source != pytest.Config.ArgsSource.ARGS:
            config.args[:] = []
        named = [config.invocation_params.dir / arg.partition("::")[0] for arg in config.args]
        # Given a folder and a file in it, pytest 8 collects only the file.
        if not any(self._anchor.resolve().is_relative_to(path.resolve()) for path in named):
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
        self._is_collected = True
        return [module]

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_modifyitems(self, session: pytest.Session, items: list[Any]) -> None:
        if not self._is_collected and not session.testsfailed:
            raise pytest.UsageError(
                f"acadeval: the cases are collected from {self._anchor}, which pytest passed over; "
                "add a pytest.ini to the project, or name no folder that holds that file"
            )
        for late in sorted(_planning_hooks(session.config) - self._planned_with):
            raise pytest.UsageError(
                f"acadeval: {late} adds packs, families or scorers, but was loaded after the run "
                "was planned; name its own folder, or move the hook to the root conftest.py"
            )
        ours = {item.nodeid: item for item in items if isinstance(item.parent, CaseModule)}
        roles = {(i.originalname, i.callspec.params["acadeval_id"]) for i in ours.values()}
        if len(roles) < len(ours):
            raise pytest.UsageError(f"acadeval: an autouse fixture has several params. {ONE_AGENT}")
