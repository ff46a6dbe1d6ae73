"""Take known secrets out of an audit. A run needs none of this: it is redacted when stored."""

from typing import Any

from pydantic import BaseModel

from pytest_acadeval.contract.audit import Audit, AuditedAnswer, AuditedSentence
from pytest_acadeval.contract.base import sha256
from pytest_acadeval.contract.ledger import ArtifactSpan, Locator
from pytest_acadeval.documents.locating import EXCERPT_CHARS
from pytest_acadeval.solving.redaction import Redactor


class _Text:
    """A text that offsets point into, before and after redaction."""

    def __init__(self, original: str, redactor: Redactor) -> None:
        self._original, self._redactor = original, redactor
        self.redacted = redactor.text(original)
        self.is_changed = self.redacted != original

    def moved(self, start: int, end: int) -> dict[str, int]:
        return {
            name: len(self._redactor.text(self._original[:offset]))
            for name, offset in (("start", start), ("end", end))
        }


class _Cleaner:
    """Redacts every string of one answer, and moves the offsets so that spans still resolve."""

    def __init__(self, answer: AuditedAnswer, redactor: Redactor) -> None:
        self._redactor = redactor
        self._answer = _Text(answer.text, redactor)
        self._sources = {source.id: _Text(source.text, redactor) for source in answer.sources}

    def _moved(self, model: BaseModel) -> dict[str, Any]:
        if isinstance(model, Locator):
            source = self._sources.get(model.source_id)
            if source and source.is_changed:
                span = source.moved(model.start, model.end)
                text = source.redacted[span["start"] : span["end"]]
                # The recorded excerpt may end in the middle of a secret, so it is cut afresh.
                return {**span, "excerpt": text[:EXCERPT_CHARS], "span_sha256": sha256(text)}
        elif isinstance(model, ArtifactSpan | AuditedSentence):
            start, end = model.start, model.end
            if self._answer.is_changed and start is not None and end is not None:
                return self._answer.moved(start, end)
        return {}

    def clean(self, value: Any) -> Any:
        if isinstance(value, BaseModel):
            fields = {name: self.clean(field) for name, field in value}
            return value.model_copy(update=fields | self._moved(value))
        if isinstance(value, list):
            return [self.clean(item) for item in value]
        return self._redactor.value(value)


def redact_audit(audit: Audit, redactor: Redactor) -> Audit:
    return audit.model_copy(
        update={
            "answers": [_Cleaner(answer, redactor).clean(answer) for answer in audit.answers],
            "judge": redactor.value(audit.judge),
            "not_checked": redactor.value(audit.not_checked),
        }
    )
