import pytest
import typst
from hypothesis import given
from hypothesis import strategies as st

from pytest_acadeval.exporting.comparing import compare
from pytest_acadeval.exporting.edition import ExportFile
from pytest_acadeval.exporting.manuscript import FORMATS, Manuscript
from pytest_acadeval.exporting.markdown import to_markdown
from pytest_acadeval.exporting.pandoc import render_markdown
from pytest_acadeval.exporting.wording import read_units, skeleton, values
from tests.export.papers import DRIFTS, assert_located, claim, exports, rendered, short_paper
from tests.support import codes

PAPER = Manuscript.model_validate(short_paper())
LEDGERS = pytest.mark.parametrize("ledger", [PAPER, None], ids=["ledger", "no-ledger"])


def page(body, name="a.html"):
    return ExportFile("html", name, f"<html><meta charset=utf-8><body>{body}</body>".encode())


def pdf(source):
    return ExportFile("pdf", "a.pdf", typst.compile(source.encode(), ignore_system_fonts=True))


@LEDGERS
def test_citation_style_is_no_drift(ledger):
    numeric = rendered(PAPER.model_copy(update={"citation_style": "numeric"}))
    assert b"[1]" in numeric["html"]
    for kind in FORMATS:
        assert compare(exports({**rendered(PAPER), kind: numeric[kind]}), ledger).findings == []


@LEDGERS
@pytest.mark.parametrize("kind", FORMATS)
@pytest.mark.parametrize("drift", DRIFTS)
def test_a_drift_is_located_in_the_one_file_that_has_it(drift, kind, ledger):
    plant, code, words = DRIFTS[drift]
    data = rendered(plant(PAPER))[kind]
    comparison = compare(exports({**rendered(PAPER), kind: data}), ledger)
    assert_located(comparison, kind, data, code, words)


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("p &lt; 0.05", "p &gt; 0.05", "number_drift"),
        (">1.50<", ">1.5<", "number_drift"),
        (">−4.10<", ">4.10<", "number_drift"),
        (" mmHg", " kPa", "claim_drift"),
        ("Shift work is", "It is false that shift work is", "claim_drift"),
        ("shows.", "shows, but only in men.", "claim_drift"),
        ("shows.", "shows. Night work is safe.", "claim_drift"),
        ("shows.", "shows.</p><p>Pressure changed by −9.9 mmHg", "claim_drift"),
        ("</tbody>", "<tr><td>Maternity</td><td>n/a</td><td>n/a</td></tr></tbody>", "claim_drift"),
        ("(Okafor et al., 2021)", "", "citation_drift"),
        ("(Okafor et al., 2021)", "[@okafor2021]", "citation_drift"),
        ("Table\xa01 and", "Table ?? and", "crossref_drift"),
        ("test.lind2019", "test.lind20190", "reference_drift"),
        ("of night nurses", "of day nurses", "reference_drift"),
    ],
)
def test_small_changes_are_drift(old, new, code):
    html = rendered(PAPER)["html"].decode()
    assert html.count(old) == 1
    assert codes(compare(exports({"html": html.replace(old, new).encode()}), PAPER)) == {code}


def test_hyphens_ligatures_running_heads_and_footnotes_are_no_drift():
    sentences = [
        f"Officially, difficult fieldwork affected {n}00 international offices." for n in range(30)
    ]
    printed = pdf(
        '#set page(width: 7cm, height: 9cm, margin: (x: 1cm, y: 1.5cm), numbering: "1", '
        "header: [Field notes])\n#set par(justify: true)\n= Field notes\n"
        f"{sentences[0]}#footnote[A note on method.] {' '.join(sentences[1:])}"
    )
    web = page(
        f"<h1>Field notes</h1><p>{' '.join(sentences)}<p>A note on method.".replace("ffi", "ﬃ")
    )
    comparison = compare([printed, web])
    assert len(comparison.readings[0].edition.layout.pages) > 3
    assert comparison.findings == []


