"""Whether a sentence gives a keyed figure the sense that its source gives it."""

import re

from pytest_acadeval.documents.cues import (
    CHANGES,
    COMPARATIVES,
    Direction,
    cue,
    denies_effect,
    directions,
    mentions,
)
from pytest_acadeval.documents.markers import blanked
from pytest_acadeval.documents.numbers import Number
from pytest_acadeval.documents.words import NEGATION
from pytest_acadeval.scoring.evidence.figures import Figure
from pytest_acadeval.scoring.evidence.keys import Fact

_CLAUSE_END = re.compile(r"[;|，；]|,\s|\b(?:but|and|while|whereas|although|y|pero|mientras)\b")
_CONTROLS = ["control", "placebo", "usual", "sham", "without", "untreated", "對照", "testigo"]
_THAN = cue("than versus vs compar* against relative over frente respecto que", "比 較 與 於")
_ABOUT_THE_EFFECT = cue(
    "effects? benefits? differences? gaps? advantage improv* efecto mejor*", "效果 差距"
)
_NOTHING = re.compile(
    r"\b(?:no|not|n['’]t)\s+(?:\w+\s+)?(?:effect|differ|chang|reduc|increas|lower|rais|benefit)",
    re.IGNORECASE,
)
EFFECT = cue(
    "effects? differ* chang* benefit* improv* associat* reduc* increas* gains? advantage efecto* "
    "diferencia* cambi* mejor*",
    "差異 效果 差別 改善 影響",
)
_SET_AGAINST = cue(
    "better worse faster slower quicker further versus vs than from down (?<!-)up(?!_to) "
    "above below add(?:s|ed|ing|itional) extra trim* shav* shr[aiu]nk* climb* eas(?:ed|ing) "
    "exceed* surpass* outperform* outpac* ahead behind beat trail(?:s|ed) excess deficit curb* "
    "attenuat* diminish* lessen* lift(?:s|ed) prolong* relative_to aventaj* ventaja super[óa] "
    "superaron superior* inferior* encima debajo frente_al? respecto_(?:al?|del?)",
    "比 至 優於 勝過 領先 落後",
)
_UP_OR_DOWN = re.compile(r"(?<![-\w])(?<!follow )(up|down)(?: by)?[\s*]*$", re.IGNORECASE)
_SEPARATOR = re.compile(r"[\s,;、/]*(?:and\s)?")
_BARE_RUN = 4
_BEFORE_CHARS = 70
_AFTER_CHARS = 24


def has_sense(text: str) -> bool:
    """Whether the text says that something changed, or did not."""
    compares = EFFECT.search(text) or _SET_AGAINST.search(text) or re.search(r"[+→↑↓]", text)
    return bool(compares or directions(text) or denies_effect(text))


def is_bare(figure: Figure) -> bool:
    """A figure with no words about it, alone or strung together with others, states nothing."""
    sentence, run = figure.part.sentence, list[Number]()
    for number in sentence.figures:
        if run and not _SEPARATOR.fullmatch(sentence.plain, run[-1].end, number.start):
            if figure.number in run:
                break
            run = []
        run.append(number)
    rest = blanked(sentence.plain, [(number.start, number.end) for number in sentence.figures])
    wordless = sentence.block.kind == "paragraph" and not any(map(str.isalpha, rest))
    undirected = len(figure.part.subject) == 1 and not directions(figure.part.framed)
    return wordless or len(run) >= _BARE_RUN - undirected


def clause_around(figure: Figure) -> tuple[str, str]:
    """The words of its clause before the figure, and those after it."""
    plain, number = figure.part.sentence.plain, figure.number
    return _CLAUSE_END.split(plain[: number.start])[-1], _CLAUSE_END.split(plain[number.end :])[0]


def _attached(figure: Figure) -> set[Direction]:
    """The directions said of the figure itself: "fell by 4", "4 lower", but not "higher dose"."""
    before, after = clause_around(figure)
    before, after = before[-_BEFORE_CHARS:], " ".join(after.split()[:2])[:_AFTER_CHARS]
    if _ABOUT_THE_EFFECT.search(f"{before} {after}"):
        return set()
    # In "a 4 mmHg greater fall" the fall has the say.
    changes = {way for way in CHANGES if CHANGES[way].search(f"{before} {after}")}
    if not changes and (particle := _UP_OR_DOWN.search(before)):
        changes = {way for way in CHANGES if way == particle[1].lower()}
    last_words = " ".join(before.split()[-2:])
    by_so_much = last_words if last_words.endswith(" by") else before.strip()[-2:]
    return changes or {way for way in CHANGES if COMPARATIVES[way].search(f"{by_so_much} {after}")}


def _is_from_the_other_side(figure: Figure, fact: Fact) -> bool:
    """ "Controls were 4 mmHg higher" says the same as "treatment was 4 mmHg lower"."""
    plain = figure.part.sentence.plain
    than = _THAN.search(plain)
    return mentions(plain[: than.start()] if than else plain, [*_CONTROLS, *fact.against])


def contradicts(figure: Figure, fact: Fact, said_of_source: list[str]) -> bool:
    """Only for the exact size of the effect, and only where the wording leaves no doubt."""
    if fact.direction is None or figure.size != abs(fact.numbers[0].value):
        return False
    said = _attached(figure)
    if fact.direction == "none":
        return bool(said) and not any(map(denies_effect, said_of_source))
    before, _ = clause_around(figure)
    if NEGATION.search(before):
        return bool(_NOTHING.search(before)) and before.rstrip().endswith(("(", ":"))
    one_study = len(figure.part.subject) == 1
    scope = figure.part.sentence.plain if one_study else " ".join(clause_around(figure))
    if fact.direction in directions(scope):
        return False
    return bool(said) and fact.direction not in said and not _is_from_the_other_side(figure, fact)
