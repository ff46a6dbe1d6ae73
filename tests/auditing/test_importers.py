"""The traps of each format that the real samples do not hold."""

import json

import pytest

from pytest_acadeval import InputError
from pytest_acadeval.auditing import audit
from tests.support import codes

PASSAGE = "In the trial, melatonin shortened sleep onset by 12 minutes in older adults."
WRONG = PASSAGE.replace("12", "21").removesuffix(".")


@pytest.fixture
def audited(tmp_path):
    def run(value, **options):
        (tmp_path / "out.json").write_text(json.dumps(value), "utf-8")
        return audit(tmp_path / "out.json", **options)

    return run


@pytest.fixture
def papers(tmp_path):
    (tmp_path / "papers").mkdir()
    (tmp_path / "papers" / "a.md").write_text(f"# Melatonin\n\n{PASSAGE}\n", "utf-8")
    return tmp_path / "papers"


def resolved(result):
    return [name for sentence in result.answers[0].sentences for name in sentence.source_ids]


def alce(output, **more):
    docs = [{"title": name, "text": PASSAGE} for name in "ABC"]
    return {"data": [{"question": "?", "output": output, "docs": docs, **more}]}


def test_alce_reads_lists_ranges_and_later_lines(audited):
    result = audited(alce("It helps [1,2].\nIn [2020] it helped too [1-3]."))
    assert [s.cites for s in result.answers[0].sentences] == [["1", "2"], ["1", "2", "3"]]
    assert result.findings == []


@pytest.mark.parametrize(
    ("item", "code"),
    [
        (alce("It helps [0]."), "dangling_citation"),
        (alce(f"{WRONG} [1]."), "number_mismatch"),
        (alce("It helps a great deal."), "uncited_claim"),
        (alce(""), "invalid_answer"),
        (alce(None, answer="The gold answer [1]."), "invalid_answer"),
    ],
)
def test_alce_faults(audited, item, code):
    assert codes(audited(item)) == {code}


def test_an_author_named_in_a_numbered_answer_is_no_citation(audited):
    result = audited(alce("Okafor et al. (2021) found that it helps [1]."))
    assert (resolved(result), result.findings) == (["passage-1"], [])


def paperqa(raw, source_text=""):
    chunk = {
        "name": "Okafor2021 pages 1-2",
        "text": source_text,
        "doc": {"docname": "Okafor2021", "title": "Melatonin"},
    }
    context = {"id": "pqac-aaaa1111", "context": f"{WRONG}.", "text": chunk}
    return {"session": {"answer": "Cleaned.", "raw_answer": raw, "contexts": [context]}}


def test_paperqa2_keys_that_it_hides_are_found_in_the_raw_answer(audited):
    assert codes(audited(paperqa("It helps (pqac-aaaa1111, pqac-bbbb2222)."))) == {
        "fabricated_citation"
    }
    assert codes(audited(paperqa("It helps (Okafor2021 pages 7-9)."))) == {"dangling_citation"}
    assert codes(audited(paperqa("I cannot answer."))) == {"incomplete_answer"}


def test_paperqa2_a_summary_that_agrees_with_a_wrong_answer_earns_nothing(audited, papers):
    answer = f"{WRONG} (pqac-aaaa1111)."
    assert "claim_support" not in audited(paperqa(answer)).metrics
    assert codes(audited(paperqa(answer), sources=papers)) == {"number_mismatch"}
    assert codes(audited(paperqa(answer, PASSAGE))) == {"number_mismatch"}


def section(text, *citations):
    return {"title": "Sleep", "text": text, "citations": list(citations)}


def test_astabench_ids_belong_to_their_section(audited):
    sections = [
        section("It helps [1].", {"id": "[1]", "title": name, "snippets": [PASSAGE]})
        for name in "AB"
    ]
    assert resolved(audited({"sections": sections})) == ["A", "B"]


def test_astabench_a_tag_that_no_citation_lists_dangles(audited):
    tag = '<Paper corpusId="7" paperTitle="(Lind, 2019)" isShortName></Paper>'
    assert codes(audited({"sections": [section(f"It helps {tag}.")]})) == {"dangling_citation"}


def test_astabench_snippets_are_checked_against_the_papers(audited, papers):
    def report(snippet):
        return {
            "sections": [
                section("It helps (A).", {"id": "(A)", "title": "Melatonin", "snippets": [snippet]})
            ]
        }

    assert audited(report(PASSAGE), sources=papers).findings == []
    assert codes(audited(report(WRONG), sources=papers)) == {"fabricated_quote"}
    assert any("genuine" in note for note in audited(report(WRONG)).answers[0].not_checked)


def storm(folder, polished, draft=None):
    pages = {name: {"snippets": [f"Page {name}."]} for name in "abc"}
    index = {"url_to_unified_index": {"c": 3, "a": 1, "b": 2}, "url_to_info": pages}
    (folder / "url_to_info.json").write_text(json.dumps(index), "utf-8")
    (folder / "storm_gen_article_polished.txt").write_text(polished, "utf-8")
    if draft:
        (folder / "storm_gen_article.txt").write_text(draft, "utf-8")
    return audit(folder)


def test_storm_numbers_are_recovered_where_a_run_was_sorted_again(tmp_path):
    draft = "# Body\nOne[1]. Two[1][2]. Three[2][3]."
    polished = "# summary\nAll[1]. More[4].\n# Body\nOne[2]. Two[2][3]. Three[1][3]."
    result = storm(tmp_path, polished, draft)
    assert resolved(result) == ["c", None, "a", "a", "b", "c", "b"]
    assert codes(result) == {"dangling_citation"}


def test_storm_does_not_guess_at_numbers_without_the_draft(tmp_path):
    result = storm(tmp_path, "# summary\nAll[1].\n# Body\nOne[2].")
    assert resolved(result) == ["untraced-1", "untraced-2"]
    assert "polishing renumbers" in result.answers[0].not_checked[0]


def test_a_malformed_item_is_named_and_never_skipped(audited):
    items = [alce("Fine [1].")["data"][0], {"question": "?", "output": "A", "docs": [{"text": []}]}]
    with pytest.raises(InputError, match=r"out\.json, item 2: docs\.0\.text"):
        audited(items)
