"""Keep the user's own secrets out of everything that is stored or shown."""

import json
import re
from collections.abc import Iterable, Mapping
from functools import cache
from urllib.parse import quote

from pytest_acadeval.contract.base import Json

_SECRET_NAME = re.compile(
    r"(^|_)(APIKEY|KEY|TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIALS?)S?(_|$)", re.IGNORECASE
)
_NOT_SECRET_NAME = re.compile(r"_(FILE|PATH|DIR|URL|NAME|TYPE|LIMIT)$", re.IGNORECASE)
# Words, numbers and paths: redacting one would spoil honest answers.
_ORDINARY_VALUE = re.compile(r".{0,7}|[A-Za-z]{1,15}|\d{1,15}|[/~].*[/.].*", re.DOTALL)


@cache
def _sounds_secret(name: str) -> bool:
    return bool(_SECRET_NAME.search(name)) and not _NOT_SECRET_NAME.search(name)


class Redactor:
    """Knows the variables that are `named` as secret or whose names say so. A value that also
    stands in `public`, the task, is no secret."""

    def __init__(self, variables: Mapping[str, str], named: Iterable[str], public: str) -> None:
        secrets = {name: variables.get(name, "") for name in named}
        for name in filter(_sounds_secret, variables):
            if not _ORDINARY_VALUE.fullmatch(variables[name]):
                secrets[name] = variables[name]
        forms = {
            form.encode("utf-8", "replace"): name
            for name, value in sorted(secrets.items())
            if value and value not in public
            for form in (value, json.dumps(value)[1:-1], quote(value, safe="", errors="replace"))
        }
        self._forms = sorted(forms.items(), key=lambda item: -len(item[0]))
        self.seen: set[str] = set()
        """The names of the variables that have been redacted so far."""

    def data(self, data: bytes) -> bytes:
        for form, name in self._forms:
            if form in data:
                self.seen.add(name)
                data = data.replace(form, f"[redacted {name}]".encode())
        return data

    def text(self, text: str) -> str:
        return self.data(text.encode("utf-8", "replace")).decode("utf-8", "replace")

    def value(self, value: Json) -> Json:
        if isinstance(value, dict):
            return {self.value(key): self.value(item) for key, item in value.items()}
        if isinstance(value, list):
            return [self.value(item) for item in value]
        return self.text(value) if isinstance(value, str) else value
