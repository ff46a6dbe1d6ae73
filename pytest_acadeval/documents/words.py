"""Words, for lexical comparison across English, other Latin-script languages and Chinese."""

import re
import unicodedata

CJK = "\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff"
NEGATION = re.compile(
    r"\b(?:no|not|never|neither|nor|none|without|cannot|failed to|não|nem|sem|ni|sin|nunca|"
    r"nicht|kein\w*|ohne|pas|sans|aucun\w*)\b|n['’]t\b|[不未無无沒没非]",
    re.IGNORECASE,
)
_TOKEN = re.compile(rf"([{CJK}]+)|\d+(?:[.,]\d+)*|[^\W\d_{CJK}]+")
_STOP_WORDS = frozenset(
    re.findall(
        r"\w+",
        "a an and are as at be been but by can did do does for from had has have in into is it its "
        "no not of on or our than that the their there these they this those to was we were which "
        "who with de del el en la las los por que un una y com da das dos em na o os um uma",
    )
)
_ENDING = re.compile(r"(?<=...)(?:ations?|ions?|ings?|ies|ed|es|ly|[esy])$")


def content_words(text: str) -> list[str]:
    """Stemmed words and numbers without stop words; character pairs for Chinese and Japanese."""
    words = []
    for match in _TOKEN.finditer(unicodedata.normalize("NFKC", text).casefold()):
        token = match.group()
        if match.group(1):
            words += [token[i : i + 2] for i in range(max(1, len(token) - 1))]
        elif token not in _STOP_WORDS:
            words.append(_ENDING.sub("", token))
    return words


def unaccented(text: str) -> str:
    """Lower case without accents, so that Muñoz is Munoz."""
    parts = unicodedata.normalize("NFKD", text.casefold())
    return "".join(part for part in parts if not unicodedata.combining(part))
