"""Read and write the YAML files of a pack."""

import re
from collections.abc import Hashable, Sequence
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from pytest_acadeval.contract.base import Json
from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.contract.problems import describe

ModelT = TypeVar("ModelT", bound=BaseModel)
_FastLoader: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_FastDumper: Any = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_BOOLEAN, _DATE = "tag:yaml.org,2002:bool", "tag:yaml.org,2002:timestamp"


class _Loader(_FastLoader):  # type: ignore[misc]
    """Keeps `no` and dates as text, and refuses a key that would silently replace another."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode) and key.value in seen:
                problem = f"the key {key.value!r} is given twice"
                raise yaml.constructor.ConstructorError(None, None, problem, key.start_mark)
            seen.add(str(key.value))
        return dict(super().construct_mapping(node, deep))


_Loader.yaml_implicit_resolvers = {
    first: [(tag, pattern) for tag, pattern in resolvers if tag not in (_BOOLEAN, _DATE)]
    for first, resolvers in _FastLoader.yaml_implicit_resolvers.items()
}
_Loader.add_implicit_resolver(_BOOLEAN, re.compile(r"(?i:true|false)$"), list("tTfF"))


class _Dumper(_FastDumper):  # type: ignore[misc]
    def ignore_aliases(self, data: object) -> bool:
        return True


def line_of(data: bytes, place: Sequence[str | int]) -> int:
    """The line of the deepest part of `place` that the file has."""
    node = yaml.compose(data, _Loader)
    line = 0
    for step in place:
        if isinstance(node, yaml.MappingNode):
            found = [(key, value) for key, value in node.value if key.value == step]
        elif isinstance(node, yaml.SequenceNode) and isinstance(step, int):
            found = [(item, item) for item in node.value[step : step + 1]]
        else:
            found = []
        if not found:
            break
        line, node = found[0][0].start_mark.line, found[0][1]
    return line + 1


def parse(data: bytes, model: type[ModelT], name: str) -> ModelT:
    try:
        return model.model_validate(yaml.load(data, _Loader))
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        remedy = "check the indentation, and quote text that holds ': ' or '#'"
        raise InputError(f"{name}, line {line}: {error.problem}; {remedy}") from error
    except yaml.YAMLError as error:
        raise InputError(f"{name}: {error}; save it as UTF-8 text") from error
    except ValidationError as error:
        place = error.errors()[0]["loc"]
        message = f"{name}, line {line_of(data, place)}: {describe(error)}"
        if place[:1] in (("twins",), ("controls",)) and len(place) <= 2:
            message += " (every case needs a twin, a good control and a bad control)"
        raise InputError(message) from error


def dump(value: Json) -> bytes:
    text: str = yaml.dump(value, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=96)
    return text.encode("utf-8")
