"""The manual's pages, as the blocks and commands that they print."""

import re
from typing import NamedTuple

from tests.support import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
_BLOCK = re.compile(r"^(?P<indent> *)```(?P<language>\w*).*\n(?P<text>(?s:.*?))^ *```$", re.M)
_NAME_ABOVE = re.compile(r"`([\w-]+\.\w+)`:\s*\Z")
_NAME_INSIDE = re.compile(r"# ([\w-]+\.\w+)\n")


class Block(NamedTuple):
    language: str
    text: str
    file: str | None
    """Its name, if a first comment gives one, or the sentence above ends in one and a colon."""


def blocks(page):
    found = []
    for match in _BLOCK.finditer(page):
        text = re.sub(rf"^{match['indent']}", "", match["text"], flags=re.M)
        name = _NAME_INSIDE.match(text) or _NAME_ABOVE.search(page[: match.start()])
        is_file = name and match["language"] not in ("sh", "text")
        found.append(Block(match["language"], text, name[1] if is_file else None))
    return found


def prose(page):
    return _BLOCK.sub("", page)


def commands(block):
    lines = block.text.replace("\\\n", " ").splitlines() if block.language == "sh" else []
    return [line.strip() for line in lines if line.strip() and not line.lstrip().startswith("#")]


def exit_codes(command):
    """0, unless its comment says `exits 1` (always) or `exits 1 if` (sometimes)."""
    if re.search(r"\s#.*\bexits (with )?1 if\b", command):
        return (0, 1)
    return (1,) if re.search(r"\s#.*\bexits (with )?1\b", command) else (0,)


def read(path):
    return path.read_text(encoding="utf-8")


def label(path):
    return path.relative_to(ROOT).as_posix()
