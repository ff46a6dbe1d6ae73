"""Ledgers for the export tests."""

import struct
import zlib
from itertools import cycle

from pytest_acadeval.contract.ledger import Citation, Ledger
from pytest_acadeval.documents.markers import blanked, find_markers
from pytest_acadeval.documents.prose import read_prose
from pytest_acadeval.documents.readers import read_bytes, read_document
from pytest_acadeval.exporting.edition import ExportFile
from pytest_acadeval.exporting.manuscript import Manuscript
from pytest_acadeval.exporting.publishing import publish
from tests.support import shared_data


def png(width=300, height=160):
    def chunk(kind, data):
        body = kind + data
        return struct.pack(">I", len(data)) + body + struct.pack(">I", zlib.crc32(body))

    rows = b"".join(b"\0" + bytes([y % 256]) * width for y in range(height))
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")


def exports(files):
    return [ExportFile(kind, f"paper.{kind}", data) for kind, data in files.items()]


def claim(id, text, *citations, section="Results"):
    return {"id": id, "section": section, "text": text, "citations": list(citations)}


def reference(id, title, *authors):
    doi = f"10.5555/test.{id}"
    year = int(id[-4:])
    return {
        "id": id,
        "title": title,
        "authors": list(authors),
        "year": year,
        "venue": "J Fiction",
        "doi": doi,
    }


def short_paper(**changes):
    """Fictional, like the works that it cites."""
    return {
        "title": "Night shifts and blood pressure",
        "authors": ["A. Tester"],
        "ledger": {
            "claims": [
                claim("c1", "Shift work is an efficient predictor of fatigue.", "okafor2021"),
                claim("c2", "Pressure changed by −3.2 mmHg (p < 0.05), as @fig-trend shows."),
                claim("c3", "Sleep did not stay within the usual range.", "lind2019", "who2020"),
                claim("c4", "Most wards took part (@tbl-wards and @fig-flow).", section="Methods"),
            ]
        },
        "references": [
            reference(
                "okafor2021", "Fatigue among hospital porters", "N. Okafor", "B. Ek", "C. Wu"
            ),
            reference("lind2019", "Sleep diaries of night nurses", "Lind, Eva"),
            reference("who2020", "Guidance on working hours", "Council for Working Time"),
        ],
        "figures": [
            {"id": "fig-trend", "file": "plot.png", "caption": "Mean pressure by week."},
            {"id": "fig-flow", "file": "plot.png", "caption": "Flow of the participants."},
        ],
        "tables": [
            {
                "id": "tbl-wards",
                "caption": "Change on each ward.",
                "columns": ["Ward", "Staff", "Change"],
                "rows": [["Surgery", "112", "−4.10"], ["Geriatrics", "96", "1.50"]],
            }
        ],
        **changes,
    }


def long_paper(article="journal.pone.0056489.xml", **changes):
    """The short paper, with every sentence of a real article, 40 more references and a table
    that runs over a page."""
    paper = short_paper(**changes)
    prose = read_prose(read_document(shared_data(f"articles/{article}")).text, [])
    families = cycle(["Adeyemi", "van der Berg", "O'Brien", "García-López", "Müller", "Ng", "Sato"])
    topics = cycle(["rest breaks", "rota design", "light exposure", "commuting", "napping"])
    for number in range(40):
        title = f"A cohort study of {next(topics)} among {300 + 7 * number} workers, and its limits"
        authors = [f"{next(families)}, {'ABC'[at]}." for at in range(number % 3 + 1)]
        paper["references"].append(reference(f"w{number}y{2001 + number // 2}", title, *authors))
    works = cycle(item["id"] for item in paper["references"])
    for sentence in prose.sentences:
        if sentence.block.kind == "paragraph" and sentence.text.endswith("."):
            markers = [m[:2] for m in find_markers(sentence.text) if m.targets[0].kind == "number"]
            text = " ".join(blanked(sentence.text, markers).split())
            cited = [next(works) for _ in markers[:3]]
            section = sentence.headings[-1] if sentence.headings else None
            paper["ledger"]["claims"].append(
                claim(f"a{sentence.index}", text, *cited, section=section)
            )
    rows = [[f"Site {n}", f"{17 * n}", f"−{n % 9}.{n % 7}", f"{n}%"] for n in range(1, 60)]
    columns = ["Site", "Shifts", "Change", "Lost"]
    paper["tables"].append(
        {"id": "tbl-sites", "caption": "All sites.", "columns": columns, "rows": rows}
    )
    return Manuscript.model_validate(paper)


def rendered(manuscript, engine="pandoc"):
    figures = {figure.id: png() for figure in manuscript.figures}
    return publish(manuscript, figures, engine).files


def _with_claim(manuscript, id, **changes):
    """Without validation, so that a claim can refer to a figure that is not there."""
    claims = [c.model_copy(update=changes) if c.id == id else c for c in manuscript.ledger.claims]
    return manuscript.model_copy(update={"ledger": Ledger(claims=claims)})


def _reworded(id, old, new):
    def plant(manuscript):
        text = next(claim.text for claim in manuscript.ledger.claims if claim.id == id)
        assert old in text
        return _with_claim(manuscript, id, text=text.replace(old, new))

    return plant


def _other_source(manuscript):
    citations = [Citation(source_id=id) for id in ("okafor2021", "lind2019", "who2020")]
    swapped = _with_claim(manuscript, "c1", citations=citations[1:2])
    return _with_claim(swapped, "c3", citations=citations[::2])


def _other_year(manuscript):
    first, *rest = manuscript.references
    return manuscript.model_copy(
        update={"references": [first.model_copy(update={"year": 1999}), *rest]}
    )


def _renumbered(manuscript):
    return manuscript.model_copy(update={"figures": manuscript.figures[::-1]})


# Each is the change, its code, and words that a finding must point at.
DRIFTS = {
    "minus": (_reworded("c2", "−3.2", "3.2"), "number_drift", "changed by 3.2"),
    "citation": (_other_source, "citation_drift", "predictor of fatigue"),
    "renumbered": (_renumbered, "crossref_drift", "Figure 2: Mean pressure"),
    "unresolved": (_reworded("c2", "@fig-trend", "@fig-1"), "crossref_drift", "?@fig-1"),
    "negation": (_reworded("c3", "did not stay", "did stay"), "claim_drift", "Sleep did stay"),
    "year": (_other_year, "reference_drift", "1999"),
}


def assert_located(comparison, kind, data, code, words):
    """Only this code, only in this file, and one finding's span holds these words."""
    findings = comparison.findings
    assert {(f.code, f.artifact_span.file) for f in findings} == {(code, f"paper.{kind}")}
    text = read_bytes(data, f"paper.{kind}").text
    spans = [(f, f.artifact_span) for f in findings if f.artifact_span.start is not None]
    placed = [f for f, span in spans if words in " ".join(text[span.start : span.end].split())]
    assert placed, [f.found for f in findings]
    assert ("page " in placed[0].message) == (kind == "pdf")
