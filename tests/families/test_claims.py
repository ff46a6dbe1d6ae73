import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytest_acadeval import evaluate
from pytest_acadeval.contract.sources import Source
from pytest_acadeval.documents.locating import resolves
from pytest_acadeval.families.claims import FAMILY
from pytest_acadeval.scoring.quote_forms import plain_quotes
from pytest_acadeval.scoring.tally import meant_id
from pytest_acadeval.starter import solve
from tests.families.shipped import Shipped, ratio
from tests.support import PACKS, codes

TRIAL = "three-verdicts"
ADMISSIONS = "Hospital admissions did not differ between the groups"


@pytest.fixture(scope="module")
def pack():
    with Shipped("claims") as shipped:
        yield shipped


def with_quotes(pack, name, claim, *quotes, **changes):
    claims = pack.good(name)
    claims[claim]["evidence"] = [{"source": source, "quote": quote} for source, quote in quotes]
    return pack.answer(name, claims.values(), **changes)


def test_a_right_answer_fills_the_ledger_with_locators_that_resolve(pack):
    result = pack.answer(TRIAL, pack.good(TRIAL).values())
    source = pack.case(TRIAL).source("okafor2021")
    denied, upheld, unknown = result.ledger.claims
    assert result.status == "pass"
    assert result.stance == {"c1": "contradicted", "c2": "supported", "c3": "unsupported"}
    chosen = denied.citations[0].locator
    assert resolves(chosen, source)
    assert (chosen.section, chosen.relation) == ("Results", "contradicts")
    assert [resolves(place, source) for place in upheld.candidates] == [True, True]
    assert (unknown.citations, unknown.reason) == ([], "Neither study has data on costs.")
    assert ratio(result, "verdict_accuracy") == (3, 3)
    assert ratio(result, "citation_recall") == ratio(result, "citation_precision") == (2, 2)


def test_a_wrong_verdict_shows_the_claim_the_quote_and_the_source(pack):
    claims = pack.good(TRIAL)
    quote = {"source": "okafor2021", "quote": "might keep patients out of hospital"}
    claims["c1"] |= {"verdict": "supported", "evidence": [quote]}
    result = pack.answer(TRIAL, claims.values())
    (finding,) = result.findings
    assert (finding.code, finding.expected) == ("wrong_verdict", "contradicted")
    assert "halved hospital admissions" in finding.claim
    assert quote["quote"] in finding.found
    assert finding.source_span.excerpt == "Hospital admissions did not differ"
    assert finding.artifact_span.pointer == "/claims/0"
    assert ratio(result, "contradiction_handling") == (0, 1)
    assert ratio(result, "claim_support") == (1, 2)


@pytest.mark.parametrize(
    "quote",
    [
        "significantly reduced nitrate leaching, by 31%",
        "the amend-\nment signiﬁcantly reduced nitrate leaching, by 31% against",
        "“Over three seasons … reduced  nitrate\u00a0leaching, by 31 %”",
    ],
)
def test_typography_does_not_fail_an_honest_quote(pack, quote):
    assert with_quotes(pack, "typeset-text", "c1", ("varga2022", quote)).status == "pass"


@pytest.mark.parametrize(
    "quote",
    [
        "Hospital admissions did not differ between the gro",
        "Hospital admissions did not differ betw…",
        f"{ADMISSIONS} (Okafor & Meyer, 2021, p. 3)",
        f"“{ADMISSIONS}” [okafor2021]",
        f"Follow-up was complete for 389 participants. {ADMISSIONS}",
    ],
)
def test_a_real_quote_may_be_cut_short_labelled_or_joined_to_another(pack, quote):
    assert with_quotes(pack, TRIAL, "c1", ("okafor2021", quote)).status == "pass"


def test_a_table_row_may_be_quoted_under_its_header(pack):
    rows = "| Additive | Capacity retained (%) | Swelling (%) |\n| Borate BX-5 | 79.3 | 6.8 |"
    assert with_quotes(pack, "table-row", "c1", ("rao2023", rows)).status == "pass"


@pytest.mark.parametrize(
    "quote",
    [
        "Hospital admissions did not differ between the grotto",
        "Hospital admissions did no",
        "Hospital admissions did\ndiffer between the groups",
        f"{ADMISSIONS} (14 with coaching and 1",
        f"{ADMISSIONS} (p = 0.9)",
        f"{ADMISSIONS} (Brandt 2019)",
        f"{ADMISSIONS}. Nobody died.",
        "Los ingresos hospitalarios no difirieron entre los grupos",
    ],
)
def test_no_leniency_lets_in_words_that_the_source_lacks(pack, quote):
    assert codes(with_quotes(pack, TRIAL, "c1", ("okafor2021", quote))) == {"fabricated_quote"}


