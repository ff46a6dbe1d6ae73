"""Deliver an analysis whose script reproduces its numbers and figures."""

from collections.abc import Iterator
from importlib.util import find_spec

from pytest_acadeval.confinement import kernel_confinement
from pytest_acadeval.contract.cases import Case
from pytest_acadeval.contract.family import Attempt, Family, Tool
from pytest_acadeval.contract.metrics import Ratio
from pytest_acadeval.contract.view import Score
from pytest_acadeval.families.data.bench import RUN, Bench
from pytest_acadeval.families.data.made import DataView
from pytest_acadeval.families.data.models import (
    RESULTS,
    DataAnswer,
    DataKey,
    DataSetup,
    DataTask,
    WantedFile,
)
from pytest_acadeval.families.data.scorer import score_analysis, trial_findings

_RULES = """\
Answer the question below with one Python 3.11 script, its results and a short summary. Try the \
script with the tool {run}, and copy its results into your answer.

The script:
- It is rerun in a fresh folder. It reads the sources by the relative paths sources/<id><suffix>, \
as in your workspace, and writes its files to the current folder.
- It may import {libraries}, and nothing else, even inside `try`.
- It must not write anywhere else, change the sources, use the network or start a process, even \
in a trial. Its limits are {limits.cpu_s:g} s of CPU, {limits.wall_s:g} s in all, \
{limits.memory_mb} MB of memory, {limits.threads} threads, and {limits.output_mb:g} MB of output \
in {limits.files} files.
- It writes {results_file}, a flat JSON object with a number for each result's id. You may add \
further entries.
- Every run must write the same bytes: seed any random generator, and write no time or path.
- It is also rerun on altered data, with the same columns, labels and kinds of irregularity, but \
other rows and values. So compute everything from the sources, and assume no count or row.

Your answer:
- `results` must agree with the script's and with the true values, within each tolerance.
- `summary` states every result in digits, with at least two significant digits. Any other number \
in it must stand in the task or the sources, or in a file that the script writes.
- You need not deliver the files. Any that you leave in your workspace must be exactly what the \
final script writes.

Question: {task.question}

Results:
{results}

Files:
{outputs}"""


def _listed(output: WantedFile) -> str:
    line = f"- {output.name}: {output.description}"
    how = "in cells under a header row" if output.format == "csv" else "in <text> labels"
    if output.shows:
        line += f" It must give {', '.join(output.shows)} {how}, to two significant digits or more."
    if output.format == "svg":
        line += " Draw it from the data: its shapes, not only its labels, must move when they do."
    return line


def _key_problems(task: DataTask, key: DataKey) -> Iterator[str]:
    ids = [wanted.id for wanted in task.results]
    if not sorted(ids) == sorted(key.results) == sorted(key.altered):
        yield f"key.results and key.altered must each give exactly {', '.join(ids)}"
        return
    for wanted in task.results:
        given, altered = key.results[wanted.id], key.altered[wanted.id]
        if abs(given - altered) <= wanted.margin(given) + wanted.margin(altered):
            yield f"{wanted.id} moves too little on the altered data to expose a hard-coded value"
    if key.conclusion not in (task.conclusions or [None]):
        yield "key.conclusion must be one of task.conclusions, or absent if there are none"
    for output in task.outputs:
        if output.shows and (output.format not in ("csv", "svg") or set(output.shows) - set(ids)):
            yield f"{output.name} can show only results of the task, and only as CSV or SVG"


class Data(Family[DataTask, DataKey, DataAnswer]):
    name = "data"
    task_model = DataTask
    key_model = DataKey
    answer_model = DataAnswer
    setup_model = DataSetup
    keeps_files = True
    needs_kernel_confinement = True

    def instructions(self, task: DataTask) -> str:
        text = _RULES.format(
            run=RUN,
            libraries=", ".join(["the standard library", *task.libraries]),
            limits=task.limits,
            results_file=RESULTS,
            task=task,
            results="\n".join(f"- {r.id} ({r.tolerance}): {r.description}" for r in task.results),
            outputs="\n".join(map(_listed, task.outputs)),
        )
        choices = "".join(f"\n- {name}: {meaning}" for name, meaning in task.conclusions.items())
        return f"{text}\n\nGive the id of one `conclusion`:{choices}" if choices else text

    def unavailable(self, case: Case) -> str | None:
        if kernel_confinement() is None:
            return (
                "an agent's script runs only under kernel confinement: use macOS, or Linux 5.13 "
                "or newer with Landlock enabled and libseccomp installed"
            )
        libraries = DataTask.model_validate(case.task).libraries
        if missing := " ".join(name for name in libraries if find_spec(name) is None):
            return f"the task allows libraries that are not installed: pip install {missing}"
        return None

    def tools(self, attempt: Attempt) -> list[Tool]:
        return [Bench(attempt).tool()]

    def observe(
        self, attempt: Attempt, answer: DataAnswer, files: dict[str, bytes]
    ) -> dict[str, bytes]:
        return Bench(attempt).observe(answer.script, files)

    def score(self, view: DataView, answer: DataAnswer) -> Score:
        return score_analysis(view, answer)

    def score_unanswered(self, view: DataView) -> Score:
        missed = Ratio(total=len(view.task.results) + len(view.task.outputs))
        metrics = {"completeness": missed, "rerun_agreement": missed}
        return Score(findings=trial_findings(view), metrics=metrics)

    def check(self, case: Case) -> Iterator[str]:
        task = DataTask.model_validate(case.task)
        yield from _key_problems(task, DataKey.model_validate(case.key))
        listed = {source.id: source.listed for source in case.sources}
        for given, altered in DataSetup.model_validate(case.setup).altered.items():
            if listed.get(given) is not True or listed.get(altered) is not False:
                yield f"setup.altered must pair a listed source with an unlisted one: {given}"


FAMILY = Data
