"""acadeval pack new"""

import json
import unicodedata

import docx
import pytest

from pytest_acadeval import evaluate, starter
from pytest_acadeval.packs.loading import load_pack
from tests.support import acadeval, codes, shared_data

TEA = "Green tea lowered systolic pressure by 4.2 mmHg."


@pytest.fixture
def new(tmp_path):
    papers = tmp_path / "papers"
    (papers / "more").mkdir(parents=True)
    meta = '<meta name="citation_doi" content="10.5555/Tea.1">'
    (papers / "tea.html").write_text(f"<head>{meta}</head><p>{TEA}</p><p>Nobody left.</p>", "utf-8")
    review = "# Review\r\n\r\nTea drinkers had lower pressure.\r\n"
    (papers / "more" / unicodedata.normalize("NFD", "Muñoz 2020.md")).write_bytes(review.encode())
    (papers / "gold.txt").write_text("Soil held more carbon under clover.", "utf-8")
    (papers / "old.md").write_text("# RETRACTED: Tea\n\nTea cured gout.", "utf-8")
    (papers / "broken.pdf").write_bytes(b"%PDF-1.4 cut off")
    (papers / "soil.md").write_text("Soil is brown.", "utf-8")
    document = docx.Document()
    document.add_paragraph("Biochar did not raise the yield.")
    document.save(papers / "soil.docx")

    def run(option, rows):
        (tmp_path / "rows.csv").write_text(rows, encoding="utf-8")
        words = ["--sources", papers, option, tmp_path / "rows.csv"]
        return acadeval("pack", "new", tmp_path / "pack", *words)

    return run


def test_the_template_is_commented_and_checks(tmp_path):
    assert acadeval("pack", "new", tmp_path / "pack").code == 0
    assert "# A twin is" in (tmp_path / "pack/cases/first-case.yaml").read_text("utf-8")
    assert acadeval("pack", "check", tmp_path / "pack").code == 0


def test_claims_name_papers_by_doi_stem_or_file_and_make_a_sound_pack(new, tmp_path):
    rows = (
        "Claim;Label;Source;Gold quote\n"
        "Tea lowers pressure.;supports;https://doi.org/10.5555/tea.1;lowered systolic pressure\n"
        "Biochar raises yield.;refuted;soil.docx;did not raise the yield\n"
        "Tea cures colds.;NEI;Muñoz 2020;\n"
        "Clover stores carbon.;supported;gold.txt;\n"
    )
    assert new("--claims", rows).code == 0
    groups = load_pack(tmp_path / "pack").groups
    assert [g.base.sources[0].suffix for g in groups] == [".html", ".docx", ".md", ".txt"]
    assert len(list((tmp_path / "pack/sources").iterdir())) == 4
    assert acadeval("pack", "check", tmp_path / "pack").code == 0

    def quotes_anything(task):
        evidence = [{"source": "tea", "quote": "Nobody left."}]
        return {"claims": [{"id": "c1", "verdict": "supported", "evidence": evidence}]}

    run = evaluate(quotes_anything, packs=[tmp_path / "pack"], cases=["claim-0001"])
    assert codes(run.cases[0]) == {"irrelevant_quote"}


def test_rows_that_share_a_question_are_alternatives(new, tmp_path):
    rows = (
        "question,source,quote,figure\n"
        "Does tea help?,tea,lowered systolic pressure,\n"
        "How far did pressure fall?,tea,by 4.2 mmHg,4.2 mmHg\n"
        "does tea help?,Muñoz 2020.md,had lower pressure,\n"
    )
    assert new("--questions", rows).code == 0
    assert acadeval("pack", "check", tmp_path / "pack").code == 0

    def quotes_the_last_paper(task):
        entry = {"id": "q1", "status": "needs_evidence"}
        for source in task.sources:
            evidence = [{"source": source.id, "quote": source.text}]
            entry |= {"status": "answered", "answer": "By 9 mmHg.", "evidence": evidence}
        return {"questions": [entry]}

    run = evaluate(quotes_the_last_paper, packs=[tmp_path / "pack"])
    assert {case.id: codes(case) for case in run.cases} == {
        "question-0001": set(),
        "question-0001--reordered": set(),
        "question-0002": {"number_mismatch"},
        "question-0002--no-evidence": set(),
    }


@pytest.mark.parametrize(
    ("option", "header", "problems"),
    [
        (
            "--claims",
            "claim,label,source,quote\nA.,supported,tea,",
            {
                "B.,supported,tee,": "did you mean tea?",
                "C.,supported,soil,": "write soil.docx or soil.md",
                "D.,supported,tea,tea lowered systolic pressure by 5.2": "pressure by 4.2",
                "E.,supported,tea,Owls hunt voles": "nothing like the quote is in tea.html",
                "F.,unsupported,tea,Nobody left": "clear the quote",
                "A.,contradicted,tea,": "line 2 calls this claim supported",
                "G.,supported,old,": "marked as retracted",
                "H.,supported,broken,": "has no text",
                "I.,supported,,": "`source` is missing",
            },
        ),
        (
            "--questions",
            "question,source,quote,figure\nA?,tea,by 4.2 mmHg,4.2",
            {
                "B?,tea,,": "`quote` is missing",
                "C?,tea,by 4.2 mmHg,7": "is not in the quote",
                "D?,tea,by 4.2 mmHg,much": "must be one number",
            },
        ),
    ],
)
def test_every_bad_row_is_named_and_nothing_is_written(new, tmp_path, option, header, problems):
    refused = new(option, "\n".join([header, *problems]))
    assert (refused.code, (tmp_path / "pack").exists()) == (2, False)
    lines = refused.err.splitlines()[1:]
    for number, (line, message) in enumerate(zip(lines, problems.values(), strict=True), 3):
        assert f"rows.csv, line {number}: " in line
        assert message in line


def test_rows_need_a_folder_of_papers(tmp_path):
    refused = acadeval("pack", "new", tmp_path / "pack", "--claims", "rows.csv")
    assert (refused.code, "--sources" in refused.err) == (2, True)


@pytest.mark.slow
def test_real_papers_go_from_a_folder_to_a_run(tmp_path):
    rows = [
        {
            "question": "How many patients were recruited?",
            "source": "10.1371/journal.pmed.1001518",
            "quote": "755 patients with depression",
            "figure": 755,
        },
        {
            "question": "How many microsatellite loci were used?",
            "source": "journal.pone.0056489.pdf",
            "quote": "Nine microsatellite loci were used to analyze genetic diversity",
        },
    ]
    (tmp_path / "rows.jsonl").write_text("\n".join(map(json.dumps, rows)), "utf-8")
    words = ["--sources", shared_data("articles"), "--questions", tmp_path / "rows.jsonl"]
    made = acadeval("pack", "new", tmp_path / "pack", *words)
    assert "The researchers recruited 755 patients" in made.out
    assert acadeval("pack", "check", tmp_path / "pack").code == 0
    run = evaluate(starter.solve, packs=[tmp_path / "pack"])
    assert (run.planned, run.complete) == (4, True)
