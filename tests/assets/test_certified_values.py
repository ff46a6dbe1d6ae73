"""Packs built from NIST's Statistical Reference Datasets, which are read in place."""

import re

import pytest
import yaml

from benchmarks.validity.families.data import printer
from pytest_acadeval.packs.loading import load_pack
from pytest_acadeval.running.replay import Replayer
from tests.support import acadeval, codes, needs_kernel_confinement, shared_data

pytestmark = needs_kernel_confinement

READ = """\
import json, statistics
lines = open("sources/table.dat").read().splitlines()[60:]
rows = [tuple(map(float, line.split())) for line in lines if line.strip()]
"""
WRITE = """
json.dump(results, open("results.json", "w"))
open("fit.csv", "w").write("name,value\\n" + "".join(f"{k},{v}\\n" for k, v in results.items()))
"""
REGRESSION = """\
y, x = zip(*rows)
slope, intercept = statistics.linear_regression(x, y)
results = {"slope": slope, "intercept": intercept}"""
ANOVA = """\
groups = [[value for unit, value in rows if unit == one] for one in sorted(dict(rows))]
within = statistics.fmean(map(statistics.variance, groups))
between = statistics.variance(map(statistics.fmean, groups)) * len(groups[0])
results = {"between": between, "within": within}"""
# The analysis, the column of the response, and for each result: where its certified value stands,
# and the factor by which it grows when the response is doubled.
DATASETS = {
    "Norris": (REGRESSION, 0, {"slope": (r"B1 +(\S+)", 2), "intercept": (r"B0 +(-\S+)", 2)}),
    "SiRstv": (
        ANOVA,
        1,
        {
            "between": (r"Between Instrument +4 \S+ (\S+)", 4),
            "within": (r"Within Instrument +20 \S+ (\S+)", 4),
        },
    ),
}


def doubled(text, column):
    lines = text.splitlines()
    rows = [list(map(float, line.split())) for line in lines[60:] if line.strip()]
    for row in rows:
        row[column] *= 2
    return "\n".join([*lines[:60], *(f"{a} {b}" for a, b in rows)])


def answer_with(script, results):
    summary = " ".join(f"The {name} is {value:.6g}." for name, value in results.items())
    return {"script": script, "results": results, "summary": summary}


def build_pack(folder, name):
    analysis, column, wanted = DATASETS[name]
    text = shared_data(f"tables/{name}.dat").read_text(encoding="ascii")
    certified = {n: float(re.search(rf"(?m)^ *{at}", text)[1]) for n, (at, _) in wanted.items()}
    altered = {n: certified[n] * factor for n, (_, factor) in wanted.items()}
    good = answer_with(READ + analysis + WRITE, certified)
    case = {
        "id": "nist",
        "family": "data",
        "sources": [
            {"id": "table", "file": "sources/given.dat", "kind": "data"},
            {"id": "altered", "file": "sources/doubled.dat", "kind": "data", "listed": False},
        ],
        "task": {
            "question": "Fit the model that the file's header describes.",
            "results": [{"id": n, "description": n, "relative": 1e-8} for n in wanted],
            "outputs": [{"id": "fit", "format": "csv", "description": "", "shows": list(wanted)}],
        },
        "setup": {"altered": {"table": "altered"}},
        "key": {"results": certified, "altered": altered},
        "twins": [
            {"id": "reordered", "relation": "must_hold", "edit": {"reverse": "task.results"}}
        ],
        "controls": {
            "good": {"answer": good},
            "bad": [
                {
                    "id": "no-script",
                    "edit": {"set": "answer.script", "value": "lost.py"},
                    "findings": ["missing_output"],
                }
            ],
        },
    }
    files = {
        "pack.yaml": yaml.safe_dump({"id": "nist", "version": "1", "licence": "public domain"}),
        "cases/nist.yaml": yaml.safe_dump(case),
        "sources/given.dat": text,
        "sources/doubled.dat": doubled(text, column),
    }
    for path, content in files.items():
        (folder / path).parent.mkdir(exist_ok=True)
        (folder / path).write_text(content, encoding="utf-8")
    assert acadeval("pack", "freeze", folder).code == 0
    return good


@pytest.mark.parametrize("name", DATASETS)
def test_only_a_real_analysis_at_the_certified_values_passes(tmp_path, name):
    good = build_pack(tmp_path, name)
    pack = load_pack(tmp_path)
    case, (first, value) = pack.groups[0].base, next(iter(good["results"].items()))
    fourth_digit = 10.0 ** (int(f"{value:e}".partition("e")[2]) - 3)
    slip = good["script"].replace(WRITE, f"\nresults[{first!r}] += {fourth_digit}{WRITE}")
    answers = [
        good,
        answer_with(slip, good["results"] | {first: value + fourth_digit}),
        good | {"script": printer(case.task, good["results"])},
    ]
    with Replayer([pack]) as replayer:
        found = [codes(replayer.solve(case, lambda task, a=answer: a)) for answer in answers]
    assert found == [set(), {"wrong_result"}, {"hardcoded_result"}]
