"""Tell a real revision from one that only looks like it."""

import re
import unicodedata

from pytest_acadeval.documents.words import content_words

# A point, comma or sign counts only where it is part of a number.
_MEANING = re.compile(r"[^\W_]|[<>=≤≥%+]|(?<=\d)[.,](?=\d)|[-−](?=\d)")


def substance(text: str) -> str:
    """The text without case, white space, punctuation or Markdown emphasis."""
    return "".join(_MEANING.findall(unicodedata.normalize("NFKC", text).casefold()))


def really_changed(before: str, after: str) -> bool:
    return substance(before) != substance(after)


def gives_reason(text: str) -> bool:
    """Whether there is more than a placeholder such as "fix" or "n/a"; not whether it is true."""
    return len({word for word in content_words(text) if len(word) > 1}) >= 2


def keeps(text: str, passage: str) -> bool:
    """Whether the passage still stands in the text, word for word."""
    return substance(passage) in substance(text)
