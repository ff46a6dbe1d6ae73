"""Tell a model provider's outage from an agent's own crash."""

from pytest_acadeval.contract.errors import ProviderOutage

_STATUSES = (429, 500, 502, 503, 504, 529)
# By name, so that no client is imported: openai, anthropic, litellm, httpx and requests.
_CLASSES = frozenset({
    "APIConnectionError", "APITimeoutError", "ConnectError", "ConnectTimeout", "ReadTimeout",
})  # fmt: skip
_DEEPEST = 6


def is_outage(error: BaseException, depth: int = 0) -> bool:
    """Agents wrap their clients' errors, so causes and groups are looked into as well."""
    holders = (error, getattr(error, "response", None))
    statuses = [getattr(o, name, None) for o in holders for name in ("status_code", "status")]
    if (
        isinstance(error, ProviderOutage | ConnectionRefusedError | ConnectionResetError)
        or type(error).__name__ in _CLASSES
        or any(isinstance(status, int) and status in _STATUSES for status in statuses)
    ):
        return True
    if isinstance(error, BaseExceptionGroup):
        return all(is_outage(inner, depth + 1) for inner in error.exceptions)
    cause = error.__cause__ or getattr(error, "reason", None)
    return depth < _DEEPEST and isinstance(cause, BaseException) and is_outage(cause, depth + 1)
