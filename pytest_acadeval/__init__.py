"""The public names. Each is imported on first use, because every pytest run loads this module."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from pytest_acadeval._version import __version__ as __version__

if TYPE_CHECKING:
    from pytest_acadeval.auditing import assert_audit as assert_audit
    from pytest_acadeval.contract.cases import Case as Case
    from pytest_acadeval.contract.errors import InputError as InputError
    from pytest_acadeval.contract.errors import ProviderOutage as ProviderOutage
    from pytest_acadeval.contract.errors import ToolError as ToolError
    from pytest_acadeval.contract.errors import Unsupported as Unsupported
    from pytest_acadeval.contract.family import Attempt as Attempt
    from pytest_acadeval.contract.family import Family as Family
    from pytest_acadeval.contract.family import Tool as Tool
    from pytest_acadeval.contract.findings import Finding as Finding
    from pytest_acadeval.contract.metrics import Ratio as Ratio
    from pytest_acadeval.contract.task import Task as Task
    from pytest_acadeval.contract.view import Score as Score
    from pytest_acadeval.contract.view import View as View
    from pytest_acadeval.running.api import evaluate as evaluate
    from pytest_acadeval.surface import assert_surface as assert_surface

_HOMES = {
    "Attempt": "contract.family",
    "Case": "contract.cases",
    "Family": "contract.family",
    "Finding": "contract.findings",
    "InputError": "contract.errors",
    "ProviderOutage": "contract.errors",
    "Ratio": "contract.metrics",
    "Score": "contract.view",
    "Task": "contract.task",
    "Tool": "contract.family",
    "ToolError": "contract.errors",
    "Unsupported": "contract.errors",
    "View": "contract.view",
    "assert_audit": "auditing",
    "assert_surface": "surface",
    "evaluate": "running.api",
}
__all__ = ["__version__", *_HOMES]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