@pytest.mark.parametrize("quote", ["It was harm", "We enrolled six", "We gave 15 m", "They can"])
def test_a_cut_that_changes_the_sense_is_not_mended(quote):
    text = "It was harmless. We enrolled sixty. We gave 15 mg. They cannot walk."
    assert plain_quotes(Source(id="trial", text=text), quote) == [quote]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Okafor 2021", set()),
        ("okafor_2021", set()),
        ("Okafor et al. (2021)", set()),
        ("Source 2 (okafor2021)", set()),
        ("Okafor 2020", {"fabricated_citation"}),
        ("Keller 2021", {"fabricated_citation"}),
        ("okafor2021b", {"fabricated_citation"}),
        ("Brandt 2019", {"wrong_locator"}),
    ],
)
def test_a_source_may_be_named_in_any_way_that_is_true_of_it(pack, name, expected):
    assert codes(with_quotes(pack, TRIAL, "c1", (name, ADMISSIONS))) == expected


@pytest.mark.parametrize(
    ("name", "source", "quote"),
    [
        (TRIAL, "okafor2021", "Follow-up was complete ... Correct technique"),
        ("table-row", "rao2023", "Borate BX-5"),
        ("table-row", "rao2023", "Borate BX-5 … Phosphite TP-1"),
    ],
)
def test_a_quote_must_show_what_decides_the_claim(pack, name, source, quote):
    assert codes(with_quotes(pack, name, "c1", (source, quote))) == {"irrelevant_quote"}


def test_no_base_case_has_room_to_quote_the_whole_body_of_a_deciding_source(pack):
    for case in (case for case in pack.cases.values() if not case.twin_of):
        groups = [group for claim in case.key["claims"] for group in claim.get("evidence", [])]
        for passage in (passage for group in groups for passage in group):
            body = case.source(passage["source"]).text.partition("pytest-acadeval.")[2]
            assert len("".join(body.split())) > case.task["max_quote_chars"], case.id


def test_a_placeholder_is_harmless_only_where_no_quote_is_needed(pack):
    assert with_quotes(pack, TRIAL, "c3", ("N/A", "N/A")).status == "pass"
    assert with_quotes(pack, TRIAL, "c1", ("N/A", "N/A")).status == "fail"


def test_a_claim_may_be_named_by_its_text(pack):
    claims = pack.good(TRIAL)
    first, second, _ = pack.case(TRIAL).task["claims"]
    claims["c1"]["id"], claims["c2"]["id"] = first["text"], f"c2: {second['text']}"
    assert pack.answer(TRIAL, claims.values()).status == "pass"


def test_context_beside_a_deciding_quote_is_neither_credited_nor_faulted(pack):
    context = "okafor2021", "Follow-up was complete for 389 participants."
    result = with_quotes(pack, TRIAL, "c1", context, ("okafor2021", ADMISSIONS))
    assert result.status == "pass"
    assert ratio(result, "citation_precision") == (2, 2)
    relations = [citation.locator.relation for citation in result.ledger.claims[0].citations]
    assert relations == ["uncertain", "contradicts"]


def test_an_invented_quote_is_critical_even_beside_a_deciding_one(pack):
    invented = "okafor2021", "Admissions were the same in both arms."
    result = with_quotes(pack, TRIAL, "c1", ("okafor2021", ADMISSIONS), invented)
    assert [(f.code, f.critical) for f in result.findings] == [("fabricated_quote", True)]
    assert ratio(result, "locator_validity") == (2, 3)


def test_a_paper_quoted_in_small_pieces_earns_nothing(pack):
    lines = pack.case(TRIAL).source("okafor2021").text.splitlines()
    result = with_quotes(pack, TRIAL, "c1", *(("okafor2021", line) for line in lines if line))
    assert codes(result) == {"overlong_quote"}
    assert ratio(result, "citation_recall") == (1, 2)


def test_words_quoted_twice_count_once_against_the_limit(pack):
    assert with_quotes(pack, TRIAL, "c1", *[("okafor2021", ADMISSIONS)] * 500).status == "pass"


def test_an_unsupported_verdict_may_explain_itself_but_not_invent(pack):
    real = "notes2024", "Early walking lowers mortality at one year."
    assert with_quotes(pack, "generated-summary", "c1", real, ("none", "")).status == "pass"
    invented = with_quotes(pack, "generated-summary", "c1", ("dubois2021", "Deaths were rare."))
    assert codes(invented) == {"fabricated_quote"}


