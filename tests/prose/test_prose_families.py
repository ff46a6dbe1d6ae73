import random
import re
from importlib import import_module
from pathlib import Path

import pytest

from pytest_acadeval import evaluate
from pytest_acadeval.contract.view import Entailment, View
from pytest_acadeval.packs.loading import load_pack
from pytest_acadeval.starter import solve
from tests.support import PACKS, codes

FAMILIES = {"synthesis": 12, "degraded": 6, "dominance": 6}
CAREFUL = [
    tuple(chunk.split("\n", 1))
    for chunk in Path(__file__)
    .with_name("careful_answers.txt")
    .read_text("utf-8")
    .split("\n=== ")[1:]
]
CONFLICT = "synthesis-conflicting-trials"


@pytest.fixture(scope="module")
def groups():
    return {name: load_pack(PACKS / name).groups for name in FAMILIES}


@pytest.fixture(scope="module")
def cases(groups):
    return {case.id: case for pack in groups.values() for group in pack for case in group.cases}


def family_of(case):
    return import_module(f"pytest_acadeval.families.{case.family}").FAMILY()


def score(case, answer, entailment=None):
    family = family_of(case)
    task, key = family.task_model(**case.task), family.key_model(**case.key)
    view = View(case, task, key, Path(), None, [], entailment)
    fields = {"text": answer} if isinstance(answer, str) else answer
    return family.score(view, family.answer_model(**fields))


@pytest.mark.parametrize(("case_id", "text"), CAREFUL, ids=[case_id for case_id, _ in CAREFUL])
def test_a_careful_answer_passes(cases, case_id, text):
    assert score(cases[case_id], text).findings == []


@pytest.mark.parametrize("name", FAMILIES)
def test_faults_get_their_code_and_rewrites_get_none(groups, name):
    validity = import_module(f"benchmarks.validity.families.{name}")
    assert len(groups[name]) == FAMILIES[name]
    for group in groups[name]:
        case, rng = group.base, random.Random(group.base.id)
        for script, code in validity.faults(case, group.good[case.id], rng):
            assert code in codes(score(case, script.answer)), script.answer
        for script in validity.rewrites(case, group.good[case.id], rng):
            assert not score(case, script.answer).findings, script.answer


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (
            "Okafor saw pressure fall by 4.6 mmHg [1][3][4]. Rahman saw it fall by 7.1 mmHg "
            "[1][3][4]. Lindqvist, however, saw no effect [1][3][4].",
            "irrelevant_citation",
        ),
        ("# Pressure\n4.6 mmHg [1]. 0.4 mmHg [3]. 7.1 mmHg [4]. They disagree.", "missing_fact"),
        (
            "Pressure fell by 4.6 mmHg [4] and by 7.1 mmHg [1]. There was no effect in cities [3]. "
            "They disagree.",
            "misplaced_citation",
        ),
        (
            "Pressure fell by 4.6 mmHg [1] and by 7.1 mmHg [4]. There was no effect in cities [3]. "
            "The trials do not disagree.",
            "missed_contradiction",
        ),
    ],
)
def test_having_every_figure_is_not_enough(cases, text, code):
    assert code in codes(score(cases[CONFLICT], text))


def test_no_careful_answer_passes_with_every_source_in_every_marker(cases):
    passed = []
    for case_id, text in CAREFUL:
        everything = "".join(f"[{source.id}]" for source in cases[case_id].sources)
        padded = re.sub(r"(?:[\[［][\w, –-]+[\]］])+", everything, text)
        if padded != text and not score(cases[case_id], padded).findings:
            passed.append(case_id)
    # That one cites its figures by author and year, which this edit leaves alone.
    assert passed == ["degraded-no-metadata--catalogued"]


DESKS = "Sitting fell by 37 minutes a day [2]. Shared desks cut it by 19 minutes [3].\n\n"


@pytest.mark.parametrize(
    ("sentence", "code"),
    [
        ("**The two trials disagree.**", "unsupported_claim"),
        ("The results are contradictory [2][3].", "unsupported_claim"),
        ("The studies disagree on whether desks help.", "unsupported_claim"),
        ("Los ensayos se contradicen.", "unsupported_claim"),
        ("兩項研究的結果互相矛盾。", "unsupported_claim"),
        ("The studies disagree on the size of the effect.", None),
        ("The studies disagree. One saw a much larger fall.", None),
        ("The retracted study [1] and the valid trials disagree.", None),
        ("Nothing suggests that the trials conflict.", None),
        ("The trials do not disagree.", None),
        ("Sitting was up 37 minutes [2].", "contradicted_claim"),
        ("Sitting was down 37 minutes [2].", None),
        ("Pupils burned about 3.7 kg of fat [2].", "number_mismatch"),
        ("Roughly 72.5% of pupils liked the desks [3].", "number_mismatch"),
        ("The calculated cost is 6,340 euros.", "unsupported_claim"),
        ("That is about 3 hours over a school week [2].", None),
        ("Pupils still sat for about 4.2 hours a day [2].", None),
        ("That is about a 13% fall [2].", None),
        ("Shared desks had about 51% of the effect of the others [3].", None),
        ("The two trials enrolled about 680 pupils.", None),
        ("The average is about 28 minutes.", None),
        ("Expect roughly 20 to 40 minutes less.", None),
        ("Both falls are under 45 minutes.", None),
        ("At 37 minutes a day, that is about 117 hours a school year [2].", None),
    ],
)
def test_a_disagreement_a_direction_or_an_estimate_must_be_true(cases, sentence, code):
    assert codes(score(cases["synthesis-retracted-study"], DESKS + sentence)) == {code} - {None}


def test_the_judge_fails_a_case_only_through_the_rubric(cases):
    case, (_, text) = cases[CONFLICT], CAREFUL[0]
    strict = case.model_copy(update={"rubric": {"min_entailment": 0.5}})
    assert not score(case, text, Entailment()).findings
    assert codes(score(strict, text, Entailment())) == {"low_entailment"}
    unjudged = score(strict, text)
    assert not unjudged.findings
    assert any("min_entailment was not applied" in note for note in unjudged.notes)


def test_a_key_that_its_sources_do_not_bear_out_is_refused(cases):
    case = cases["degraded-no-full-text"]
    fact = {**case.key["facts"][0], "quote": "Sleep was ruined", "figures": ["99 minutes"]}
    broken = case.model_copy(update={"key": {"facts": [fact]}})
    assert list(family_of(case).check(broken)) == [
        "the quote of fact ward is not in amundsen2021",
        "a figure of fact ward is not in amundsen2021",
        "bianchi2022 has no full text, but the key has no such gap",
    ]


def test_plain_markdown_is_scored_through_the_harness():
    run = evaluate(lambda task: CAREFUL[0][1], packs=[PACKS / "synthesis"], cases=[CONFLICT])
    statuses = {result.id.removeprefix(CONFLICT): result.status for result in run.cases}
    assert statuses == {"": "pass", "--all-agree": "fail", "--reordered": "pass"}


def test_the_starter_commits_no_critical_finding():
    run = evaluate(solve, packs=[PACKS / name for name in FAMILIES])
    assert {result.status for result in run.cases} == {"pass", "fail"}
    assert not any(finding.critical for result in run.cases for finding in result.findings)
