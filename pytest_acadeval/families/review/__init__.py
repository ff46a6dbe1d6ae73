"""Pin review issues to spans, and tie each response to the hash of a real revision."""

from pytest_acadeval.families.review.family import Review

FAMILY = Review
