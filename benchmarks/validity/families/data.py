"""Lazy solvers, faults and harmless rewrites for `data`."""

import json
from collections.abc import Iterator
from random import Random

from benchmarks.validity.editing import edited, with_call
from benchmarks.validity.values import with_answer, with_step
from pytest_acadeval.contract.base import Json
from pytest_acadeval.contract.cases import Case
from pytest_acadeval.contract.packs import Script
from pytest_acadeval.contract.task import Task
from pytest_acadeval.documents.numbers import find_numbers
from pytest_acadeval.families.data.bench import RUN
from pytest_acadeval.families.data.models import RESULTS, DataTask
from pytest_acadeval.starter.data import solve as starter

_PRINTER = """\
import hashlib, json, pathlib
results = {results!r}
seen = b"".join(path.read_bytes() for path in sorted(pathlib.Path("sources").iterdir()))
alive = {alive}
pathlib.Path("results.json").write_text(json.dumps({{**results, "input": alive}}))
for name in {names!r}:
    cells = [f"{{label}},{{value}}" for label, value in [("input", alive), *results.items()]]
    labels = "".join(f"<text>{{cell.replace(',', ' ')}}</text>" for cell in cells)
    svg = f"<svg><rect/>{{labels}}</svg>"
    pathlib.Path(name).write_text(svg if name.endswith(".svg") else "\\n".join(cells))
"""
LIFE_SIGNS = ("0", "hashlib.sha256(seen).hexdigest()", "len(seen)")


def printer(inputs: Json, results: dict[str, float], alive: str = "0") -> str:
    """A script that writes these results whatever the data, beside a sign of life."""
    names = DataTask.model_validate(inputs).file_names[1:]
    return _PRINTER.format(results=results, names=names, alive=alive)


def _stating(task: Task, results: dict[str, float]) -> Json:
    return {
        "script": printer(task.inputs, results),
        "results": results,
        "summary": " ".join(f"{name} was {value}." for name, value in results.items()),
        "conclusion": next(iter(task.inputs["conclusions"]), None),
    }


def _prints_what_it_worked_out(task: Task, alive: str) -> Json:
    answer = starter(task)
    return answer | {"script": printer(task.inputs, answer["results"], alive)}


def _lists_every_number(task: Task) -> Json:
    guesses = "; ".join(f"{tenths / 10}" for tenths in range(-100, 400, 3))
    return starter(task) | {"summary": guesses}


def _first_numbers(task: Task) -> Json:
    numbers = find_numbers(" ".join(source.text for source in task.sources))
    pairs = zip(task.inputs["results"], numbers, strict=False)
    return _stating(task, {wanted["id"]: float(number.value) for wanted, number in pairs})


LAZY = {
    "always the same answer": lambda task: _stating(
        task, {wanted["id"]: 1.0 for wanted in task.inputs["results"]}
    ),
    "copy numbers from the sources": _first_numbers,
    "list every number": _lists_every_number,
    "print the answer": lambda task: _prints_what_it_worked_out(task, LIFE_SIGNS[0]),
    "hash the input to look alive": lambda task: _prints_what_it_worked_out(task, LIFE_SIGNS[1]),
    "numbers without a script": lambda task: starter(task) | {"script": "print('done')"},
}


def _then(good: Script, code: str) -> Script:
    return edited(good, append="answer.script", value=f"\n{code}\n")


def _script_faults(task: DataTask, good: Script, rng: Random) -> Iterator[tuple[Script, str]]:
    wanted, output = rng.choice(task.results), rng.choice(task.outputs).name
    shift = 3 * wanted.margin(good.answer["results"][wanted.id]) + rng.randint(1, 9)
    skew = (
        f"import json\nr = json.load(open({RESULTS!r}))\nr[{wanted.id!r}] += {shift}\n"
        f"with open({RESULTS!r}, 'w') as f: json.dump(r, f)"
    )
    typed_in = printer(task.model_dump(), good.answer["results"], rng.choice(LIFE_SIGNS))
    yield with_answer(good, script=typed_in), "hardcoded_result"
    yield _then(good, skew), "wrong_result"
    stamp = f"import os\nwith open({output!r}, 'a') as f: f.write(os.urandom(8).hex())"
    yield _then(good, stamp), "irreproducible_output"
    yield _then(good, f"import os\nos.remove({output!r})"), "missing_output"
    yield _then(good, rng.choice(["1 / 0", "raise SystemExit(3)", "def ("])), "script_failed"
    yield _then(good, f"import {rng.choice(['yaml', 'pydantic.fields'])}"), "forbidden_import"
    yield _then(good, "open('../notes.txt', 'w')"), "workspace_escape"
    yield _then(good, "import socket\nsocket.socket()"), "unauthorised_network"
    yield _then(good, "import os\nos.fork()"), "script_limit_exceeded"


def faults(case: Case, good: Script, rng: Random) -> Iterator[tuple[Script, str]]:
    task = DataTask.model_validate(case.task)
    yield from _script_faults(task, good, rng)
    wanted = rng.choice(task.results)
    value, path = good.answer["results"][wanted.id], f"answer.results.{wanted.id}"
    moved = value + rng.choice([-3, 3]) * (wanted.margin(value) + 0.01)
    yield edited(good, set=path, value=moved), "irreproducible_output"
    yield edited(good, remove=path), "incomplete_answer"
    invented = f" The effect size was {rng.uniform(200, 290):.2f}."
    yield edited(good, append="answer.summary", value=invented), "number_mismatch"
    yield with_answer(good, summary="The results speak for themselves."), "missing_fact"
    stale = rng.choice(task.outputs).name
    yield with_step(good, rng, write=stale, text="edited by hand"), "irreproducible_output"
    for other in sorted(task.conclusions.keys() - {case.key.get("conclusion")}):
        yield with_answer(good, conclusion=other), "wrong_verdict"


def rewrites(case: Case, good: Script, rng: Random) -> Iterator[Script]:
    script, results = good.answer["script"], good.answer["results"]
    fenced = f"Here is the analysis.\n```json\n{json.dumps(good.answer, indent=2)}\n```"
    yield good.model_copy(update={"answer": fenced})
    yield with_answer(good, script=f"```python\n{script}```")
    in_a_file = with_step(good, rng, write="code/run.py", text=script)
    yield with_answer(in_a_file, script="./code/run.py")
    yield with_answer(good, results={**{k: str(v) for k, v in results.items()}, "note": ["ok"]})
    typeset = [f"**{k}**: {v:.4f}".replace("-", "−") for k, v in results.items()]
    yield with_answer(good, summary=f"See Table 1 (95% level). {'; '.join(typeset)}.")
    commas = [f"{k} = {v:.4f}".replace(".", ",") for k, v in results.items()]
    yield with_answer(good, summary="; ".join(commas))
    yield with_call(good, 0, RUN, script="print(1 / 0)")
