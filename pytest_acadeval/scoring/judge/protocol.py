"""What every judge is."""

from collections.abc import Sequence
from typing import Protocol, get_args

from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.contract.ledger import Label

Pair = tuple[str, str]
"""A claim, and the evidence cited for it."""
LABELS: tuple[Label, ...] = get_args(Label)


class JudgeError(InputError):
    """The judge cannot be loaded or did not answer. It never stands in for a label."""


class Judge(Protocol):
    @property
    def identity(self) -> str:
        """The model, its revision and the method's version. Holds no secret and no local path."""

    def judge(self, pairs: Sequence[Pair]) -> list[Label]:
        """One label for each pair, in order. A label does not depend on the other pairs."""

    def close(self) -> None:
        """Release the judge's process, if it has one."""
