import json
from pathlib import Path

import pypandoc
import pytest
import typst

from pytest_acadeval import InputError, assert_audit
from pytest_acadeval.auditing import audit
from pytest_acadeval.contract.audit import Audit
from pytest_acadeval.contract.base import sha256
from tests.support import acadeval, codes, shared_data

ONSET = "Melatonin shortened sleep onset by 12 minutes in older adults"
SHIFTS = "Night nurses reported 38% fewer waking errors after bright light"
PAPERS = {
    "okafor2021": f"# Melatonin and sleep onset in later life\n\n## Results\n\n{ONSET}.\n",
    "lind2019": f"# Bright light for night nurses\n\nLind. DOI: 10.5555/light.7\n\n{SHIFTS}.\n",
}
REFERENCES = """
# References

1. Okafor N. Melatonin and sleep onset in later life. 2021.
2. Lind K. Light at work. 2019. doi:10.5555/light.7
"""
GOOD = f"# Findings\n\n{ONSET} [1]. {SHIFTS}.^2^ Both are cheap [1-2].\n{REFERENCES}"


@pytest.fixture(autouse=True)
def _project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("papers").mkdir()
    for name, text in PAPERS.items():
        Path(f"papers/{name}.md").write_text(text, "utf-8")


def written(text, suffix="md"):
    path = Path(f"draft.{suffix}")
    if suffix == "md":
        path.write_text(text, "utf-8")
    elif suffix == "pdf":
        markup = pypandoc.convert_text(text, "typst", "markdown")
        path.write_bytes(typst.compile(markup.encode(), ignore_system_fonts=True))
    else:
        pypandoc.convert_text(text, suffix, "markdown", outputfile=path)
    return path


def cited(result):
    return [s.source_ids for s in result.answers[0].sentences if s.claim]


@pytest.mark.parametrize("suffix", ["md", "docx", "pdf", "html"])
def test_a_draft_gets_the_same_audit_in_every_format(suffix):
    good = audit(written(GOOD, suffix), sources="papers")
    assert good.findings == []
    assert cited(good) == [["okafor2021"], ["lind2019"], ["okafor2021", "lind2019"]]
    assert good.metrics["claim_support"].hits == 2
    bad = GOOD.replace("12 minutes", "21 minutes").replace("[1-2]", "[3]")
    assert codes(audit(written(bad, suffix), sources="papers")) == {
        "number_mismatch",
        "dangling_citation",
    }


@pytest.mark.parametrize("suffix", ["docx", "pdf"])
def test_footnotes_are_citations(suffix):
    draft = f"{ONSET}.[^a] {ONSET} again.\n\n[^a]: Melatonin and sleep onset in later life."
    assert cited(audit(written(draft, suffix), sources="papers")) == [["okafor2021"], []]


def test_the_json_holds_sentences_findings_and_locators_that_resolve():
    outcome = acadeval(
        "audit", written(GOOD.replace("12 m", "21 m")), "--sources", "papers", "--json"
    )
    assert (outcome.code, outcome.err) == (1, "")
    assert json.loads(outcome.out)["answers"][0]["sentences"][-1]["cites"] == ["1", "2"]
    (answer,) = Audit.model_validate_json(outcome.out).answers
    (finding,) = answer.findings
    assert answer.text[finding.artifact_span.start : finding.artifact_span.end].startswith("21")
    place = finding.source_span
    text = next(source.text for source in answer.sources if source.id == place.source_id)
    assert sha256(text[place.start : place.end]) == place.span_sha256


def test_the_report_says_where_and_what_was_not_checked():
    out = acadeval("audit", written(GOOD.replace("12 m", "21 m")), "--sources", "papers").out
    assert "line 3: Melatonin shortened sleep onset by 21 minutes" in out
    assert f"okafor2021, Results, line 5: {ONSET}" in out
    assert "not checked: Whether a source supports a paraphrase" in out
    assert "claim_entailment        not measured" in out


def test_a_draft_cannot_drive_the_terminal():
    assert "\x1b" not in acadeval("audit", written("Red \x1b[31m text is here [9].")).out


def test_a_draft_cannot_reorder_the_line_that_quotes_it():
    out = acadeval("audit", written("Turned \u202e text is here [9].")).out
    assert "Turned \\u202e text" in out
    assert "\u202e" not in out


def test_without_sources_support_is_not_measured():
    outcome = acadeval("audit", written(GOOD))
    assert outcome.code == 0
    assert "give the cited papers with --sources" in outcome.out
    assert "claim_support           not measured" in outcome.out


def test_a_reference_outside_the_folder_is_a_finding():
    draft = GOOD + "3. Chen Y. Pain and its many treatments. 2020.\n"
    assert codes(audit(written(draft), sources="papers")) == {"outside_corpus"}


def test_keys_resolve_through_a_bibliography_beside_the_papers():
    Path("papers/refs.bib").write_text("@article{light, doi={10.5555/light.7}}", "utf-8")
    assert cited(audit(written(f"{SHIFTS} [@light]."), sources="papers")) == [["lind2019"]]


