"""One shipped pack, for the tests of its family."""

from importlib import import_module
from random import Random

from pytest_acadeval.packs.loading import load_pack
from tests.support import PACKS, codes


class Shipped:
    def __init__(self, family):
        self.folder = PACKS / family
        groups = load_pack(self.folder).groups
        self.cases = {c.id.removeprefix(f"{family}-"): c for g in groups for c in g.cases}
        self.good = {name: script for group in groups for name, script in group.good.items()}
        self.controls = {control.id: control for group in groups for control in group.controls}
        self._edits = import_module(f"benchmarks.validity.families.{family.replace('-', '_')}")

    def misjudged(self, replayer, name):
        """Seeded faults that miss their code, and harmless rewrites that do not pass."""
        case = self.cases[name]
        faults = self._edits.faults(case, self.good[case.id], Random(name))
        rewrites = self._edits.rewrites(case, self.good[case.id], Random(name))
        return [
            *(
                script
                for script, code in faults
                if code not in codes(replayer.replay(case, script))
            ),
            *(script for script in rewrites if replayer.replay(case, script).status != "pass"),
        ]
