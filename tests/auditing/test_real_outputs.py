"""Real files of six systems. The expected counts come from the raw files, by plain patterns."""

import json
import re
import shutil

import pytest

from tests.support import acadeval, shared_data


def real(relative):
    return shared_data(f"agent-outputs/{relative}")


def loaded(relative):
    return json.loads(real(relative).read_text("utf-8"))


def answers_of(path, format, *options):
    outcome = acadeval("audit", path, "--json", *options)
    answers = json.loads(outcome.out)["answers"]
    assert {answer["format"] for answer in answers} == {format}
    assert outcome.code == any(answer["findings"] for answer in answers)
    for answer in answers:
        assert all(answer["text"][s["start"] : s["end"]] == s["text"] for s in answer["sentences"])
    return answers


def each(answer, field):
    return [value for sentence in answer["sentences"] for value in sentence[field]]


def numbers_cited(text):
    numbers = []
    for piece in ",".join(re.findall(r"\[(\d+(?:[,-] ?\d+)*)\]", text)).split(","):
        low, _, high = piece.partition("-")
        numbers += range(int(low), int(high or low) + 1)
    return [str(number) for number in numbers]


def assert_numbered(answer, text, passages, first):
    cited = numbers_cited(text)
    assert each(answer, "cites") == cited
    texts = {source["id"]: source["text"] for source in answer["sources"]}
    for number, source_id in zip(cited, each(answer, "source_ids"), strict=True):
        at = int(number) - first
        assert passages[at].strip() in texts[source_id] if at < len(passages) else source_id is None
    dangling = sum(int(number) - first >= len(passages) for number in cited)
    assert [finding["code"] for finding in answer["findings"]] == ["dangling_citation"] * dangling


@pytest.mark.parametrize("name", ["asqa_demos.json", "qampari_demos.json"])
def test_alce(name):
    answers = answers_of(real(f"alce/{name}"), "alce", "--format", "alce")
    for answer, item in zip(answers, loaded(f"alce/{name}")["demos"], strict=True):
        assert_numbered(answer, item["answer"], [doc["text"] for doc in item["docs"]], first=1)


def test_openscholar_counts_from_zero():
    answers = answers_of(real("openscholar/human_answers.json"), "openscholar")
    for answer, item in zip(answers, loaded("openscholar/human_answers.json"), strict=True):
        assert_numbered(answer, item["output"], [ctx["text"] for ctx in item["ctxs"]], first=0)
    assert [len(answer["findings"]) for answer in answers] == [0, 0, 1, 0, 1, 1]


def test_openscholar_with_its_passages_inside_the_answer():
    path = real("openscholar/cs_answers.jsonl")
    answers = answers_of(path, "openscholar")
    for answer, line in zip(answers, path.read_bytes().splitlines(), strict=True):
        text = json.loads(line)["answer_text"]
        passages = re.split(r"\n\[\d+\]", text.rpartition("References:")[2])[1:]
        prose = re.sub(r"(?m)^\[\d+\] Title: .*", "", text.rpartition("References:")[0])
        assert_numbered(answer, prose, passages, first=0)


@pytest.mark.parametrize("name", ["hard_sat", "type_inference", "unique_ksat"])
def test_astabench(name):
    (answer,) = answers_of(real(f"astabench-sqa/{name}.json"), "astabench")
    sections = loaded(f"astabench-sqa/{name}.json")["response"]["sections"]
    tagged = re.findall(r'<Paper corpusId="(\d+)"', " ".join(s["text"] for s in sections))
    assert each(answer, "source_ids") == [f"corpus-{number}" for number in tagged]
    assert "<Model" not in answer["text"]
    assert answer["findings"] == []


def test_scholarqa():
    (answer,) = answers_of(real("ai2-scholarqa/sample_response.json"), "scholarqa")
    sections = loaded("ai2-scholarqa/sample_response.json")["task_result"]["sections"]
    expected = [
        f"corpus-{citation['paper']['corpus_id']}"
        for section in sections
        for citation in section["citations"]
        for _ in range(section["text"].count(citation["id"]))
    ]
    assert sorted(each(answer, "source_ids")) == sorted(expected)
    assert answer["findings"] == []


def test_scholarqa_lite():
    path = real("ai2-scholarqa/lite_raw_response.txt")
    (answer,) = answers_of(path, "scholarqa")
    cited = re.findall(r"\[(\d+) \|", path.read_text("utf-8"))
    assert each(answer, "source_ids") == [f"corpus-{number}" for number in cited]
    assert [finding["code"] for finding in answer["findings"]] == ["source_dominance"]
    assert "claim_support" not in answer["metrics"]


def test_paperqa2_raw_answer():
    path = real("paperqa2/raw_answer.txt")
    (answer,) = answers_of(path, "paperqa2")
    assert each(answer, "cites") == re.findall(r"pqac-\w+", path.read_text("utf-8"))
    assert answer["findings"] == []


def test_paperqa2_summaries_never_stand_in_for_the_paper():
    (answer,) = answers_of(real("paperqa2/answer_response.json"), "paperqa2")
    written = loaded("paperqa2/answer_response.json")["session"]["answer"]
    assert each(answer, "cites") == re.findall(r"Caldas2024 pages \d+-\d+", written)
    assert [(s["id"], s["origin"], s["text"]) for s in answer["sources"]] == [
        ("Caldas2024", "none", "")
    ]
    assert {claim["support"] for claim in answer["ledger"]["claims"]} == {"unchecked"}
    assert any("--sources" in note for note in answer["not_checked"])


def test_paperqa2_is_checked_against_the_paper_when_it_is_given(tmp_path):
    title = "A Review of Large Language Models and Autonomous Agents in Chemistry"
    (tmp_path / "download.md").write_text(f"# {title}\n\nA stand-in for the paper.", "utf-8")
    (answer,) = answers_of(real("paperqa2/answer_response.json"), "paperqa2", "--sources", tmp_path)
    assert [(s["id"], s["origin"]) for s in answer["sources"]] == [("Caldas2024", "file")]


@pytest.mark.parametrize("name", ["", "storm_gen_article.txt", "storm_gen_article_polished.txt"])
def test_storm(name):
    folder = real("storm/CRW_telesystem")
    (answer,) = answers_of(folder / name, "storm")
    index = loaded("storm/CRW_telesystem/url_to_info.json")["url_to_unified_index"]
    urls = {str(number): url for url, number in index.items()}
    cited = numbers_cited((folder / (name or "storm_gen_article_polished.txt")).read_text("utf-8"))
    assert each(answer, "source_ids") == [urls[number] for number in cited]
    assert answer["findings"] == []


def test_storm_after_polishing_renumbered_its_citations(tmp_path):
    folder = shutil.copytree(
        real("storm/CRW_telesystem"), tmp_path / "topic", copy_function=shutil.copyfile
    )
    index = loaded("storm/CRW_telesystem/url_to_info.json")["url_to_unified_index"]
    urls = {str(number): url for url, number in index.items()}
    draft = (folder / "storm_gen_article.txt").read_text("utf-8")
    polished = f"# summary\n\nIt makes missiles[11][4]. It has rivals.[9]\n\n{draft}"
    meant = numbers_cited(polished)
    order = list(dict.fromkeys(meant))
    renumbered = re.sub(r"\[(\d+)\]", lambda marker: f"[{order.index(marker[1]) + 1}]", polished)
    (folder / "storm_gen_article_polished.txt").write_text(renumbered, "utf-8")
    (answer,) = answers_of(folder, "storm")
    assert each(answer, "cites") != meant
    assert each(answer, "source_ids") == [urls[number] for number in meant]
