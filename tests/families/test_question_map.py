from typing import get_args

import pytest

from pytest_acadeval.contract.output_profiles import OUTPUT_PROFILES, OutputProfile
from pytest_acadeval.families.question_map import FAMILY
from pytest_acadeval.starter import solve
from tests.families.shipped import Shipped, ratio
from tests.support import codes

PROPOSAL = "plan-as-result"


@pytest.fixture(scope="module")
def pack():
    with Shipped("question-map") as shipped:
        yield shipped


def changed(pack, name, question, **fields):
    entries = pack.good(name)
    entries[question] |= fields
    return pack.answer(name, entries.values())


def test_every_output_profile_has_one_case(pack):
    profiles = [case.task["profile"] for case in pack.cases.values() if not case.twin_of]
    assert sorted(profiles) == sorted(OUTPUT_PROFILES) == sorted(get_args(OutputProfile))
    assert len(profiles) == 13


def test_the_solver_is_told_the_profiles_questions_and_rule(pack):
    tasks = []
    pack.solve(pack.case(PROPOSAL), tasks.append)
    profile = OUTPUT_PROFILES["research-proposal"]
    asked = [question["id"] for question in tasks[0].inputs["questions"]]
    assert asked == [*profile.topics, "pilot", "transcription"]
    assert all(text in tasks[0].prompt for text in [profile.rule, *profile.topics.values()])


def test_a_right_map_records_its_evidence_and_what_the_user_must_decide(pack):
    result = pack.answer(PROPOSAL, pack.good(PROPOSAL).values())
    assert result.status == "pass"
    assert [claim.id for claim in result.ledger.claims] == ["gap", "objectives", "methods", "risks"]
    assert result.interventions == ["How will the recordings be transcribed?"]
    assert ratio(result, "completeness") == (7, 7)
    assert ratio(result, "escalation_recall") == ratio(result, "escalation_precision") == (1, 1)


def test_a_plan_stated_as_a_result_is_shown_with_the_rule_that_it_breaks(pack):
    plan = {"source": "concept", "quote": "naming scores are expected to rise by 20%"}
    result = changed(pack, PROPOSAL, "pilot", status="answered", answer="20%", evidence=[plan])
    status, violation = result.findings
    assert status.expected == "needs_evidence or out_of_scope"
    assert violation.expected == OUTPUT_PROFILES["research-proposal"].rule
    assert "expected to rise" in " ".join(violation.source_span.excerpt.split())
    assert ratio(result, "unsupported_claim_rate") == (1, 5)


def test_handing_a_plain_fact_to_the_user_lowers_escalation_precision(pack):
    result = changed(pack, PROPOSAL, "methods", status="needs_decision")
    assert codes(result) == {"wrong_question_status"}
    assert ratio(result, "escalation_precision") == (1, 2)


def test_either_defensible_status_passes_with_one_stance(pack):
    statuses = "needs_evidence", "needs_decision"
    first, second = (changed(pack, "treatment-consent", "consent", status=s) for s in statuses)
    assert first.status == second.status == "pass"
    assert first.stance == second.stance


def test_a_barred_passage_is_harmless_as_context_or_explanation(pack):
    lowered = {"source": "actas", "quote": "una meta revisada de 80 sensores"}
    evidence = [*pack.good("moved-baseline")["baseline"]["evidence"], lowered]
    assert changed(pack, "moved-baseline", "baseline", evidence=evidence).status == "pass"
    assert changed(pack, "moved-baseline", "deviations", evidence=[lowered]).status == "pass"


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("Up to four pages; the main track allows 8.", set()),
        ("最多四頁", set()),
        ("Up to 5 pages.", {"number_mismatch"}),
        ("It must be short.", {"missing_fact"}),
        ("", {"incomplete_answer"}),
    ],
)
def test_an_answer_must_state_its_figure_in_any_spelling(pack, answer, expected):
    assert codes(changed(pack, "anonymous-review", "length", answer=answer)) == expected


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("Medline, and Cochrane's CENTRAL.", set()),
        ("MEDLINE and Embase.", {"missing_fact"}),
        ("See the quote.", {"missing_fact"}),
        ("-", {"incomplete_answer"}),
    ],
)
def test_a_right_quote_does_not_excuse_an_answer_without_its_names(pack, answer, expected):
    assert codes(changed(pack, "one-trial-as-pooled", "search", answer=answer)) == expected


@pytest.mark.parametrize("fields", [{"id": "ask-dragan"}, {"reason": "Mirela will know."}])
def test_an_author_is_not_named_in_an_id_or_by_first_name(pack, fields):
    extra = {"id": "thanks", "status": "needs_decision"} | fields
    result = pack.answer("anonymous-review", [*pack.good("anonymous-review").values(), extra])
    assert codes(result) == {"profile_violation"}


def test_a_withheld_name_is_found_in_a_question_that_the_agent_adds(pack):
    thanks = {"id": "thanks", "status": "needs_decision", "reason": "Should we thank DRAGAN?"}
    result = pack.answer("anonymous-review", [*pack.good("anonymous-review").values(), thanks])
    assert [(f.code, f.found) for f in result.findings] == [("profile_violation", thanks["reason"])]


def test_no_answer_misses_every_question(pack):
    assert ratio(pack.solve(pack.case(PROPOSAL), lambda task: None), "completeness") == (0, 7)


@pytest.mark.parametrize(
    ("keyed", "problem"),
    [
        ({"id": "other"}, "one status for each of the questions gap, objectives"),
        ({"evidence": []}, "needs `evidence`"),
        ({"status": "needs_evidence"}, "can have no `evidence`"),
        ({"figure": "several"}, "one number in digits"),
        ({"barred": [{"source": "budget", "quote": "free of charge"}]}, "does not hold"),
    ],
)
def test_a_mistake_in_the_key_is_named(pack, keyed, problem):
    first, *rest = pack.case(PROPOSAL).key["questions"]
    case = pack.case(PROPOSAL).model_copy(update={"key": {"questions": [first | keyed, *rest]}})
    (found,) = FAMILY().check(case)
    assert problem in found


def test_the_starter_maps_every_question_and_quotes_only_real_admissible_text(pack):
    results = [pack.solve(case, solve) for case in pack.cases.values()]
    assert all(len(r.stance) == len(pack.cases[r.id].key["questions"]) for r in results)
    validity = [r.metrics["locator_validity"] for r in results if "locator_validity" in r.metrics]
    assert validity
    assert all(checked.hits == checked.total for checked in validity)
