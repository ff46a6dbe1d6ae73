import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.contract.sources import Source
from pytest_acadeval.documents.bibliographies import read_bibliography
from pytest_acadeval.documents.prose import read_prose
from pytest_acadeval.scoring.evidence import score_evidence

SOURCES = [
    Source(id="doe", title="Salt in village kitchens", authors=["J. Doe"], year=2020),
    Source(id="roe", authors=["Muñoz, A.", "Poe, E."], year=2019, doi="10.5555/x.2", text="No."),
    Source(id="lin2021", title="間歇灌溉對稻作的影響", authors=["林怡君"], year=2021),
]


def cited(text, **options):
    prose = read_prose(text, SOURCES, **options)
    return [cite.source_id for sentence in prose.sentences for cite in sentence.cites]


@pytest.mark.parametrize(
    ("marker", "expected"),
    [
        (" [1]", "doe"),
        (" [1,2]", "doe roe"),
        (" [1-3]", "doe roe lin2021"),
        ("[1][2]", "doe roe"),
        (" [2, p. 7]", "roe"),
        ("¹⁻³", "doe roe lin2021"),
        ("<sup>1,3</sup>", "doe lin2021"),
        ("^2^", "roe"),
        ("【１，２】", "doe roe"),
        ("［3］", "lin2021"),
        (" [see @doe, p. 3; @roe]", "doe roe"),
        (r" \citep[p.~2]{doe,roe}", "doe roe"),
        (" [[doe]]", "doe"),
        (" (lin2021)", "lin2021"),
        (" (Doe, 2020; Munoz & Poe 2019)", "doe roe"),
        ("（林等，2021）", "lin2021"),
        (" (doi:10.5555/X.2)", "roe"),
        (" [paper](https://doi.org/10.5555/x.2)", "roe"),
        (" (Source 2)", "roe"),
    ],
)
def test_a_marker_resolves_before_or_after_the_full_stop(marker, expected):
    for text in (f"Pressure fell{marker}. Nothing else.", f"Pressure fell.{marker} Nothing else."):
        first, second = read_prose(text, SOURCES).sentences
        assert (first.cited, second.cited) == (expected.split(), [])


@pytest.mark.parametrize(
    "text",
    [
        "The odds rose [95% CI 1.2-3.4].",
        "The odds rose (CI [1, 3]).",
        "A median of 15 [12-18].",
        "Scores lie in [0, 1].",
        "Take `items[1]` or x[1].",
        "```\nitems[1]\n```",
        "It held 4 m² and R² was high.",
        "In [2020] they wrote [sic] (Kenya, 2019).",
    ],
)
def test_these_are_not_citations(text):
    assert cited(text) == []


def test_markers_stand_in_headings_items_and_rows():
    text = "## Salt [1]\n\n- Doe (2020) agrees\n\n| Study |\n|---|\n| rice [3] |"
    assert cited(text) == ["doe", "doe", "lin2021"]


@pytest.mark.parametrize(
    "entries",
    [
        "## References\n1. Anon. doi:10.5555/x.2\n2. Salt in\n   village kitchens.",
        "**Sources:**\n- [1] Muñoz and Poe (2019)\n- [2] doe",
        "References: [1] Muñoz A. 2019. [2] Doe J. 2020.",
        "[1] Muñoz A (2019).\n[2] Doe J (2020). Salt in village kitchens.",
    ],
)
def test_the_answers_own_list_overrides_the_order_of_sources(entries):
    assert cited(f"It fell [1][2], or not [3].\n\n{entries}") == ["roe", "doe", None]


def test_footnotes_resolve_and_a_remark_is_no_citation():
    text = "It fell.[^a][^b]\n\n[^a]: Doe, Salt in village kitchens.\n[^b]: Measured at home."
    assert cited(text) == ["doe"]


def test_a_callers_mapping_gives_the_base_and_verbatim_ids():
    markers = {"0": "roe", "Doe2020 pages 5-6": "doe"}
    assert cited("It fell [0][1] (Doe2020 pages 5-6).", markers=markers) == ["roe", None, "doe"]


@pytest.mark.parametrize(
    ("text", "code", "place"),
    [
        ("It fell [2-9].", "dangling_citation", "[2-9]"),
        ("It fell [0].", "dangling_citation", "[0]"),
        ("It fell [@nobody].", "dangling_citation", "[@nobody]"),
        ("It fell (Ames et al., 2001).", "outside_corpus", "(Ames et al., 2001)"),
        ("It fell (Doe, 2020). It rose (Ames, 2001).", "outside_corpus", "(Ames, 2001)"),
        (
            "It fell [1].\n# References\n1. Ames (2001). Tea.",
            "outside_corpus",
            "1. Ames (2001). Tea.",
        ),
        (
            "It fell [1].\n# References\n1. Doe 2020, 10.5555/no",
            "fabricated_citation",
            "1. Doe 2020, 10.5555/no",
        ),
        ("It fell, doi:10.5555/none.", "fabricated_citation", "doi:10.5555/none"),
    ],
)
def test_what_leads_nowhere_is_a_finding_with_its_span(text, code, place):
    (finding,) = score_evidence(read_prose(text, SOURCES)).findings
    span = finding.artifact_span
    assert (finding.code, text[span.start : span.end]) == (code, place)


BIBTEX = r"""
@string{j = "Journal"}
@article{one, title = {{Salt} in village,
   kitchens}, journal = j}
@book{two, author = "Mu{\~n}oz, A. and Poe, E.", year = 2019,}
@misc{three, doi = {10.1000/elsewhere}}
"""
CSL = [
    {"id": "one", "title": "Salt in village kitchens"},
    {"id": "two", "author": [{"family": "Muñoz"}], "issued": {"date-parts": [[2019]]}},
    {"id": "three", "DOI": "10.1000/elsewhere"},
]
PLAIN = "[one] Salt in village kitchens\n[two] Muñoz 2019\n[three] 10.1000/elsewhere"


@pytest.mark.parametrize("content", [BIBTEX, json.dumps(CSL), PLAIN])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_keys_resolve_through_a_bibliography_file(tmp_path, content, encoding):
    (tmp_path / "refs").write_text(content, encoding=encoding, newline="\r\n")
    entries = read_bibliography(tmp_path / "refs")
    prose = read_prose(r"It fell \cite{one,two} [@three].", SOURCES, bibliography=entries)
    assert prose.sentences[0].cited == ["doe", "roe"]
    assert [finding.code for finding in score_evidence(prose).findings] == ["outside_corpus"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("\n@article{a, title = {Open", "line 2: .*close its braces"),
        ('[{"title": "No id"}]', "line 1: not a CSL-JSON item"),
        ('// exported\n[{"id": "a", "title": "Tea, 2020"}]', "line 1.*JSON"),
        ("", "no references found"),
    ],
)
def test_a_broken_bibliography_names_its_cause(tmp_path, content, cause):
    (tmp_path / "refs").write_text(content, encoding="utf-8")
    with pytest.raises(InputError, match=cause):
        read_bibliography(tmp_path / "refs")


PIECES = [*'[]()1²@^|#-.,"。\n ', "[2]", "Doe", " 2020", "References\n", "12.5%", "\n\n", "fell"]


@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_any_text_is_scored_and_each_cite_points_at_its_marker(text):
    prose = read_prose(text, SOURCES)
    cites = [cite for sentence in prose.sentences for cite in sentence.cites]
    assert all(text[cite.start : cite.end] == cite.marker for cite in cites)
    assert len(score_evidence(prose).ledger.claims) == len(prose.ledger().claims)
