"""Data: match each result's wording to a descriptive statistic, and fill in a fixed script.

It knows means, medians, deviations, totals, counts and differences of means. It drops missing
values and repeated ids, and knows nothing of units, pairing, clusters or censoring.
"""

import csv
import io
import re

from pytest_acadeval.contract.base import Json
from pytest_acadeval.contract.errors import ToolError
from pytest_acadeval.contract.task import Task
from pytest_acadeval.documents.words import content_words

_STATISTICS = {
    "len": r"number of|how many|count|人數|número de",
    "statistics.median": r"median|中位",
    "statistics.stdev": r"standard deviation|標準差|desviación",
    "sum": r"total|sum of",
}
_THRESHOLD = re.compile(r"\b(above|over|below|under) (-?\d+(?:\.\d+)?)")
_SCRIPT = """\
import csv, json, statistics

with open({path!r}, newline="", encoding="utf-8-sig") as file:
    rows = list(csv.DictReader(file, delimiter={delimiter!r}))
rows = list({{{identity}: row for row in rows}}.values())


def values(column, level):
    found = []
    for row in rows:
        try:
            value = float(row[column].replace(",", "."))
        except (AttributeError, ValueError):
            continue
        if value == value and value not in {sentinels!r} and level in (None, *row.values()):
            found.append(value)
    return found


results = {{{results}}}
with open("results.json", "w") as file:
    json.dump(results, file)
for name in {files!r}:
    with open(name, "w", newline="", encoding="utf-8") as file:
        if name.endswith(".csv"):
            csv.writer(file).writerows([("result", "value"), *results.items()])
        else:
            file.write('<svg xmlns="http://www.w3.org/2000/svg">')
            for at, (label, value) in enumerate(results.items()):
                file.write(f'<rect y="{{40 * at}}" width="{{abs(value):.2f}}" height="18"/>')
                file.write(f'<text y="{{40 * at + 32}}">{{label}}: {{value:.6g}}</text>')
            file.write("</svg>")
"""


def solve(task: Task) -> Json:
    script = _script(task)
    try:
        computed = task.tools["run_script"](script=script)["results"] or {}
    except (ToolError, KeyError, TypeError):
        computed = {}
    results = {name: round(value, 6) for name, value in computed.items() if value is not None}
    return {
        "script": script,
        "results": computed,
        "summary": " ".join(f"{name} was {value:.10g}." for name, value in results.items()),
        "conclusion": _conclusion(task.inputs, results),
    }


def _script(task: Task) -> str:
    table = next((source for source in task.sources if source.kind == "data"), task.sources[0])
    notes = " ".join(source.text for source in task.sources if source.kind != "data")
    delimiter = max(",;\t", key=table.text.partition("\n")[0].count)
    header, *rows = csv.reader(io.StringIO(table.text), delimiter=delimiter)
    numeric = [
        name
        for at, name in enumerate(header)
        if 2 * sum(bool(re.fullmatch(r"-?[\d.,]+", "".join(row[at : at + 1]))) for row in rows)
        > len(rows)
    ]
    # A first column that seldom repeats is an id, and its repeats are duplicates.
    has_ids = 3 * len({row[0] for row in rows if row}) > 2 * len(rows)
    expressions = [
        f"{wanted['id']!r}: {_expression(wanted['description'], numeric or header, rows)}"
        for wanted in task.inputs["results"]
    ]
    return _SCRIPT.format(
        path=f"sources/{table.path.name}",
        delimiter=delimiter,
        identity=f"row[{header[0]!r}]" if has_ids else "id(row)",
        sentinels=sorted({float(code) for code in re.findall(r"(?<![\w.])-?9{2,}\b", notes)}),
        results=", ".join(expressions),
        files=[f"{output['id']}.{output['format']}" for output in task.inputs["outputs"]],
    )


def _expression(description: str, columns: list[str], rows: list[list[str]]) -> str:
    column = next((name for name in columns if name in description), columns[-1])
    cells = {cell for row in rows for cell in row}
    levels = [name for name in re.findall(r"`(.+?)`", description) if name in cells]
    wording = description.casefold()
    statistic = next(
        (name for name, cue in _STATISTICS.items() if re.search(cue, wording)), "statistics.fmean"
    )
    samples = [f"values({column!r}, {level!r})" for level in levels[:2]]
    samples = samples or [f"values({column!r}, None)"]
    if bound := _THRESHOLD.search(wording):
        side = ">" if bound[1] in ("above", "over") else "<"
        samples = [f"[v for v in {sample} if v {side} {bound[2]}]" for sample in samples]
    return " - ".join(f"{statistic}({sample})" for sample in samples)


def _conclusion(inputs: dict[str, Json], results: dict[str, float]) -> str | None:
    """Of two groups' results, the conclusion that names the one on the side that it speaks of."""
    conclusions: dict[str, str] = inputs.get("conclusions") or {}
    groups = {
        named[-1]: results[wanted["id"]]
        for wanted in inputs["results"]
        if wanted["id"] in results
        and len(named := re.findall(r"`(.+?)`", wanted["description"])) > 1
    }
    for name, text in conclusions.items():
        pick = min if re.search(r"lower|less|fewer|shorter|smaller", text) else max
        leader = pick(groups, key=groups.__getitem__, default="")
        if len(groups) > 1 and set(content_words(leader)) & set(content_words(text)):
            return name
    return next(iter(conclusions), None)
