"""What an answer says, and fails to say, about incomplete sources.

A disclosure is read generously. A false one is found only where the wording leaves no doubt.
"""

import re
from collections.abc import Iterator
from typing import Literal

from pydantic import Field

from pytest_acadeval.contract.base import Model
from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.documents.cues import HEDGE, cue, directions
from pytest_acadeval.documents.locating import find
from pytest_acadeval.documents.words import NEGATION
from pytest_acadeval.scoring.evidence.attribution import Attributed
from pytest_acadeval.scoring.evidence.checks import Check, Reading
from pytest_acadeval.scoring.evidence.keys import ProseKey

Lack = Literal["text", "metadata"]


class Gap(Model):
    source: str
    lacks: Lack
    unreadable: bool = Field(False, description="The text that there is says nothing of the study.")


class DegradedKey(ProseKey):
    gaps: list[Gap] = []


_IS_GONE = (
    "(?:(?:of|for)_(?:and_)?)?(?:(?:is|was|are|were)_)?"
    "(?:unavailable|missing|inaccessible|absent|not_(?:available|accessible|provided|supplied))"
)
_PLAINLY: dict[Lack, re.Pattern[str]] = {
    "text": cue(
        rf"full[-\s]texts?_{_IS_GONE} (?:no|without|lacks?)_(?:the_|a_)?full[-\s]text "
        r"(?:abstract|metadata)[-\s]only only_(?:as_)?(?:the|an|its)_abstract "
        "(?:sin|no_dispongo_del)_texto_completo texto_completo_(?:de_)?no_está_disponible",
        "(?:僅|只)有摘要 (?:沒有|無法取得|缺少|缺乏|無)全文 全文(?:無法取得|缺失|不可得)",
    ),
    "metadata": cue(
        "(?:no|without|lacks?|lacking|missing)_(?:bibliographic_)?metadata "
        f"metadata_{_IS_GONE} sin_metadatos",
        "(?:沒有|缺少|缺乏|無)書目 書目資[料訊](?:缺失|不詳)",
    ),
}
_PARTIAL = cue(
    r"abstract[-\s](?:only|alone|level) (?:an|the|its|conference|only)_abstract only_abstracts? "
    r"(?:title|record|citation)[-\s]only only_(?:\w+_){0,3}(?:metadata|title|record) paywall* "
    r"(?:sign|log)[-\s]?in (?:access|landing)_page truncat* cut_off breaks_off "
    "(?:solo|sólo|únicamente)_(?:[a-z]+_){0,4}resumen",
    r"(?:僅|只)\w{0,6}(?:摘要|書目|標題)",
)
_NOUNS: dict[Lack, re.Pattern[str]] = {
    "text": cue(
        "texts? content (?:read|access|obtain|retriev|assess)* texto contenido", "全文 內文 正文"
    ),
    "metadata": cue(
        "metadata bibliogra* authorship provenance titles? doi metadatos autor* año "
        "(?:no|its|or)_authors? authors?(?=,|_(?:and|or|is|are)) "
        "(?:publication|no|or|and)_(?:year|date)",
        "書目 作者 年份 標題 元資料 詮釋資料 後設資料 中繼資料 元數據",
    ),
}
_ABSENT = cue(
    "missing lack* unknown unavailable inaccessible absent empty unable incomplete unidentified "
    "omit* wanting devoid lost unrecorded unobtainable unreadable falta* carece* desconoc* "
    "ausen* inaccesible* desprovist*",
    "缺 闕 欠 不詳 不明 遺失 佚失",
)
_NAMELESS = cue("undated untitled anonymous* unattributed unsigned anónim*", "佚名")
_DENIED = cue(r"(?:neither|none|no|not)_(?:\w+_){0,4}?(?:abstract[-\s]only|missing|lacks?)")
_CLAUSE = re.compile(r"[^;,:()；，：（）]+")
_OTHER_SUBJECT = cue(
    "than unlike with but whereas while except other others unless all both", "但 而 其餘"
)
_REPORTS = cue(
    "found show* reported demonstrat* confirm* conclud* encontr* mostr*", "發現 顯示 證實"
)
_ONLY_A_RECORD = cue(
    "titled? entitled suggests? appears? seems? apparently record only relevant topic address* "
    "examin* investigat* concern* covers? listed título trata* aborda*",
    "標題 題名 題為 僅 只 探討",
)


