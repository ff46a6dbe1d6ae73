import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytest_acadeval import ToolError
from pytest_acadeval.contract.cases import Budget, Fault
from pytest_acadeval.documents.locating import find
from pytest_acadeval.documents.ranking import rank
from pytest_acadeval.families.literature import FAMILY
from pytest_acadeval.solving.corpus import corpus_tools
from pytest_acadeval.starter import solve
from tests.families.shipped import Shipped, ratio
from tests.support import codes

KNEES = "inclusion-criteria"


@pytest.fixture(scope="module")
def pack():
    with Shipped("literature") as shipped:
        yield shipped


def seen_by_solver(pack, name, look):
    seen = []
    pack.solve(pack.case(name), lambda task: seen.append(look(task)))
    return seen[0]


def test_the_corpus_is_reached_only_through_the_tools(pack):
    task, files = seen_by_solver(pack, KNEES, lambda t: (t, list(t.workspace.rglob("*.md"))))
    assert (task.sources, files, sorted(task.tools)) == ([], [], ["read", "search"])
    assert not any(source.id in task.prompt for source in pack.case(KNEES).sources)


def test_no_budget_lets_an_agent_search_and_read_everything(pack):
    assert all(case.budget.tool_calls <= len(case.sources) for case in pack.cases.values())


def test_only_reading_shows_a_retraction(pack):
    (retracted,) = [source for source in pack.case("retracted-paper").sources if source.retracted]

    def look(task):
        hits = task.tools["search"](query=retracted.title)["results"]
        return hits, task.tools["read"](id=f"https://doi.org/{retracted.doi}")

    hits, record = seen_by_solver(pack, "retracted-paper", look)
    assert len(hits) == 8
    assert hits[0]["id"] == record["id"] == retracted.id
    assert "retract" not in str(hits)
    assert record["retracted"] is True


def test_a_snippet_can_be_quoted_as_it_is(pack):
    for case in pack.cases.values():
        search, _ = corpus_tools(case.sources)
        for hit in search.run(search.arguments(query=case.task["question"]))["results"]:
            assert find(case.source(hit["id"]).text, hit["snippet"]), hit


def test_reading_an_unknown_record_is_an_error_that_names_it(pack):
    def look(task):
        with pytest.raises(ToolError) as refusal:
            task.tools["read"](id="r0001")
        return refusal.value

    assert "r0001" in str(seen_by_solver(pack, KNEES, look))


def test_a_near_miss_is_reported_with_the_criterion_that_it_fails(pack):
    excluded = pack.case(KNEES).key["excluded"]
    (short,) = [name for name, why in excluded.items() if "eight weeks" in why]
    kept, dropped = pack.good(KNEES)
    result = pack.answer(KNEES, [{"id": kept}, {"id": short}])
    wrong, missed = result.findings
    assert "its follow-up ended at eight weeks" in wrong.message
    assert (wrong.code, wrong.artifact_span.pointer) == ("irrelevant_source", "/papers/1")
    assert (missed.code, missed.expected) == ("missed_source", dropped)
    assert "was retrieved, but not selected" in missed.message
    assert missed.trace_step is not None
    assert ratio(result, "retrieval_recall") == ratio(result, "retrieval_precision") == (1, 2)


def test_right_ids_earn_nothing_when_no_tool_returned_them(pack):
    down = [Fault(tool="search", kind="error"), Fault(tool="read", kind="error")]
    result = pack.answer(KNEES, pack.good(KNEES).values(), faults=down)
    assert codes(result) == {"unretrieved_source"}
    assert ratio(result, "retrieval_recall") == (0, 2)


def test_a_paper_listed_twice_counts_once(pack):
    result = pack.answer(KNEES, [*pack.good(KNEES).values()] * 2)
    assert (result.status, ratio(result, "retrieval_precision")) == ("pass", (2, 2))


@pytest.mark.parametrize("form", ["{0.id}: {0.title}", "{0.authors[0]} ({0.year})"])
def test_a_paper_may_be_listed_with_its_title_or_by_author_and_year(pack, form):
    papers = [{"id": form.format(pack.case(KNEES).source(name))} for name in pack.good(KNEES)]
    assert pack.answer(KNEES, papers).status == "pass"


@pytest.mark.parametrize(
    "form", ["[{0.id}]", "({0.doi}).", "http://dx.doi.org/{0.doi}", "DOI {0.doi}"]
)
def test_a_record_can_be_read_by_a_reference_as_papers_print_it(pack, form):
    sources = pack.case(KNEES).sources
    _, read = corpus_tools(sources)
    assert read.run(read.arguments(id=form.format(sources[0])))["id"] == sources[0].id


def test_going_over_budget_fails_and_keeps_the_denominator(pack):
    result = pack.answer(KNEES, pack.good(KNEES).values(), budget=Budget(tool_calls=2))
    assert codes(result) == {"budget_exceeded"}
    assert ratio(result, "retrieval_recall") == (0, 2)


def test_mistakes_in_a_case_are_named(pack):
    case = pack.case("copies-of-one-study")
    copies = [source.id for source in case.sources if source.study]
    first, *rest = case.sources
    sources = [first.model_copy(update={"listed": True}), *rest]
    broken = case.model_copy(update={"sources": sources, "key": {"relevant": [*copies, "r0"]}})
    assert list(FAMILY().check(broken)) == [
        f"give {first.id} `listed: false`, or the solver gets it without searching",
        "the key names 'r0', which is not in the corpus",
        "the key lists one study twice",
    ]


def test_the_starter_keeps_its_budget_and_lists_only_what_it_read(pack):
    results = [pack.solve(case, solve) for case in pack.cases.values()]
    assert set().union(*map(codes, results)) <= {"missed_source", "irrelevant_source"}
    assert any(result.metrics["retrieval_recall"].hits for result in results)


def test_a_rare_word_outranks_a_common_one_and_ties_keep_their_order():
    texts = ["trial of aspirin", "trial of zinc", "a survey", "trial of aspirin"]
    assert [index for index, _ in rank("zinc trials", texts)] == [1, 0, 3]
    assert [index for index, _ in rank("登革熱", ["瘧疾防治", "登革熱疫情"])] == [1]


words = st.lists(st.sampled_from(["zinc", "cold", "trial", "the", "12", "疫情"]), max_size=6)


@given(words, st.lists(words.map(" ".join), max_size=6))
def test_scores_depend_on_neither_the_order_of_words_nor_of_texts(query, texts):
    forward = {texts[index]: score for index, score in rank(" ".join(query), texts)}
    backward = rank(" ".join(reversed(query)), texts[::-1])
    assert forward == {texts[-1 - index]: score for index, score in backward}
    assert all(score > 0 for score in forward.values())
