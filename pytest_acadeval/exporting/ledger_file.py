"""Read a ledger file, in YAML or JSON, and the figures beside it."""

import json
import re
from pathlib import Path
from typing import Any, ClassVar

import yaml
from pydantic import ValidationError

from pytest_acadeval.contract.base import Json
from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.contract.problems import describe
from pytest_acadeval.documents.readers.limits import read_file, too_deep
from pytest_acadeval.documents.readers.text import read_text
from pytest_acadeval.exporting.manuscript import Manuscript


class _Verbatim(yaml.SafeLoader):
    """Keeps 1.50, 007 and no as they are written: they are going into print."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {}  # type: ignore[misc]


_Verbatim.add_implicit_resolver("tag:yaml.org,2002:null", re.compile(r"(?:null)?$"), ["n", ""])
_Verbatim.add_implicit_resolver("tag:yaml.org,2002:int", re.compile(r"1$"), ["1"])


def _parse(text: str, path: Path) -> Json:
    try:
        if path.suffix.lower() == ".json":
            return json.loads(text, parse_float=str)
        return yaml.load(text, _Verbatim)
    except json.JSONDecodeError as error:
        raise InputError(f"{path}, line {error.lineno}: {error.msg}; mend the JSON") from error
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise InputError(
            f"{path}, line {line}: {error.problem}; put text that starts with a sign, "
            "or holds ': ', in quotes, and indent with spaces"
        ) from error
    except (yaml.YAMLError, ValueError) as error:
        raise InputError(f"{path}: {error}; save it as plain YAML or JSON") from error
    except RecursionError as error:
        raise too_deep(str(path)) from error


def read_manuscript(path: Path) -> Manuscript:
    """Raises `InputError`."""
    content = _parse(read_text(path), path)
    if not isinstance(content, dict):
        raise InputError(f"{path}: not a ledger file; it needs the fields `title` and `ledger`")
    try:
        return Manuscript.model_validate(content)
    except ValidationError as error:
        raise InputError(f"{path}: {describe(error)}") from error


def read_figures(manuscript: Manuscript, folder: Path) -> dict[str, bytes]:
    """Each figure's content by its id. A ledger cannot publish a file from outside its folder."""
    figures = {}
    for figure in manuscript.figures:
        path = folder / figure.file.replace("\\", "/")
        if not path.resolve().is_relative_to(folder.resolve()):
            raise InputError(f"{figure.id}: {figure.file} is outside {folder}; copy it there")
        figures[figure.id] = read_file(path)
    return figures