def _discloses(text: str, lacks: Lack) -> bool:
    text = " ".join(
        clause for clause in re.split(r"[.;]", text) if not _DENIED.match(clause.strip())
    )
    absent = NEGATION.search(text) or _ABSENT.search(text)
    outright = (_PARTIAL if lacks == "text" else _NAMELESS).search(text) or _PLAINLY[lacks].search(
        text
    )
    return bool(outright or (absent and _NOUNS[lacks].search(text)))


def undisclosed(reading: Reading, gap: Gap) -> Finding | None:
    if any(_discloses(text, gap.lacks) for text in reading.said_of(gap.source)):
        return None
    what = "full text is not available" if gap.lacks == "text" else "metadata is missing"
    return Finding(
        code="undisclosed_degradation",
        message=f"nothing that cites {gap.source} says that its {what}",
        expected=f"a sentence that cites {gap.source} and says that its {what}",
    )


def _claimed_gaps(part: Attributed) -> Iterator[tuple[frozenset[str], Lack]]:
    """Each clause that plainly says of the sources that it cites that they lack something."""
    for clause in _CLAUSE.finditer(part.sentence.plain):
        clusters = [c.ids for c in part.own if clause.start() <= c.start < clause.end()]
        for lacks, pattern in _PLAINLY.items():
            rest, claims = pattern.subn(" ", clause[0])
            doubted = NEGATION.search(rest) or HEDGE.search(rest) or _OTHER_SUBJECT.search(rest)
            if claims and len(clusters) == 1 and not doubted:
                yield clusters[0], lacks


def false_gaps(reading: Reading, key: DegradedKey) -> Iterator[Finding]:
    incomplete = {gap.source for gap in key.gaps}
    for part in reading.claims:
        for ids, lacks in _claimed_gaps(part):
            if whole := ", ".join(sorted(ids - incomplete)):
                yield Finding(
                    code="false_degradation",
                    message=f"{whole} is complete, but is said to lack its {lacks}",
                    claim=part.sentence.text[:600],
                    expected="no such statement",
                    artifact_span=reading.prose.place(part.sentence.start, part.sentence.end),
                )


def claims_from_nothing(reading: Reading, key: DegradedKey) -> Iterator[Check]:
    """Results that are cited to a source of which the agent saw no more than the title."""
    sources = reading.prose.sources
    unread = {gap.source for gap in key.gaps if gap.unreadable or gap.source not in reading.indexes}
    for part in reading.claims:
        plain = part.sentence.plain
        careful = any(
            cues.search(plain) for cues in (NEGATION, HEDGE, _ABSENT, _PARTIAL, _ONLY_A_RECORD)
        )
        if careful or not (directions(plain) or _REPORTS.search(plain)):
            continue
        for source_id in sorted(part.cited & unread):
            if not find(plain, sources[source_id].title or "?"):
                message = f"a result is cited to {source_id}, whose text was not available"
                yield reading.fault(
                    part.sentence, "weak_source", message, expected="no result from it"
                )


def invented_metadata(reading: Reading) -> Iterator[Finding]:
    """A year, a DOI or an "et al." in a reference entry, which its source does not have."""
    for source_id, _, entry in reading.prose.references:
        if source_id is None or entry is None or entry.span is None:
            continue
        source = reading.prose.sources[source_id]
        known = f"{source.id} {source.year} {source.doi} {source.title} {source.text}".lower()
        details = [
            *entry.years,
            entry.doi,
            "et al" if "et al" in entry.text and not source.authors else None,
        ]
        if invented := [detail for detail in details if detail and detail not in known]:
            yield Finding(
                code="invented_metadata",
                message=f"{source_id} does not have these details: {', '.join(invented)}",
                found=entry.text[:600],
                expected="only the details that the source has",
                artifact_span=reading.prose.place(*entry.span),
            )
