"""One named failure, with its place."""

from typing import Any

from pydantic import Field, model_validator

from pytest_acadeval.contract.base import Model
from pytest_acadeval.contract.ledger import ArtifactSpan, Locator
from pytest_acadeval.contract.taxonomy import TAXONOMY


class Finding(Model):
    """Any finding fails its case. A third party's code contains a dot, as in `lab.no_ethics`."""

    code: str
    message: str
    critical: bool = Field(False, description="Fixed by the taxonomy for built-in codes.")
    claim: str | None = Field(None, description="The claim or sentence concerned.")
    found: str | None = Field(None, description="What the agent wrote or did.")
    expected: str | None = None
    artifact_span: ArtifactSpan | None = None
    source_span: Locator | None = None
    trace_step: int | None = None

    @model_validator(mode="before")
    @classmethod
    def _apply_taxonomy(cls, data: Any) -> Any:
        code = data.get("code") if isinstance(data, dict) else None
        if not isinstance(code, str) or "." in code:
            return data
        if code not in TAXONOMY:
            raise ValueError(
                f"{code!r} is not in the failure taxonomy; "
                f"give a code of your own a dot, as in 'myteam.{code}'"
            )
        return {**data, "critical": TAXONOMY[code].critical}