def test_numbers_resolve_through_file_names():
    by_entry = f"{SHIFTS} [1].\n\n# References\n\n1. lind2019.md\n"
    assert cited(audit(written(by_entry), sources="papers")) == [["lind2019"]]
    Path("papers/lind2019.md").rename("papers/7.md")
    Path("papers/okafor2021.md").rename("papers/2.md")
    assert cited(audit(written(f"{SHIFTS} [7]."), sources="papers")) == [["7"]]


def test_a_draft_among_its_sources_is_not_its_own_evidence():
    Path("papers/draft.md").write_text("Costs fell by 47% in rural clinics [1].", "utf-8")
    assert "claim_support" not in audit("papers/draft.md", sources="papers").metrics


def test_an_unreadable_source_is_reported_and_blames_no_citation():
    Path("papers/okafor2021.md").unlink()
    Path("papers/okafor2021.pdf").write_bytes(typst.compile(b"#rect()"))
    result = audit(written(f"{ONSET} [@okafor2021]."), sources="papers")
    assert result.findings == []
    assert "okafor2021.pdf" in result.not_checked[0] and "scanned" in result.not_checked[0]


def test_one_source_carrying_a_section_is_a_finding_unless_allowed():
    draft = written(f"# Findings\n\nIt helps [1]. It is safe [1]. It is cheap [1].\n{REFERENCES}")
    assert codes(audit(draft, sources="papers")) == {"source_dominance"}
    assert acadeval("audit", draft, "--sources", "papers", "--max-dominance", "1").code == 0


@pytest.mark.parametrize("suffix", ["xml", "pdf"])
def test_a_published_article_has_no_dangling_citation(suffix):
    result = audit(shared_data(f"articles/journal.pone.0056489.{suffix}"))
    cites = {key for sentence in result.answers[0].sentences for key in sentence.cites}
    assert cites >= {str(number) for number in range(1, 35)}
    assert result.findings == []


def test_a_judge_adds_labels_and_fails_an_answer_only_through_a_threshold(monkeypatch):
    Path("doubter.py").write_text(
        "def judge(claim, evidence):\n"
        "    return 'unsupported' if 'cheap' in claim else 'supported'\n",
        "utf-8",
    )
    monkeypatch.syspath_prepend(".")
    options = {"sources": "papers", "judge": "doubter:judge"}
    result = audit(written(GOOD), **options)
    assert [claim.judged for claim in result.answers[0].ledger.claims] == [
        "supported",
        "supported",
        "unsupported",
    ]
    assert "doubter:judge" in result.judge
    assert result.findings == []
    assert codes(audit("draft.md", min_entailment=0.7, **options)) == {"low_entailment"}


def test_long_work_shows_progress_on_stderr(monkeypatch):
    monkeypatch.setattr("pytest_acadeval.cli._progress._SECONDS_BETWEEN_REPORTS", 0)
    outcome = acadeval("audit", written(GOOD).parent, "--sources", "papers", "--json")
    assert outcome.err.splitlines()[-2:] == ["reading sources: 2 of 2", "auditing answers: 1 of 1"]
    assert len(json.loads(outcome.out)["answers"]) == 1


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["absent.md"], "no such file"),
        (["empty.md"], "the file is empty"),
        (["other.json"], "no answer in a known format"),
        (["broken.json"], "line 1, column 11: invalid JSON"),
        (["draft.md", "--format", "alce"], "no answer in the format alce"),
        (["draft.md", "--format", "word"], "choose from"),
        (["draft.md", "--sources", "absent"], "no such folder"),
        (["draft.md", "--sources", "empty.md"], "no source has any text"),
        (["draft.md", "--min-entailment", "0.5"], "needs a judge"),
        (["draft.md", "--max-dominance", "60"], "a share from 0 to 1"),
    ],
)
def test_bad_input_exits_with_2_and_its_cause(words, message):
    files = {"draft.md": GOOD, "empty.md": "", "other.json": "{}", "broken.json": '{"data": ['}
    for name, text in files.items():
        Path(name).write_text(text, "utf-8")
    outcome = acadeval("audit", *words)
    assert (outcome.code, outcome.out) == (2, "")
    assert message in outcome.err


def test_the_assertion_takes_an_answer_and_sources_held_in_memory():
    assert assert_audit(text=GOOD, sources=PAPERS).metrics["claim_support"].total == 2
    wrong = GOOD.replace("12 m", "21 m")
    with pytest.raises(AssertionError, match="number_mismatch: 21 minutes is not in okafor2021"):
        assert_audit(text=wrong, sources=PAPERS)
    assert codes(assert_audit(text=wrong, sources=PAPERS, allow=["number_mismatch"])) == {
        "number_mismatch"
    }
    with pytest.raises(InputError, match="critical"):
        assert_audit(text=GOOD, sources=PAPERS, allow=["fabricated_quote"])
    with pytest.raises(InputError, match="text="):
        assert_audit(GOOD, sources=PAPERS)


@pytest.mark.parametrize("options", [{"text": GOOD}, {"text": "It helps.", "sources": PAPERS}])
def test_the_assertion_does_not_pass_what_it_could_not_check(options):
    with pytest.raises(AssertionError, match="support could not be checked"):
        assert_audit(**options)
    assert assert_audit(**options, require_sources=False).findings == []
