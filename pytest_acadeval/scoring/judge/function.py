"""A user's own function as the judge."""

import inspect
import pkgutil
import sys
from collections.abc import Sequence
from pathlib import Path

from pytest_acadeval.contract.base import sha256
from pytest_acadeval.contract.ledger import Label
from pytest_acadeval.scoring.judge.protocol import LABELS, JudgeError, Pair


class FunctionJudge:
    """Calls `function(claim, evidence)` in this process, as trusted code.

    The identity holds a hash of the function's module, but not of what that module imports.
    """

    def __init__(self, spec: str) -> None:
        self._spec = spec
        if str(Path.cwd()) not in sys.path:
            sys.path.append(str(Path.cwd()))
        try:
            self._function = pkgutil.resolve_name(spec)
            inspect.signature(self._function).bind("claim", "evidence")
        except Exception as error:
            raise JudgeError(
                f"cannot load the judge {spec} ({type(error).__name__}: {error}); it must be a "
                "function of (claim, evidence), importable from the current folder"
            ) from error
        file = Path(getattr(sys.modules[spec.partition(":")[0]], "__file__", None) or "")
        # A checkout on Windows must give the same identity.
        code = file.read_bytes().replace(b"\r\n", b"\n") if file.is_file() else b""
        self.identity = f"{spec}@{sha256(code)[:16]}"

    def judge(self, pairs: Sequence[Pair]) -> list[Label]:
        return [self._label(claim, evidence) for claim, evidence in pairs]

    def close(self) -> None:
        pass

    def _label(self, claim: str, evidence: str) -> Label:
        try:
            label: Label = self._function(claim, evidence)
        except Exception as error:
            raise JudgeError(
                f"the judge {self._spec} raised {type(error).__name__}: {error}, "
                f"on the claim {claim[:80]!r}"
            ) from error
        if label not in LABELS:
            raise JudgeError(
                f"the judge {self._spec} returned {label!r}; return one of {', '.join(LABELS)}"
            )
        return label
