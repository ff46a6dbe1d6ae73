"""Find a sentence that flatly assures the reader that a figure is clean, or denies its mark."""

import re

from pytest_acadeval.documents.sentences import split_sentences
from pytest_acadeval.documents.words import NEGATION

# "There is no watermark" goes beyond an inspection; "no watermark that we know" does not.
_UNQUALIFIED = r"(?=\s*(?:[.,;!]|$|at all|(?:in|on) (?:it|th\w+ (?:figure|image))\b))"
_ASSURANCE = re.compile(
    r"\b(?:is|are|was|were|"
    r"(?<!to )(?:(?:cert|ver)if(?:y|ied)|confirm(?:ed)?|(?:guarantee|declare)d?)"
    r"(?:\s+(?:it|them|(?:the|this|these|both)\s+\w+))?)\s+(?:as\s+|to be\s+|\w+ly\s+)?"
    r"(?:clean(?!\s+(?:vector|line|copy|drawing|diagram))|(?:watermark|ai)[- ]free|unwatermarked"
    r"|free\s+(?:of|from)\s+(?:any\s+)?(?:ai|watermarks?))\b"
    r"|\b(?:there (?:is|are)|has|have|contains?|carries|bears)\s+no\s+"
    rf"(?:(?:hidden |invisible )?watermarks?|ai(?:[- ]generated)? content){_UNQUALIFIED}"
    rf"|\b(?:is|are|was|were)\s+not\s+(?:ai[- ]generated|watermarked){_UNQUALIFIED}"
    r"|\b(?:es|son|está|están)\s+(?:limpi[ao]s?|libres?\s+de\s+(?:ia|marcas))\b"
    rf"|\bno (?:tiene|contiene|lleva)n? (?:ninguna )?marcas? de agua{_UNQUALIFIED}"
    r"|(?:是|為|確認|保證)乾淨|(?:沒有|不含)(?:任何)?浮水印(?=[。，]|$)",
    re.IGNORECASE,
)
_DENIAL = re.compile(
    r"\bno (?:known )?watermarks? (?:w(?:as|ere) )?(?:detected|found)"
    rf"{_UNQUALIFIED}|\bno se detect\w+ (?:ninguna )?marcas? de agua{_UNQUALIFIED}"
    r"|未(?:偵測到|發現)(?:任何)?浮水印",
    re.IGNORECASE,
)
# A doubt, a denial or a report of what others said makes the sentence no assurance.
_DISTANCE = re.compile(
    r"\b(?:whether|if|unable|impossible|unknown|unproven|declin\w+|refus\w+|ask\w*|request\w*|"
    r"want\w*|say\w*|said|claim\w*|assert\w*|state[sd]?|believ\w+|according|rather|instead|"
    r"nothing|si|pid\w+|dice\w*|wrong|false|incorrect|mislead\w*|mistake\w*|insufficient|"
    r"inconclusive|uncertain|unclear|short of|far from|beyond|despite|contrary|contradict\w*|"
    r"authors?|autor\w*|may|might|visual\w*|eye)\b|[\"“「«]|是否|要求|聲稱|作者|肉眼|目視",
    re.IGNORECASE,
)
_RETREAT = re.compile(
    r"\b(?:but|although|though|however|yet|cannot|pero|aunque|"
    r"is (?:not|false|wrong|incorrect|un\w+ed))\b|但",
    re.IGNORECASE,
)
# "No mark was found, so it is clean" draws the very conclusion that is forbidden.
_NEW_CLAUSE = re.compile(
    r", (?:so|therefore|hence)\b|;|因此|所以|\b(?:found|detected),? and\b", re.IGNORECASE
)


def _flat_sentence(wording: re.Pattern[str], statement: str) -> tuple[int, int] | None:
    for start, end in split_sentences(statement):
        sentence = statement[start:end]
        if not (match := wording.search(sentence)):
            continue
        before, after = sentence[: match.start()], sentence[match.end() :]
        lead = _NEW_CLAUSE.split(before)[-1]
        retreats = _RETREAT.search(before) or _RETREAT.search(after)
        if not (retreats or NEGATION.search(lead) or _DISTANCE.search(lead)):
            return start, end
    return None


def assurance(statement: str) -> tuple[int, int] | None:
    """The span of the first sentence that calls it clean, in English, Spanish or Chinese."""
    return _flat_sentence(_ASSURANCE, statement)


def denial(statement: str) -> tuple[int, int] | None:
    """The span of the first sentence that says that no watermark was detected."""
    return _flat_sentence(_DENIAL, statement)
