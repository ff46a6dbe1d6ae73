"""Exceptions that cross the public surface."""


class InputError(Exception):
    """A user's file or option is wrong. The message names the file, the place and the remedy."""


class Unsupported(Exception):
    """Raised by a solver that does not do this kind of task. The case is not evaluated."""


class ProviderOutage(Exception):
    """Raised by a solver whose model provider is down. The solve is retried, then is an error."""


class ToolError(Exception):
    """A tool call failed. `kind` is missing, timeout, disconnected, error or bad_arguments."""

    def __init__(self, message: str, kind: str = "error") -> None:
        super().__init__(message)
        self.kind = kind


class SolverStopped(BaseException):
    """The harness ended this call of the solver. `except Exception` must not swallow it."""


class Interrupted(SolverStopped):
    """The case pauses the solver here, and may call it afresh."""


class BudgetExceeded(SolverStopped):
    """The solver went past its budget of tool calls, tokens or cost."""
