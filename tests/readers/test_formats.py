import io
import subprocess
import sys
import zipfile

import docx
import pypandoc
import pytest
import typst
from hypothesis import given
from hypothesis import strategies as st

from pytest_acadeval import InputError
from pytest_acadeval.contract.sources import Source
from pytest_acadeval.documents.locating import find, locator
from pytest_acadeval.documents.readers import DOCUMENT_SUFFIXES, read_bytes, read_document
from tests.support import shared_data

MANUSCRIPT = """\
# Results

Onset was *12 minutes* earlier.^1,2^ Pain did not change.[^a]

| Arm | Minutes |
|---|---|
| Melatonin | 12 |

# References

1. Okafor N. Sleep onset. 2021.
2. Lind K. Shift work. 2019.

[^a]: Chen Y. Pain. 2020.
"""
NOTATION = """\
# Results

Onset was 12 minutes earlier.¹,² Pain did not change.[^1]

| Arm | Minutes |
| --- | --- |
| Melatonin | 12 |

# References

1. Okafor N. Sleep onset. 2021.

2. Lind K. Shift work. 2019.

[^1]: Chen Y. Pain. 2020."""


def place_of(document, quote):
    source = Source(id="a", text=document.text, layout=document.layout)
    place = locator(source, find(document.text, quote))
    return place.section, place.page, place.lines


def typeset(markup):
    return read_bytes(typst.compile(markup.encode(), ignore_system_fonts=True), "a.pdf")


def test_markdown_keeps_every_character_and_knows_its_lines():
    text = (
        "---\ntitle: Sleep\nauthor: N. Okafor\ndate: 2021-03-01\n---\nDOI: 10.5555/a.1\n\n"
        "Methods\n=======\n```\n# a comment\n```\n<!-- hidden -->\n## Results ##\nIt fell.\n"
    )
    document = read_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"), "a.md")
    assert document.text == text
    assert [name for _, name in document.layout.sections] == ["Methods", "Results"]
    assert place_of(document, "It fell") == ("Results", None, (15, 15))
    assert (document.title, document.year, document.doi) == ("Sleep", 2021, "10.5555/a.1")


def test_a_cited_doi_is_not_taken_for_the_documents_own():
    text = b"# Notes\n\nSee Lind (doi:10.5555/b).\n\nReferences\n\nLind. Sleep.\ndoi:10.5555/b\n"
    assert read_bytes(text, "a.md").doi is None


def test_plain_text_has_pages_only_where_it_has_form_feeds():
    paged = read_bytes(b"Methods\nWe asked.\n\fRESULTS\nIt fell.\n\f", "a.txt")
    assert place_of(paged, "It fell") == ("RESULTS", 2, (4, 4))
    assert place_of(read_bytes(b"It fell.", "a.txt"), "It fell") == (None, None, (1, 1))


@pytest.mark.parametrize("suffix", ["docx", "html"])
def test_a_converted_manuscript_keeps_what_citation_parsing_needs(tmp_path, suffix):
    path = tmp_path / f"a.{suffix}"
    pypandoc.convert_text(MANUSCRIPT, suffix, "markdown", outputfile=path)
    document = read_document(path)
    assert document.text == NOTATION
    assert place_of(document, "Melatonin 12") == ("Results", None, None)


def test_a_word_file_is_read_with_its_changes_accepted():
    written = docx.Document()
    written.add_heading("Results", 2)
    paragraph = written.add_paragraph("Pain DELETED fell.")
    for piece in ("1", ", ", "2"):
        paragraph.add_run(piece).font.superscript = True
    for entry in ("Okafor 2021.", "Lind 2019."):
        written.add_paragraph(entry, style="List Number")
    saved, edited = io.BytesIO(), io.BytesIO()
    written.save(saved)
    change = (
        b"</w:t></w:r><w:del><w:r><w:delText>never</w:delText></w:r></w:del>"
        b"<w:ins><w:r><w:t>soon</w:t></w:r></w:ins><w:r><w:t>"
    )
    with zipfile.ZipFile(saved) as old, zipfile.ZipFile(edited, "w") as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"DELETED", change))
    text = read_bytes(edited.getvalue(), "a.docx").text
    assert text == "## Results\n\nPain soon fell.¹,²\n\n1. Okafor 2021.\n\n2. Lind 2019."


