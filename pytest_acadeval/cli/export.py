"""`acadeval export`: render a ledger file, or compare exports. Both exit with 1 on drift."""

import argparse
import json
from pathlib import Path

from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.documents.readers.limits import read_file
from pytest_acadeval.exporting.comparing import Comparison, compare
from pytest_acadeval.exporting.edition import ExportFile
from pytest_acadeval.exporting.ledger_file import read_figures, read_manuscript
from pytest_acadeval.exporting.manuscript import FORMATS, Format
from pytest_acadeval.exporting.publishing import publish
from pytest_acadeval.reports.wording import counted

_SUFFIXES: dict[str, Format] = {f".{kind}": kind for kind in FORMATS} | {".htm": "html"}


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, metavar="ACTION")
    render = actions.add_parser("render", help="write DOCX, PDF and HTML, and read them back")
    render.add_argument("ledger", type=Path, metavar="LEDGER", help="a ledger file: YAML or JSON")
    render.add_argument("out", type=Path, metavar="DIR", help="gets three files named after LEDGER")
    render.add_argument(
        "--engine", choices=("quarto", "pandoc"), help="by default Quarto, if it is on PATH"
    )
    render.set_defaults(action=_render)
    check = actions.add_parser("compare", help="find drift between a DOCX, a PDF and an HTML file")
    check.add_argument("files", type=Path, nargs="+", metavar="FILE", help="in any order")
    check.add_argument(
        "--ledger", type=Path, help="compare each file with this ledger, not with the others"
    )
    check.set_defaults(action=_compare)
    for action in (render, check):
        action.add_argument("--json", action="store_true", help="print the result as JSON")


def run(args: argparse.Namespace) -> int:
    return int(args.action(args))


def _render(args: argparse.Namespace) -> int:
    manuscript = read_manuscript(args.ledger)
    publication = publish(manuscript, read_figures(manuscript, args.ledger.parent), args.engine)
    args.out.mkdir(parents=True, exist_ok=True)
    files = []
    for kind, data in publication.files.items():
        path = args.out / f"{args.ledger.stem}.{kind}"
        path.write_bytes(data)
        files.append(ExportFile(kind, str(path), data))
    if not args.json:
        print(f"Rendered with {publication.engine}.")
    return _report(files, compare(files, manuscript), args.json, engine=publication.engine)


def _export_file(path: Path) -> ExportFile:
    kind = _SUFFIXES.get(path.suffix.lower())
    if kind is None:
        raise InputError(f"{path}: name a .docx, .pdf or .html file; a ledger goes after --ledger")
    return ExportFile(kind, str(path), read_file(path))


def _compare(args: argparse.Namespace) -> int:
    files = [_export_file(path) for path in args.files]
    manuscript = read_manuscript(args.ledger) if args.ledger else None
    distinct = {path.resolve() for path in args.files}
    if not manuscript and (len(distinct) < 2 or all(file.format == "pdf" for file in files)):
        raise InputError("name two or more files, one of them DOCX or HTML, or give --ledger")
    return _report(files, compare(files, manuscript), args.json)


def _describe(files: list[ExportFile], comparison: Comparison) -> list[str]:
    lines = []
    for finding in comparison.findings:
        lines.append(f"{finding.code}: {finding.message}")
        details = {"expected": finding.expected, "found": finding.found}
        lines += [f"  {name:9} {text}" for name, text in details.items() if text]
    count, agreement = len(comparison.findings), comparison.agreement
    verdict = counted(count, "finding") if count else "No drift"
    alike = f"{agreement.hits:.0f} of {agreement.total:.0f}"
    return [
        *lines,
        f"{verdict} in {', '.join(file.name for file in files)}.",
        f"{alike} statements agree with {comparison.against}.",
    ]


def _report(files: list[ExportFile], comparison: Comparison, as_json: bool, **more: str) -> int:
    if as_json:
        result = {
            **more,
            "files": [file.name for file in files],
            "against": comparison.against,
            "drift": bool(comparison.findings),
            "agreement": comparison.agreement.model_dump(),
            "findings": [finding.model_dump(mode="json") for finding in comparison.findings],
        }
        print(json.dumps(result, ensure_ascii=False, indent=2))
    else:
        # The text comes from the files, and must not steer the terminal.
        for line in _describe(files, comparison):
            print("".join(character if character.isprintable() else " " for character in line))
    return int(bool(comparison.findings))
