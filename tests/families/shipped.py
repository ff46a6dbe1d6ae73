"""Run answers and solvers on the cases of one shipped pack."""

import copy

from pytest_acadeval.contract.packs import Script
from pytest_acadeval.packs.loading import load_pack
from pytest_acadeval.running.replay import Replayer
from tests.support import PACKS


class Shipped(Replayer):
    def __init__(self, family):
        pack = load_pack(PACKS / family)
        super().__init__([pack])
        self.family = family
        self.cases = {case.id: case for group in pack.groups for case in group.cases}
        self.scripts = {name: good for group in pack.groups for name, good in group.good.items()}

    def case(self, name):
        return self.cases[f"{self.family}-{name}"]

    def good(self, name):
        """The entries of the good control's answer, by id, to be edited."""
        (entries,) = self.scripts[self.case(name).id].answer.values()
        return {entry["id"]: copy.deepcopy(entry) for entry in entries}

    def answer(self, name, entries, **changes):
        """Submit these entries after the good control's steps, on a case with `changes`."""
        good = self.scripts[self.case(name).id]
        (field,) = good.answer
        script = Script(steps=good.steps, answer={field: list(entries)})
        return self.replay(self.case(name).model_copy(update=changes), script)


def ratio(result, name):
    return result.metrics[name].hits, result.metrics[name].total
