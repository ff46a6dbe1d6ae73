"""Write the pages and schemas that are made from tables in the code.

Run: python -m scripts.generate_docs
"""

from itertools import groupby
from pathlib import Path

from pytest_acadeval.contract.metrics import METRICS
from pytest_acadeval.contract.schemas import MODELS, schema_text
from pytest_acadeval.contract.taxonomy import TAXONOMY
from pytest_acadeval.plugin import OPTIONS

ROOT = Path(__file__).resolve().parent.parent
MARK = "<!-- The rest of this page is made by scripts/generate_docs.py. -->\n"
DIRECTIONS = {"higher": "a fall", "lower": "a rise", "neither": "not gated"}


def findings() -> list[str]:
    lines = []
    for group, rows in groupby(TAXONOMY.items(), lambda row: row[1].group):
        lines += ["", f"## {group}", "", "| Code | Critical | Meaning |", "|---|---|---|"]
        lines += [f"| `{name}` | {'yes' * code.critical} | {code.meaning} |" for name, code in rows]
    return lines


def metrics() -> list[str]:
    lines = []
    for dimension, rows in groupby(METRICS.items(), lambda row: row[1].dimension):
        lines += ["", f"## {dimension}", "", "| Metric | Regression | Meaning |", "|---|---|---|"]
        lines += [f"| `{name}` | {DIRECTIONS[row.better]} | {row.meaning} |" for name, row in rows]
    return lines


def options() -> list[str]:
    lines = ["", "| Option | Meaning |", "|---|---|"]
    for name, meaning in OPTIONS.items():
        repeats = " Repeatable." * name.startswith("*")
        lines.append(
            f"| `--acadeval-{name.lstrip('*')}` | {meaning[0].upper()}{meaning[1:]}.{repeats} |"
        )
    return lines


def generated() -> dict[Path, str]:
    files = {
        ROOT / "schemas" / f"{name}.json": schema_text(name, model)
        for name, model in MODELS.items()
    }
    for table in (findings, metrics, options):
        page = ROOT / "docs" / f"{table.__name__}.md"
        introduction = page.read_text(encoding="utf-8").partition(MARK)[0]
        files[page] = introduction + MARK + "\n".join(table()) + "\n"
    return files


if __name__ == "__main__":
    for path, text in generated().items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
