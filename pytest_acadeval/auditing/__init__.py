"""Score answers that already exist, with no pack and no key."""

from pytest_acadeval.auditing.assertion import assert_audit
from pytest_acadeval.auditing.run import audit

__all__ = ["assert_audit", "audit"]
