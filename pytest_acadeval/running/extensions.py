"""What the shipped code, conftest files and other packages add through the public hooks."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pluggy

from pytest_acadeval import hookspecs
from pytest_acadeval.families import shipped_families
from pytest_acadeval.packs.loading import shipped_packs
from pytest_acadeval.scoring.registry import Families

if TYPE_CHECKING:
    from pytest_acadeval.scoring.judge import Judge

hookimpl = pluggy.HookimplMarker("pytest")


def _spec(named: Any) -> str:
    """The scorer process imports functions and classes by name."""
    return named if isinstance(named, str) else f"{named.__module__}:{named.__qualname__}"


class Shipped:
    """The built-in packs, families and judges, registered as any plugin's would be."""

    @hookimpl(trylast=True)
    def pytest_acadeval_packs(self) -> list[Path]:
        return shipped_packs()

    @hookimpl(trylast=True)
    def pytest_acadeval_families(self) -> dict[str, str]:
        return shipped_families()

    @hookimpl(trylast=True)
    def pytest_acadeval_judge(self, name: str) -> "Judge":
        from pytest_acadeval.scoring.judge import load_judge

        return load_judge(name)


class _OutsidePytest(pluggy.PluginManager):
    """As in pytest, a function is a hook by its name alone."""

    def parse_hookimpl_opts(self, plugin: object, name: str) -> Any:
        if not name.startswith("pytest_acadeval_"):
            return None
        return super().parse_hookimpl_opts(plugin, name) or {}


class Extensions:
    def __init__(self, manager: pluggy.PluginManager) -> None:
        manager.register(Shipped(), "acadeval-shipped")
        self.hook = manager.hook

    @classmethod
    def installed(cls) -> "Extensions":
        """Outside pytest: the pytest plugins of installed packages that depend on this one."""
        from importlib.metadata import entry_points

        manager = _OutsidePytest("pytest")
        manager.add_hookspecs(hookspecs)
        for entry in entry_points(group="pytest11"):
            needs = entry.dist.requires or [] if entry.dist else []
            depends = any("pytest-acadeval" in need.lower().replace("_", "-") for need in needs)
            if depends and entry.name != "acadeval":
                manager.register(entry.load(), entry.name)
        return cls(manager)

    @cached_property
    def families(self) -> Families:
        specs: dict[str, str] = {}
        for offered in reversed(self.hook.pytest_acadeval_families()):
            if isinstance(offered, dict):
                specs |= offered
            else:
                specs |= {kind.name: _spec(kind) for kind in offered}
        return Families(specs)

    def packs(self) -> list[Path]:
        return [Path(p) for offered in reversed(self.hook.pytest_acadeval_packs()) for p in offered]

    def scorers(self) -> list[str]:
        scorers = [scorer for offered in self.hook.pytest_acadeval_scorers() for scorer in offered]
        return sorted(map(_spec, scorers))

    def judge(self, name: str) -> "Judge":
        judge: Judge = self.hook.pytest_acadeval_judge(name=name)
        return judge
