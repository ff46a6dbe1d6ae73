"""Find the JSON in a model's reply, however it is wrapped or slightly broken."""

import ast
import contextlib
import json
import re

from pytest_acadeval.contract.base import Json

OPENING = re.compile(r'\{\s*["}]|\[\s*\{\s*["}]')
_MOST_CANDIDATES, _MOST_MENDED_CHARS = 200, 200_000
_DECODER = json.JSONDecoder(strict=False, parse_constant=str)
_STRING = r'("(?:[^"\\]|\\.)*+")'
_COMMENT = re.compile(rf"{_STRING}|//[^\n]*", re.DOTALL)
_TRAILING_COMMA = re.compile(rf"{_STRING}|,(?=\s*+[\]}}])", re.DOTALL)
_PYTHON_OPENING = re.compile(r"\[?\s*\{\s*'")


def _mended(text: str) -> str:
    """Comments and trailing commas become spaces, so that offsets stay as they are."""
    for noise in (_COMMENT, _TRAILING_COMMA):
        text = noise.sub(lambda match: match[1] or " " * len(match[0]), text)
    return text


def _python_literal(text: str) -> list[Json]:
    opening = _PYTHON_OPENING.search(text)
    if opening and len(text) <= _MOST_MENDED_CHARS:
        end = text.rfind("]" if opening[0].startswith("[") else "}") + 1
        with contextlib.suppress(SyntaxError, ValueError, TypeError, MemoryError):
            literal = json.dumps(ast.literal_eval(text[opening.start() : end]), ensure_ascii=False)
            return [_DECODER.decode(literal.encode("utf-8", "replace").decode())]
    return []


def json_values(text: str) -> tuple[list[Json], bool]:
    """Each outermost object or list of objects, in order, and whether all were whole."""
    values, end, all_whole = [], 0, True
    for _ in range(_MOST_CANDIDATES):
        if not (opening := OPENING.search(text, end)):
            break
        start = opening.start()
        try:
            value, end = _DECODER.raw_decode(text, start)
        except json.JSONDecodeError as error:
            try:
                value, length = _DECODER.raw_decode(
                    _mended(text[start : start + _MOST_MENDED_CHARS])
                )
            except json.JSONDecodeError:
                end, all_whole = max(error.pos, start + 1), False
                continue
            end = start + length
        values.append(value)
    return [value for value in values if value] or _python_literal(text) or values, all_whole
