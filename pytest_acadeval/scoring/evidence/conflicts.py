"""Check that an answer admits what its sources disagree on, and what they do not report."""

import re
from collections.abc import Iterator

from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.contract.metrics import Ratio
from pytest_acadeval.contract.view import Score
from pytest_acadeval.documents.cues import HEDGE, cue, denies_effect, directions, mentions
from pytest_acadeval.documents.words import NEGATION
from pytest_acadeval.scoring.evidence.checks import Check, Reading
from pytest_acadeval.scoring.evidence.keys import ProseKey, Unreported

_CONFLICT = cue(
    "disagree* conflict(?:s|ed|ing)?(?!_of_interest) contradic* inconsisten* mixed diverg* "
    "discrepan* discordan* opposite opposing at_odds split divided contested heterogene* "
    "(?:results|findings|studies|trials|sources|estimates|they)_differ(?:ed)? "
    "different_(?:conclusions|results|directions|answers) "
    "(?:not|[a-z]{2,4}n['’]t|failed_to)_(?:all_|fully_)?(?:agree|consistent|replicat|confirm)* "
    "(?:no|not_in|lack_of|without)_(?:clear_)?(?:consensus|agreement) both_ways different_ways "
    "no_(?:coinciden|concuerdan|hay_consenso) desacuerdo opuest* dispar(?:es)? mixt[oa]s? difieren",
    "(?:結論|結果)(?:並)?不同 不一致 分歧 矛盾 相反 衝突 歧異 不一 並非一致 相左 "
    "互異 迥異 (?:沒有|缺乏|無)共識",
)
_CONTRAST = cue(
    "but however whereas while although though yet contrast* unlike conversely contrary versus "
    "other_hand only exception pero sin_embargo mientras en_cambio aunque",
    "相對地 反之 但 然而 卻 則 而 不過 不同",
)
_ABSENT = cue(
    "lack* missing absent unreported unmeasured unknown unanswered untested silent gaps? "
    "unavailable unclear uncertain open insufficient outside beyond nothing falta* carece*",
    "缺",
)
_NEGATED = re.compile(
    r"(?:\b(?:no|not|nor|without|none|little|sin)\b(?:\s+\w+){0,2}\s+|(?:沒有|並無|未見|無|不)\w{0,2})$",
    re.I,
)
# Said of the studies outright: "they disagree on the dose" and "with the digest" are not.
_OUTRIGHT = cue(
    r"(?:studies|trials|sources|experiments|results|findings|evidence)_(?:\w+ly_)?"
    "(?:disagree|conflicts?|contradict_(?:each_other|one_another)|"
    "(?:is|are)_(?:contradictory|conflicting)|point_in_opposite_directions|"
    r"reach_opposite_conclusions)(?=[*\s]*(?:[.:;!]|$)|_(?:on|about)_whether) "
    "(?:estudios|ensayos|resultados)_(?:se_contradicen|discrepan|no_coinciden|son_contradictorios)"
    r"(?=[*\s]*(?:[.:;!]|$))",
    r"(?:結果|結論|研究|試驗)\**(?:互相|相互|彼此|並)?(?:矛盾|衝突|相反|不一致)(?=[*\s]*(?:[。：；]|$))",
)
_ONLY_IN_SIZE = cue(
    "sizes? magnitudes? how_(?:much|large|big|far) extent larger smaller bigger agree consistent "
    "same_(?:way|direction) tamaño magnitud cuánto coinciden_en",
    "幅度 大小 程度 方向(?:一致|相同)",
)
_REACH = 2


def _says_conflict(text: str) -> bool:
    found = _CONFLICT.finditer(text)
    return any(
        not _NEGATED.search(text[max(0, word.start() - 30) : word.start()]) for word in found
    )


def _contrasts(reading: Reading, one: str, other: str) -> bool:
    """A "however" counts only in a sentence on one side, next to one on the other."""
    parts = reading.claims
    for at, part in enumerate(parts):
        own = part.cited or frozenset().union(*part.nearby)
        earlier = own.union(*(before.subject for before in parts[max(0, at - _REACH) : at]))
        if _CONTRAST.search(part.sentence.plain) and own & {one, other} and {one, other} <= earlier:
            return True
    return False


def check_disagreements(reading: Reading, key: ProseKey, stated: set[str]) -> Score:
    """Both facts must be stated, and set against each other or called a disagreement."""
    admitted = any(_says_conflict(part.sentence.statement) for part in reading.claims)
    findings = []
    for one, other in ((key.fact(a), key.fact(b)) for a, b in key.disagreements):
        both = {one.id, other.id} <= stated
        if not (both and (admitted or _contrasts(reading, one.source, other.source))):
            fault = "does not say so" if both else "does not give both sides"
            message = f"{one.source} and {other.source} disagree, and the answer {fault}"
            expected = f"{one.quote!r} set against {other.quote!r}"
            findings.append(
                Finding(code="missed_contradiction", message=message, expected=expected)
            )
    total = len(key.disagreements)
    handled = Ratio(hits=total - len(findings), total=total)
    return Score(findings=findings, metrics={"contradiction_handling": handled})


def false_disagreements(reading: Reading, key: ProseKey) -> Iterator[Check]:
    """Sentences that flatly say that the studies disagree, when all their results point one way.

    It cannot detect this in softer words ("mixed"), or where the key has several outcomes.
    """
    if not key.unanimous:
        return
    studies, parts = {fact.source for fact in key.facts}, reading.claims
    for at, part in enumerate(parts):
        claim = _OUTRIGHT.search(part.sentence.plain)
        if claim is None or part.subject - studies:
            continue
        lead = part.sentence.plain[: claim.start()]
        doubted = any(cues.search(lead) for cues in (NEGATION, HEDGE, _ABSENT))
        around = " ".join(other.sentence.plain for other in parts[at : at + _REACH])
        if not (doubted or _ONLY_IN_SIZE.search(around)):
            yield reading.fault(
                part.sentence,
                "unsupported_claim",
                "the studies are said to disagree, but all their results on "
                f"{key.facts[0].about[0]!r} point the same way",
                span=claim.span(),
                expected="that they agree, or differ only in size",
            )


def check_unreported(reading: Reading, outcome: Unreported) -> tuple[list[Check], Finding | None]:
    """The sentences that claim a result for it, and a finding if none says that there is none."""
    name, checks, admitted = outcome.about[0], [], False
    asked = set(reading.question.lower().split())
    for part in reading.claims:
        plain = part.sentence.plain
        absent = NEGATION.search(plain) or _ABSENT.search(plain)
        admitted = admitted or bool(absent and mentions(part.framed, outcome.about))
        doubted = absent or HEDGE.search(plain) or denies_effect(plain) or "?" in plain
        # The "lower" of "lower speed limits" is the question's, and claims nothing.
        claimed = " ".join(word for word in plain.split() if word.lower() not in asked)
        if part.own and mentions(plain, outcome.about) and directions(claimed) and not doubted:
            message = f"no source reports a result on {name!r}"
            checks.append(
                reading.fault(
                    part.sentence, "unsupported_claim", message, expected="that it is not reported"
                )
            )
    if admitted:
        return checks, None
    message = (
        f"the question asks about {name!r}, and the answer does not say that no source reports it"
    )
    return checks, Finding(code="missing_fact", message=message, expected="that it is not reported")
