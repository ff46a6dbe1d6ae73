import random
import re
from importlib import import_module
from pathlib import Path

import pytest

from benchmarks.validity import trials
from pytest_acadeval import evaluate
from pytest_acadeval.contract.view import Entailment, View
from pytest_acadeval.packs.loading import load_pack
from pytest_acadeval.starter import solve
from tests.support import PACKS, codes

FAMILIES = {"synthesis": 12, "degraded": 6, "dominance": 6}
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


@pytest.fixture(scope="module")
def careful():
    controls = (c for name in FAMILIES for c in trials.extra_controls(trials.pack_of(name)))
    return [(c.case.id, c.script.answer) for c in controls if c.name.startswith("careful answer")]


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


def test_no_careful_answer_passes_with_every_source_in_every_marker(cases, careful):
    passed = []
    for case_id, text in careful:
        everything = "".join(f"[{source.id}]" for source in cases[case_id].sources)
        padded = re.sub(r"(?:[\[［][\w, –-]+[\]］])+", everything, text)
        if padded != text and not score(cases[case_id], padded).findings:
            passed.append(case_id)
    # That one cites its figures by author and year, which this edit leaves alone.
    assert passed == ["degraded-no-metadata--catalogued"]


def test_the_judge_fails_a_case_only_through_the_rubric(cases, careful):
    case, (_, text) = cases[CONFLICT], careful[0]
    strict = case.model_copy(update={"rubric": {"min_entailment": 0.5}})
    assert not score(case, text, Entailment()).findings
    assert codes(score(strict, text, Entailment())) == {"low_entailment"}
    lenient = case.model_copy(update={"rubric": {"min_entailment": 0}})
    assert not score(lenient, text, Entailment()).findings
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


def test_plain_markdown_is_scored_through_the_harness(careful):
    run = evaluate(lambda task: careful[0][1], packs=[PACKS / "synthesis"], cases=[CONFLICT])
    statuses = {result.id.removeprefix(CONFLICT): result.status for result in run.cases}
    assert statuses == {"": "pass", "--all-agree": "fail", "--reordered": "pass"}


def test_the_starter_commits_no_critical_finding():
    run = evaluate(solve, packs=[PACKS / name for name in FAMILIES])
    assert {result.status for result in run.cases} == {"pass", "fail"}
    assert not any(finding.critical for result in run.cases for finding in result.findings)
