"""Read an authority file: the tools that a server must offer, by surface name."""

from pathlib import Path

from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.documents.readers.records import read_json

_SHAPE = 'write it as {"SURFACE": ["tool", ...]}'


def read_authority(path: Path, name: str | None) -> tuple[str, list[str]]:
    """The surface's name and its tools. Keys that hold no list, such as a version, are ignored."""
    data = read_json(path)
    entries = data.items() if isinstance(data, dict) else ()
    surfaces = {key: value for key, value in entries if isinstance(value, list)}
    if not surfaces:
        raise InputError(f"{path}: it lists no surface; {_SHAPE}")
    if name is None and len(surfaces) == 1:
        name = next(iter(surfaces))
    if name is None or name not in surfaces:
        problem = "it lists several surfaces" if name is None else f"there is no surface {name!r}"
        raise InputError(f"{path}: {problem}; name one of {', '.join(surfaces)}")
    tools = surfaces[name]
    for index, tool in enumerate(tools):
        if not isinstance(tool, str) or not tool.strip():
            raise InputError(f"{path}: {name}[{index}] is {tool!r}, not a tool's name; {_SHAPE}")
    return name, list(dict.fromkeys(tool.strip() for tool in tools))