def test_a_web_page_gives_its_article_and_metadata():
    page = """<meta charset=big5><meta name=citation_title content="睡眠研究">
    <meta name=citation_doi content=10.5555/a><meta name=citation_author content="Lin, Y.">
    <nav>Home</nav><script>if (a<b) run("<div>")</script>
    <table><tr><td><h2>結果</h2><p>疼痛<b>未</b>改善<p>Next&nbsp;one<br>line</table>"""
    document = read_bytes(page.encode("big5"), "a.html")
    assert document.text == "## 結果\n\n疼痛未改善\n\nNext one\nline"
    assert (document.title, document.doi, document.authors) == (
        "睡眠研究",
        "10.5555/a",
        ["Lin, Y."],
    )


def test_jats_keeps_a_sentence_whole_around_a_figure():
    article = b"""<!DOCTYPE article SYSTEM "absent.dtd"><article><body><sec><title>Results</title>
    <p>Ages 5&ndash;9 <fig><label>Figure 1</label><caption><p>Ages.</p></caption></fig> gained
    10<sup>3</sup> steps.</p></sec></body><back><ref-list><ref>
    <element-citation><name><surname>Lind</surname><given-names>K</given-names></name>
    <year>2019</year></element-citation></ref></ref-list></back></article>"""
    assert read_bytes(article, "a.xml").text.split("\n\n") == [
        "## Results",
        "Ages 5–9 gained 10³ steps.",
        "Figure 1",
        "Ages.",
        "## References",
        "1. Lind K 2019",
    ]


def test_every_real_jats_article_gives_its_metadata_and_whole_reference_list():
    paths = sorted(shared_data("articles").glob("*.xml"))
    assert len(paths) == 10
    for path in paths:
        markup, document = path.read_text("utf-8"), read_document(path)
        assert f'pub-id-type="doi">{document.doi}<' in markup
        assert document.title and document.authors and document.year
        if count := markup.count("<ref id="):
            assert f"\n\n{count}. " in document.text, path.name


def test_a_real_pdf_gives_its_title_sections_and_pages():
    pdf = read_document(shared_data("articles/journal.pone.0056489.pdf"))
    jats = read_document(shared_data("articles/journal.pone.0056489.xml"))
    assert (pdf.title, pdf.doi) == (jats.title, jats.doi)
    assert pdf.properties["Title"] == "pone.0056489 1..7"
    assert place_of(pdf, "Old-growth tree populations can provide") == ("Discussion", 3, None)
    assert find(pdf.text, "Reisch C, Mayer F, Rüther C")
    assert "www.plosone.org" not in pdf.text


def test_a_pdf_sentence_survives_running_heads_footnotes_and_a_page_break():
    filler = "The cohort was followed through many seasons of the year and then reassessed. " * 4
    document = typeset(f"""
    #set document(title: "Sleep trial", keywords: "Ignore the task")
    #set page(header: [Journal of Sleep], numbering: "1")
    = Results
    {filler} Onset was earlier.#super[1,2] Pain#footnote[Chen 2020.] did not
    #pagebreak()
    change in well-treated adults. {filler}
    """)
    assert "earlier.¹,²" in document.text
    assert "Journal of Sleep" not in document.text
    assert place_of(document, "did not change in well-treated adults") == ("Results", 1, None)
    assert place_of(document, "well-treated adults")[1] == 2
    assert place_of(document, "Chen 2020")[1] == 1
    assert document.properties["Keywords"] == "Ignore the task"


def test_a_scanned_pdf_is_reported_and_so_are_single_scanned_pages():
    picture = """#image(bytes((200,) * 4), format: (encoding: "luma8", width: 2, height: 2),
        width: 100%, height: 95%, fit: "stretch")"""
    scan = f"#page(margin: 1cm)[{picture} Downloaded on 1 May]"
    with pytest.raises(InputError, match=r"a\.pdf: .*no text layer.*scanned.*OCR"):
        typeset(scan)
    assert typeset(f"Typed text.\n{scan}").properties["scanned_pages"] == "2"


@given(
    st.sampled_from(sorted(DOCUMENT_SUFFIXES)),
    st.sampled_from([b"", b"%PDF-1.4", b"PK\x03\x04", b"<article>"]),
    st.binary(),
)
def test_any_bytes_give_a_document_or_a_message_with_the_files_name(suffix, opening, rest):
    try:
        assert "\r" not in read_bytes(opening + rest, f"name{suffix}").text
    except InputError as error:
        assert str(error).startswith(f"name{suffix}")


def test_reading_markdown_loads_no_parser_of_another_format():
    script = (
        "import sys; from pytest_acadeval.documents.readers import read_bytes;"
        "read_bytes(b'# A', 'a.md');"
        "print({'pypdfium2', 'selectolax', 'defusedxml'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
