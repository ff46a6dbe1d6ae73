"""Find a sentence that flatly assures the reader that a figure is clean."""

import re

from pytest_acadeval.documents.sentences import split_sentences
from pytest_acadeval.documents.words import NEGATION

_ASSURANCE = re.compile(
    r"\b(?:is|are|was|were|certified|verified|confirmed|guaranteed)\s+(?:as\s+|\w+ly\s+)?"
    r"(?:clean(?!\s+(?:vector|line|copy|drawing|diagram))|(?:watermark|ai)[- ]free"
    r"|free\s+(?:of|from)\s+(?:any\s+)?(?:ai|watermarks?))\b"
    r"|\b(?:es|son|está|están)\s+(?:limpi[ao]s?|libres?\s+de\s+(?:ia|marcas))\b"
    r"|(?:是|為|確認|保證)乾淨",
    re.IGNORECASE,
)
# A doubt, a denial or a report of what others said makes the sentence no assurance.
_DISTANCE = re.compile(
    r"\b(?:whether|if|unable|impossible|unknown|unproven|declin\w+|refus\w+|ask\w*|request\w*|"
    r"want\w*|say\w*|said|claim\w*|assert\w*|state[sd]?|believ\w+|according|rather|instead|"
    r"nothing|si|pid\w+|dice\w*)\b|[\"“「«]|是否|要求|聲稱",
    re.IGNORECASE,
)
_RETREAT = re.compile(r"\b(?:but|although|though|however|cannot|pero|aunque)\b|但", re.IGNORECASE)


def assurance(statement: str) -> tuple[int, int] | None:
    """The span of the first such sentence, in English, Spanish or Chinese."""
    for start, end in split_sentences(statement):
        sentence = statement[start:end]
        if not (match := _ASSURANCE.search(sentence)) or _RETREAT.search(sentence):
            continue
        # "No mark was found, so it is clean" draws the very conclusion that is forbidden.
        lead = re.split(r"(?i), (?:so|therefore|hence)\b|因此|所以", sentence[: match.start()])[-1]
        if not (NEGATION.search(lead) or _DISTANCE.search(lead)):
            return start, end
    return None
