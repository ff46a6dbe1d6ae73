"""Import what users name as `module:attribute`, and look families up by name."""

import sys
from collections.abc import Mapping
from functools import reduce
from importlib import import_module
from pathlib import Path
from typing import Any

from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.contract.family import AnyFamily


def import_from(folder: Path) -> None:
    """Let `module:callable` name a module that lies in this folder."""
    if str(folder) not in sys.path:
        sys.path.insert(0, str(folder))


def import_named(spec: str, what: str) -> Any:
    module, _, attribute = spec.partition(":")
    if not module or not attribute:
        raise InputError(f"the {what} {spec!r} must be written as module:callable")
    try:
        found = reduce(getattr, attribute.split("."), import_module(module))
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        raise InputError(
            f"cannot import the {what} {spec}: {type(error).__name__}: {error}. "
            "Name a module that is installed, lies in the current folder, or is on PYTHONPATH"
        ) from error
    if not callable(found):
        raise InputError(f"the {what} {spec} is not callable; name a function")
    return found


class Families:
    def __init__(self, specs: Mapping[str, str]) -> None:
        self.specs = dict(specs)
        self._loaded: dict[str, AnyFamily] = {}

    def __getitem__(self, name: str) -> AnyFamily:
        if name not in self.specs:
            raise InputError(
                f"there is no family {name!r}; choose from {', '.join(sorted(self.specs))}, "
                "or install the package that adds it"
            )
        if name not in self._loaded:
            self._loaded[name] = import_named(self.specs[name], "family")()
        return self._loaded[name]
