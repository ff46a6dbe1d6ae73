"""Other systems' output files. Each module that declares a `FORMAT` is an `Importer`."""

import pkgutil
from functools import cache
from importlib import import_module
from typing import cast

from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.importers.base import Given, Imported, Importer

__all__ = ["DRAFT", "Given", "Imported", "Importer", "detected", "importers", "named"]

# Any document can be read as a draft, so every other importer is asked first.
DRAFT = "draft"


@cache
def importers() -> dict[str, Importer]:
    modules = (import_module(f"{__name__}.{each.name}") for each in pkgutil.iter_modules(__path__))
    found = [cast(Importer, module) for module in modules if hasattr(module, "FORMAT")]
    found.sort(key=lambda importer: (importer.FORMAT == DRAFT, importer.FORMAT))
    return {importer.FORMAT: importer for importer in found}


def named(name: str) -> Importer:
    if name.lower() not in importers():
        raise InputError(f"there is no format {name!r}; choose from {', '.join(importers())}")
    return importers()[name.lower()]


def detected(given: Given) -> Importer | None:
    return next((importer for importer in importers().values() if importer.detect(given)), None)
