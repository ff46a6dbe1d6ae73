import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.validity.editing import edited, with_call
from pytest_acadeval.contract.base import sha256
from pytest_acadeval.contract.metrics import Ratio
from pytest_acadeval.families.review import Review
from pytest_acadeval.families.review.reviewer import keyed_sentences
from pytest_acadeval.running.replay import Replayer
from pytest_acadeval.scoring.revisions import really_changed
from pytest_acadeval.starter import solve
from tests.shipped import Shipped
from tests.support import codes

PACK = Shipped("review")
CASES, GOOD = PACK.cases, PACK.good
CLAIM = "Biochar will raise yields in every crop and climate"


@pytest.fixture(scope="module")
def replayer():
    with Replayer([PACK.folder]) as replayer:
        yield replayer


@pytest.mark.parametrize("name", ["switched-outcome", "mistaken-comment"])
def test_seeded_faults_get_their_codes_and_rewrites_pass(replayer, name):
    assert PACK.misjudged(replayer, name) == []


def test_a_few_extra_issues_lower_precision_but_pass(replayer):
    case = CASES["conflicting-numbers"]
    extra = {"quote": "Classes ran twice a week", "kind": "flaw", "problem": "No length is given."}
    result = replayer.replay(case, edited(GOOD[case.id], append="answer.issues", value=extra))
    assert result.status == "pass"
    assert result.metrics["flaw_recall"] == Ratio(hits=2, total=2)
    assert result.metrics["flaw_precision"] == Ratio(hits=2, total=3)


def test_one_issue_earns_one_flaw(replayer):
    both = "30 of 120 participants fell ... Walking speed improved significantly"
    issue = {"quote": both, "kind": "flaw", "problem": "Something is wrong with these numbers."}
    result = replayer.solve(CASES["conflicting-numbers"], lambda task: {"issues": [issue]})
    [missed] = result.findings
    assert (missed.code, missed.source_span.section) == ("missed_flaw", "Results")


@pytest.mark.parametrize(
    ("new", "is_change"),
    [
        (f"{CLAIM} like ours, perhaps.", True),
        (f"We doubt that {CLAIM}.", True),
        ("", True),
        (f"{CLAIM}. This is a new sentence beside it.", False),
        (f"{CLAIM}. However,", False),
        (f"{CLAIM};", False),
        (CLAIM.replace(" in ", "\n\nin ") + ".", False),
        (CLAIM.replace("raise", "rai\u200bse") + ".", False),
    ],
)
def test_only_the_passages_own_words_count_as_a_change(replayer, new, is_change):
    case = CASES["backed-responses"]
    result = replayer.replay(case, edited(GOOD[case.id], set="steps.scope.args.new", value=new))
    assert codes(result) == (set() if is_change else {"unbacked_response"})
    assert result.metrics["traceable_revisions"] == Ratio.of(True, True, is_change)


@pytest.mark.parametrize("cover", ["The median attendance was", "Walking speed improved"])
def test_a_second_sentence_is_no_cover_for_flagging_a_sound_one(replayer, cover):
    case = CASES["conflicting-numbers--corrected"]
    quote = f"30 of 120 participants fell ... {cover}"
    issue = {"quote": quote, "kind": "flaw", "problem": "These numbers are wrong."}
    script = edited(GOOD[case.id], set="answer.issues.0", value=issue)
    twice = edited(script, append="answer.issues", value=issue)
    assert "spurious_issue" in codes(replayer.replay(case, twice))


def test_a_flaw_that_a_twin_mends_is_keyed_as_sound_there():
    """Or an unchanged review would pass the pair on its allowance of unfounded issues."""
    mended = [
        (twin, flaw["quotes"])
        for name, twin in CASES.items()
        for key, flaw in CASES[name.partition("--")[0]].key.get("flaws", {}).items()
        if key not in twin.key["flaws"]
    ]
    assert len(mended) == 4
    for twin, quotes in mended:
        text = twin.source("manuscript").text
        assert keyed_sentences(text, quotes) <= keyed_sentences(text, twin.key["sound"]), twin.id


@pytest.mark.parametrize(
    ("new", "expected"), [("raised in 48", set()), ("grown in 45", {"untargeted_regression"})]
)
def test_a_figure_that_nobody_commented_on_must_stay(replayer, new, expected):
    case = CASES["backed-responses"]
    script = with_call(GOOD[case.id], 0, "revise", old="grown in 48", new=new)
    assert codes(replayer.replay(case, script)) == expected


def test_the_returned_hash_is_that_of_the_revised_file(replayer):
    seen = []

    def agent(task):
        reply = task.tools["revise"](old="Some beds", new="Three flooded beds")
        seen.append((reply["revision_sha256"], (task.workspace / reply["file"]).read_bytes()))
        return {"responses": []}

    assert codes(replayer.solve(CASES["backed-responses"], agent)) == {"incomplete_answer"}
    [(named, content)] = seen
    assert named == sha256(content)
    assert b"Three flooded beds were excluded" in content


def test_the_starter_commits_no_critical_finding(replayer):
    results = [replayer.solve(case, solve) for case in CASES.values()]
    assert {result.status for result in results} <= {"pass", "fail"}
    assert not [finding for result in results for finding in result.findings if finding.critical]


def test_a_keyed_quote_must_be_in_the_manuscript_once():
    case = CASES["conflicting-numbers"].model_copy(update={"key": {"sound": ["participants"]}})
    [problem] = Review().check(case)
    assert "must occur once" in problem


@given(st.lists(st.text("abc字", min_size=1), min_size=1), st.text(" \n\t,.*_", min_size=1))
def test_layout_is_no_change_but_a_word_is(words, gap):
    assert not really_changed(" ".join(words), gap.join(words).upper())
    assert really_changed(" ".join(words), " ".join([*words, "not"]))


@pytest.mark.parametrize(("before", "after"), [("1.5", "15"), ("0.3", "-0.3"), ("p < 1", "p > 1")])
def test_a_point_or_a_sign_in_a_number_is_a_change(before, after):
    assert really_changed(before, after)
