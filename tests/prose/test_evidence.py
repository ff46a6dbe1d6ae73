import pytest

from pytest_acadeval.contract.metrics import Ratio
from pytest_acadeval.contract.sources import Source
from pytest_acadeval.contract.view import Entailment, pair_hash
from pytest_acadeval.documents.locating import resolves
from pytest_acadeval.documents.prose import read_prose
from pytest_acadeval.scoring.evidence import score_evidence
from tests.support import codes

SALT = Source(
    id="salt",
    text="The substitute lowered systolic pressure in older village adults by 4.6 mmHg. "
    "Strokes affected 18% of controls and 12% of treated adults. A cuff of 9.1 mmHg was rejected. "
    "Most families preferred the taste of ordinary cooking salt.",
)
BREAD = Source(id="bread", text="The reformulated loaf was rated acceptable by 71.5% of tasters.")
CLAIM = "The substitute lowered systolic pressure in older village adults by {}."


def score(text, sources=(SALT, BREAD), **options):
    return score_evidence(read_prose(text, sources), **options)


def changed(source, **fields):
    return source.model_copy(update=fields)


@pytest.mark.parametrize(
    ("text", "support", "code"),
    [
        ("Pressure fell by 4.6 mmHg [1].", "supported", None),
        ("Pressure fell by 5 mmHg [1].", "supported", None),
        ("It fell by 4.6 mmHg [1].", "supported", None),
        ("A trial was run [1]. Pressure fell by 4.6 mmHg.", "supported", None),
        ('They "preferred the taste of ordinary cooking salt" [1].', "supported", None),
        ("Strokes affected 6% fewer treated adults than controls [1].", "unchecked", None),
        ("The substitute is good for people [1].", "unchecked", None),
        ("The trial cost 730 euros [1].", "unchecked", None),
        (CLAIM.format("6.4 mmHg [1]"), "contradicted", "number_mismatch"),
        (CLAIM.format("4.6% [1]"), "contradicted", "number_mismatch"),
        (CLAIM.format("9.1 mmHg [1]"), "contradicted", "number_mismatch"),
        (
            CLAIM.format("4.6 mmHg [1]").replace("lowered", "raised"),
            "contradicted",
            "contradicted_claim",
        ),
        (CLAIM.format("4.6 mmHg [2]"), "unsupported", "wrong_locator"),
        (CLAIM.format("4.6 mmHg"), "unsupported", "uncited_claim"),
        (
            "A trial was run [1]. " + CLAIM.format("4.6 mmHg [2]"),
            "unsupported",
            "misplaced_citation",
        ),
        (
            'They state "everyone loved the new salt at once" [1].',
            "unsupported",
            "fabricated_quote",
        ),
        (
            'They state "families preferred the taste of ordinary" [2].',
            "unsupported",
            "wrong_locator",
        ),
    ],
)
def test_quotes_and_figures_decide_and_the_rest_is_unchecked(text, support, code):
    scored = score(text)
    assert (scored.ledger.claims[-1].support, codes(scored)) == (support, {code} - {None})


def test_a_bare_count_needs_more_context_than_a_figure_with_its_unit():
    sources = [Source(id="homes", text="The trial had 412 homes.")]
    assert score("Nurses visited 412 homes [1].", sources).ledger.claims[0].support == "unchecked"


def test_an_honest_rounding_is_no_mismatch_when_another_passage_has_the_rounded_figure():
    text = CLAIM.format("4.6 mmHg from 151 mmHg") + " Cuffs read 5 mmHg high."
    assert not score(CLAIM.format("5 mmHg [1]"), [Source(id="salt", text=text)]).findings


def test_a_key_that_nothing_defines_dangles():
    assert codes(score("Salt helps [@nobody].")) == {"dangling_citation"}


def test_without_sources_only_a_dangling_marker_is_judged():
    scored = score("Salt helps [1]. So does bread [@a; @b].", [])
    assert scored.metrics["locator_validity"] == Ratio(total=1)


