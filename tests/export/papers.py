"""Ledgers for the export tests."""

import struct
import zlib
from itertools import cycle

from pytest_acadeval.documents.markers import blanked, find_markers
from pytest_acadeval.documents.prose import read_prose
from pytest_acadeval.documents.readers import read_document
from pytest_acadeval.exporting.edition import ExportFile
from pytest_acadeval.exporting.manuscript import Manuscript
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
    return dict(id=id, title=title, authors=list(authors), year=year, venue="J Fiction", doi=doi)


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
    paper["tables"].append(dict(id="tbl-sites", caption="All sites.", columns=columns, rows=rows))
    return Manuscript.model_validate(paper)


def figures(manuscript):
    return {figure.id: png() for figure in manuscript.figures}