def test_narrative_citations_and_reference_styles_are_no_drift():
    chicago = page(
        "<p>As Lind and Berg (2019) found, sleep fell (see also Council for Working Time 2020, 4)."
        "<h1>References</h1><p>Council for Working Time. 2020. Guidance on Working Hours. Oslo."
        "<p>Lind, Eva, and Anna van der Berg. 2019. “Sleep Diaries of Night Nurses.” Sleep 3: 1–9."
    )
    ieee = (
        "<p>As E. Lind and A. van der Berg [1] found, sleep fell [2, p. 4].<h1>Bibliography</h1>"
        "<p>[1] E. Lind and A. van der Berg, “Sleep diaries of night nurses,” Sleep, vol. 3, 2019."
        "<p>[2] Council for Working Time, Guidance on working hours. Oslo, 2020."
    )
    assert compare([chicago, page(ieee, "b.html")]).findings == []
    assert codes(compare([chicago, page(ieee.replace("[2, p", "[1, p"), "b.html")])) == {
        "citation_drift"
    }


def test_citations_swapped_inside_one_sentence_are_drift():
    listed = "<h1>References</h1><p>[1] Ek B. Sleep among porters. 2020."
    listed += "<p>[2] Wu C. Naps in winter. 2021."
    one, other = (
        f"<p>Sleep fell {a}, but naps rose {b}.{listed}"
        for a, b in (("[1]", "[2]"), ("[2]", "[1]"))
    )
    assert codes(compare([page(one), page(other, "b.html")])) == {"citation_drift"}


def test_an_unresolved_reference_is_drift_even_in_all_three_files():
    comparison = compare(exports(rendered(DRIFTS["unresolved"][0](PAPER))))
    assert [(f.code, f.found) for f in comparison.findings] == [("crossref_drift", "?@fig-1")] * 3


def test_chinese_printed_as_boxes_is_drift_although_its_text_extracts():
    chinese = Manuscript(
        title="Falls", ledger={"claims": [claim("c1", "兩組的骨折人數沒有顯著差異。")]}
    )
    files = render_markdown(to_markdown(chinese, {}), {}, system_fonts=False).files
    (finding,) = compare(exports(files), chinese).findings
    assert (finding.code, finding.message[:17]) == ("unreadable_glyphs", "paper.pdf, page 1")
    assert "骨折" in finding.found


def test_an_undated_reference_and_an_interval_in_brackets_are_no_drift():
    for style in ("numeric", "author-date"):
        paper = Manuscript(
            title="Ranges",
            citation_style=style,
            ledger={"claims": [claim("c1", "The median was 2 [1, 3] in (March, 2020).", "a", "b")]},
            references=[
                {"id": "a", "title": "Notes on rest", "authors": ["O'Brien, A."]},
                {"id": "b", "title": "An unsigned report", "year": 2020},
            ],
        )
        assert compare(exports(rendered(paper)), paper).findings == []


@pytest.mark.parametrize("kind", FORMATS)
def test_a_cut_or_misnamed_file_is_unreadable(kind):
    files = rendered(PAPER)
    for data in (b"", files[kind][:60], files["pdf" if kind != "pdf" else "html"]):
        comparison = compare(exports({**files, kind: data}), PAPER)
        assert [(f.code, f.artifact_span.file) for f in comparison.findings] == [
            ("unreadable_export", f"paper.{kind}")
        ]
        assert comparison.agreement.hits == 0


@given(
    st.lists(st.text("abcéß死亡", min_size=2), min_size=1), st.sampled_from(["-\n", "\xad", "\n"])
)
def test_breaking_words_changes_no_unit(words, mark):
    broken = " ".join(word[0] + mark + word[1:] for word in words)
    assert skeleton(read_units(broken)) == skeleton(read_units(" ".join(words)))


@given(st.lists(st.decimals(-999, 999, places=2), min_size=1), st.sampled_from([" ", " | ", "\n"]))
def test_neighbouring_cells_keep_their_signs(cells, gap):
    row = gap.join(str(cell).replace("-", "−") for cell in cells)
    assert values(read_units(row)) == [str(cell) for cell in cells]


@given(st.text("ab 1.-[]()@?,;\n图表#|²", min_size=1, max_size=60))
def test_any_page_agrees_with_itself(text):
    body = f"<p>Start {text}<h1>References</h1><p>[1] Ek B. {text} 2020."
    findings = compare([page(body), page(body, "b.html")]).findings
    assert all("unresolved" in finding.message for finding in findings)