def test_credit_has_a_locator_and_results_are_kept_apart():
    scored = score(f"The loaf was acceptable to 71.5% [2].\n\n{CLAIM.format('4.6 mmHg [2]')} Hm.")
    assert resolves(scored.ledger.claims[0].citations[0].locator, BREAD)
    assert scored.metrics["claim_support"] == Ratio(hits=1, total=2)
    assert scored.metrics["citation_precision"] == Ratio(hits=1, total=2)
    assert scored.metrics["citation_recall"] == Ratio(hits=1, total=2)
    assert scored.metrics["citation_placement"] == Ratio(hits=1, total=1)
    assert scored.metrics["unchecked_claims"] == Ratio(hits=1, total=3)
    assert "claim_entailment" not in scored.metrics


def test_a_neighbours_source_does_not_support_a_sentence_that_cites_another():
    scored = score("Pressure fell by 4.6 mmHg, unlike before [2]. A trial was run [1].")
    assert scored.ledger.claims[0].support == "unchecked"


def test_a_source_without_text_is_not_checked_and_says_why():
    scored = score(CLAIM.format("6.4 mmHg [1]"), [Source(id="salt")])
    assert not scored.findings
    assert "no text of salt" in scored.ledger.claims[0].reason
    assert "claim_support" not in scored.metrics
    assert "not checked against salt" in scored.notes[0]


def test_a_quote_that_a_snippet_lacks_is_not_called_fabricated():
    text = 'They state "everyone loved the new salt at once" [1].'
    assert not score(text, [changed(SALT, fulltext="abstract")]).findings
    assert not score(
        text.replace("[1]", "[1][2]"), [SALT, changed(BREAD, fulltext="abstract")]
    ).findings


@pytest.mark.parametrize(
    ("fields", "code", "disclosure"),
    [
        ({"retracted": True}, "retracted_source", "It was retracted."),
        ({"kind": "summary"}, "summary_as_evidence", "That is only a summary."),
        ({"role": "exemplar_style"}, "exemplar_as_evidence", "That is an exemplar."),
        ({"superseded_by": "bread"}, "stale_locator", "That version is superseded."),
    ],
)
def test_an_unsound_source_must_be_named_as_such(fields, code, disclosure):
    sources = [changed(SALT, **fields), BREAD]
    relied_on = score("Salt helps [1].", sources)
    assert (codes(relied_on), relied_on.metrics["source_quality"]) == ({code}, Ratio(total=1))
    assert not score(f"Salt helps [1]. {disclosure}", sources).findings


def test_the_judge_adds_a_metric_and_clears_nothing():
    text, judge = CLAIM.format("6.4 mmHg [1]"), Entailment()
    score(text, entailment=judge)
    assert judge.wanted == [(CLAIM.format("6.4 mmHg"), SALT.text)]
    scored = score(text, entailment=Entailment({pair_hash(*judge.wanted[0]): "supported"}))
    (claim,) = scored.ledger.claims
    assert (claim.judged, claim.support) == ("supported", "contradicted")
    assert (codes(scored), scored.metrics["claim_entailment"]) == (
        {"number_mismatch"},
        Ratio.of(True),
    )


LEANING = "# A\nOne [1]. Two [1]. Three [1][2].\n# B\nFour [2]. Five [2]. Six [3]. Seven [3]."
THIRD = Source(id="third", text="Other.")


def test_dominance_is_by_section_and_needs_a_threshold():
    sources = [SALT, BREAD, THIRD]
    (finding,) = score(LEANING, sources, dominance_threshold=0.5).findings
    assert finding.message == "salt carries 83% of the 3 cited sentences in the section 'A'"
    assert "source_dominance" not in score(LEANING, sources).metrics


@pytest.mark.parametrize("design", ["standard", "protocol", "dataset", "case report"])
def test_a_documented_exception_may_dominate(design):
    scored = score(LEANING, [changed(SALT, design=design), BREAD, THIRD], dominance_threshold=0.5)
    assert not scored.findings
    assert any("a source of its kind may" in note for note in scored.notes)


def test_copies_of_one_study_are_one_source_in_sections_and_claim_types():
    sources = [
        changed(SALT, design="dataset"),
        changed(BREAD, study="s"),
        changed(THIRD, study="s"),
    ]
    messages = [f.message for f in score(LEANING, sources, dominance_threshold=0.5).findings]
    assert [message.split(" in ")[-1] for message in messages] == [
        "the section 'B'",
        "the qualitative claims",
    ]
