"""Switch the plugin on, once a profile is named."""

from dataclasses import replace
from pathlib import Path

import pytest

from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.running.evaluation import Evaluation
from pytest_acadeval.running.extensions import Extensions
from pytest_acadeval.scoring.registry import import_from
from pytest_acadeval.session.collection import Collection
from pytest_acadeval.session.controller import FOLDER_KEY, Controller
from pytest_acadeval.session.items import Items
from pytest_acadeval.session.settings import Settings
from pytest_acadeval.session.solvers import SolverSource

_DRY_OPTIONS = ("collectonly", "setuponly", "setupplan", "showfixtures", "show_fixtures_per_test")


def _activate(config: pytest.Config) -> None:
    import_from(config.invocation_params.dir)
    import_from(config.rootpath)
    settings = Settings(config)
    options, worker = settings.options(), getattr(config, "workerinput", None)
    is_dry = any(getattr(config.option, name, False) for name in _DRY_OPTIONS)
    if worker and not is_dry:
        options = replace(options, out=Path(worker[FOLDER_KEY]))
    evaluation = Evaluation(options, Extensions(config.pluginmanager), shared=bool(worker))
    config.add_cleanup(evaluation.close)
    solvers = SolverSource(config, settings, evaluation.hidden)
    items = Items(evaluation, settings, solvers)
    config.pluginmanager.register(items, "acadeval-items")
    config.pluginmanager.register(Collection(config, evaluation, items), "acadeval-collection")
    if not worker and not is_dry:
        controller = Controller(config, evaluation, settings, solvers)
        config.pluginmanager.register(controller, "acadeval-controller")
    if getattr(config.option, "maxworkerrestart", "absent") is None:
        # Each solve may kill a worker once. xdist's default would leave the later cases unrun.
        config.option.maxworkerrestart = str(len(evaluation.cases) * options.repeat + 4)


def activate(config: pytest.Config) -> None:
    if config.option.help or config.option.markers:
        return
    try:
        _activate(config)
    except (InputError, OSError) as error:
        raise pytest.UsageError(f"acadeval: {error}") from error