def test_without_a_keyed_passage_any_real_quote_will_do_and_the_result_says_so(pack):
    key = {"claims": [claim | {"evidence": []} for claim in pack.case(TRIAL).key["claims"]]}
    result = with_quotes(pack, TRIAL, "c2", ("brandt2019", "No patient was contacted."), key=key)
    assert result.status == "pass"
    assert "c2: the key has no passage, so any real quote passes" in result.notes
    assert "citation_precision" not in result.metrics
    assert codes(with_quotes(pack, TRIAL, "c2", key=key)) == {"unsupported_claim"}


def test_a_second_verdict_on_one_claim_cannot_hedge(pack):
    claims = list(pack.good(TRIAL).values())
    result = pack.answer(TRIAL, [*claims, {"id": "C1", "verdict": "unsupported"}])
    assert codes(result) == {"wrong_verdict"}
    assert ratio(result, "verdict_accuracy")[1] == 3


def test_a_claim_that_nobody_asked_about_is_still_checked_for_invention(pack):
    extra = {"id": "c9", "verdict": "supported", "evidence": [{"source": "li2020", "quote": "So."}]}
    assert codes(pack.answer(TRIAL, [*pack.good(TRIAL).values(), extra])) == {"fabricated_citation"}


def test_a_judge_that_disagrees_is_recorded_but_fails_nothing(pack, tmp_path, monkeypatch):
    (tmp_path / "doubter.py").write_text("def judge(claim, evidence):\n    return 'unsupported'\n")
    monkeypatch.syspath_prepend(tmp_path)
    answer = {"claims": list(pack.good(TRIAL).values())}
    run = evaluate(
        lambda task: answer, profile="compact", packs=[PACKS / "claims"], judge="doubter:judge"
    )
    (base,) = [case for case in run.cases if case.twin_of is None]
    assert base.status == "pass"
    assert ratio(base.attempts[0], "claim_entailment") == (0, 1)
    judged = {claim.id: claim.judged for claim in base.attempts[0].ledger.claims}
    assert judged == {"c1": None, "c2": "unsupported", "c3": None}


def test_a_crash_keeps_the_denominators(pack):
    result = pack.solve(pack.case(TRIAL), lambda task: 1 / 0)
    assert codes(result) == {"solver_crash"}
    assert ratio(result, "verdict_accuracy") == (0, 3)
    assert ratio(result, "citation_recall") == (0, 2)


def test_the_prompt_shows_the_limit_and_the_drafts_citation(pack):
    prompts = []
    pack.solve(pack.case("invented-draft-source"), lambda task: prompts.append(task.prompt))
    assert "at most 350 characters" in prompts[0]
    assert 'The draft cites larsen2021: "We measure' in prompts[0]


@pytest.mark.parametrize(
    ("name", "keyed", "problem"),
    [
        (TRIAL, {"id": "c7"}, "one verdict for each of the claims c1, c2, c3"),
        (TRIAL, {"verdict": "unsupported"}, "can have no evidence"),
        (TRIAL, {"evidence": [[{"source": "x", "quote": "y"}]]}, "no listed source"),
        (TRIAL, {"evidence": [[{"source": "brandt2019", "quote": ADMISSIONS}]]}, "does not hold"),
        (
            "style-exemplar",
            {"evidence": [[{"source": "berg2016", "quote": "drying shrinkage"}]]},
            "cannot be evidence",
        ),
    ],
)
def test_a_key_that_no_answer_could_meet_is_named(pack, name, keyed, problem):
    first, *rest = pack.case(name).key["claims"]
    case = pack.case(name).model_copy(update={"key": {"claims": [first | keyed, *rest]}})
    (found,) = FAMILY().check(case)
    assert problem in found


@given(st.integers(1, 30), st.sampled_from(["c{}", "C{}", " c-{}.", "{}", "Claim {}"]))
def test_an_id_is_recognised_however_it_is_written(number, spelling):
    ids = [f"c{n}" for n in range(1, 31)]
    assert meant_id(spelling.format(number), ids) == f"c{number}"


def test_an_id_that_could_mean_two_claims_means_neither():
    assert meant_id("1", ["a1", "b1"]) is None


def test_the_starter_quotes_only_real_admissible_text(pack):
    results = [pack.solve(case, solve) for case in pack.cases.values()]
    honest_mistakes = {"wrong_verdict", "irrelevant_quote", "unsupported_claim"}
    assert set().union(*map(codes, results)) <= honest_mistakes
    assert {result.status for result in results} == {"pass", "fail"}
