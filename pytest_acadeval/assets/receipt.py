"""What one inspection of one file found."""

from pathlib import Path
from typing import Literal, Self

from pydantic import Field, ValidationError

from pytest_acadeval.contract.base import Model, Sha256, digest
from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.contract.problems import describe

Provenance = Literal[
    "PRESENT_VALID_TRUSTED",
    "PRESENT_VALID_UNTRUSTED",
    "PRESENT_INVALID",
    "ABSENT",
    "UNSUPPORTED",
    "ERROR",
]
Watermark = Literal["DETECTED", "NOT_DETECTED", "INCOMPLETE", "NOT_APPLICABLE"]
Gate = Literal["PASS", "HUMAN_REVIEW", "BLOCK"]

# Wording and library versions may differ between two honest inspections; these may not.
_FACTS = ("sha256", "provenance", "watermark", "marks", "gate")


class Receipt(Model):
    format: Literal[1] = 1
    name: str
    sha256: Sha256 = Field(description="The file's hash before the inspection.")
    sha256_after: Sha256
    media_type: str | None = Field(description="By magic bytes; null if they are not known.")
    provenance: Provenance
    provenance_detail: str
    watermark: Watermark
    watermark_detail: str
    marks: list[str] = Field(description="The watermarks that were detected.")
    gate: Gate
    reasons: list[str] = Field(description="Why the gate is not PASS.")
    inspectors: dict[str, str | None] = Field(description="Library versions; null if missing.")

    @property
    def fingerprint(self) -> str:
        """Equal for two inspections that found the same of the same bytes."""
        return digest([getattr(self, fact) for fact in _FACTS])[:16]

    def blocked(self, *reasons: str) -> Self:
        """This receipt, blocked for these further reasons if there are any."""
        if not reasons:
            return self
        earlier = self.reasons if self.gate == "BLOCK" else []
        return self.model_copy(update={"gate": "BLOCK", "reasons": [*earlier, *reasons]})

    def held_against(self, earlier: "Receipt") -> Self:
        """This fresh receipt, blocked if an earlier one disagrees with it."""
        if earlier.sha256 != self.sha256:
            return self.blocked(
                f"the file changed after its receipt, which is for {earlier.sha256}"
            )
        return self.blocked(
            *(
                f"the receipt gives {fact} as {getattr(earlier, fact)}, "
                f"but a fresh inspection gives {getattr(self, fact)}"
                for fact in _FACTS
                if getattr(earlier, fact) != getattr(self, fact)
            )
        )


def read_leniently(path: Path) -> str:
    """A text file, also as PowerShell's `>` writes it. A bad byte is replaced, not refused."""
    data = path.read_bytes()
    is_utf16 = data.startswith((b"\xff\xfe", b"\xfe\xff"))
    return data.decode("utf-16" if is_utf16 else "utf-8-sig", "replace")


def read_receipt(path: Path) -> Receipt:
    try:
        return Receipt.model_validate_json(read_leniently(path))
    except ValidationError as error:
        remedy = "make one with `acadeval asset FILE --json`"
        raise InputError(f"{path}: not a receipt ({describe(error)}); {remedy}") from None
