"""Read the options from the command line or the ini file."""

import math
import re
import shlex
from pathlib import Path
from typing import Any, TypeVar

import pytest

from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.plugin import OPTIONS
from pytest_acadeval.running.options import Options
from pytest_acadeval.solving.solve import SolveSettings

NumberT = TypeVar("NumberT", int, float)
_NOT_FOR_RERUNS = ("out", "resume", "baseline", "html", "markdown", "shard", "concurrency")


class Settings:
    """The command line wins. Its paths start at the current folder, the ini file's at the root."""

    def __init__(self, config: pytest.Config) -> None:
        self._config = config

    def given(self, name: str) -> Any:
        """The value on the command line alone."""
        return self._config.getoption(f"--acadeval-{name}")

    def value(self, name: str) -> Any:
        if self.given(name):
            return self.given(name)
        key = f"acadeval_{name.replace('-', '_')}"
        try:
            value = self._config.getini(key)
        except (TypeError, ValueError) as error:
            raise InputError(f"the ini key {key} has a value of the wrong kind: {error}") from error
        return "" if value is None else value

    def home(self, name: str) -> Path:
        config = self._config
        return config.invocation_params.dir if self.given(name) else config.rootpath

    def paths(self, name: str) -> tuple[Path, ...]:
        return tuple(self.home(name) / Path(text).expanduser() for text in self.value(name))

    def path(self, name: str) -> Path | None:
        text = self.value(name)
        return self.home(name) / Path(text).expanduser() if text else None

    def number(self, name: str, kind: type[NumberT], least: float) -> NumberT | None:
        text = self.value(name)
        try:
            number = kind(text) if text != "" else None
            if number is None or least <= number < math.inf:
                return number
        except ValueError:
            pass
        whole = "whole " if kind is int else ""
        raise InputError(f"--acadeval-{name}={text}: give a {whole}number of at least {least:g}")

    def _shard(self) -> tuple[int, int] | None:
        text = self.value("shard")
        match = re.fullmatch(r"(\d+)/(\d+)", text)
        if match and 1 <= int(match[1]) <= int(match[2]):
            return int(match[1]), int(match[2])
        if text:
            raise InputError(f"--acadeval-shard={text}: write I/N with I from 1 to N, as in 2/3")
        return None

    def options(self) -> Options:
        limits = {
            "wall_time_s": self.number("timeout", float, 0.001),
            "tool_calls": self.number("max-tool-calls", int, 0),
            "tokens": self.number("max-tokens", int, 0),
            "cost_usd": self.number("max-cost", float, 0),
        }
        if not self.value("profile"):
            raise InputError("--acadeval-profile is empty; name compact, full or a pack's own")
        retries = self.number("retries", int, 0)
        return Options(
            profile=self.value("profile"),
            root=self._config.rootpath,
            packs=self.paths("pack"),
            families=tuple(self.value("family")),
            repeat=self.number("repeat", int, 1) or 1,
            shard=self._shard(),
            scorers=tuple(self.value("scorer")),
            scorer_timeout_s=self.number("scorer-timeout", float, 0.001)
            or Options.scorer_timeout_s,
            judge=self.value("judge") or None,
            baseline=self.path("baseline"),
            out=self.path("out"),
            resume=bool(self.value("resume")),
            solving=SolveSettings(
                limits={name: limit for name, limit in limits.items() if limit is not None},
                retries=SolveSettings.retries if retries is None else retries,
                secrets=tuple(self.value("secret")),
                assigned=tuple(entry for entry in self.value("env") if "=" in entry),
            ),
        )

    def rerun_command(self, selection: list[str]) -> str:
        words = ["pytest"]
        for declaration in OPTIONS:
            name = declaration.lstrip("*").partition("=")[0]
            given = self.given(name) if name not in _NOT_FOR_RERUNS else None
            for value in [given] if isinstance(given, str) else given or []:
                words.append(f"--acadeval-{name}={shlex.quote(value)}")
        return " ".join([*words, shlex.join(selection)])
