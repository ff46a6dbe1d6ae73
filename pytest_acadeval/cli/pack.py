"""`acadeval pack`: start, import, freeze and check packs."""

import argparse
import shlex
from pathlib import Path

from pytest_acadeval.authoring.claim_cases import claim_cases, imported_cases
from pytest_acadeval.authoring.papers import Papers
from pytest_acadeval.authoring.question_cases import question_cases
from pytest_acadeval.authoring.restatements import restatements
from pytest_acadeval.authoring.starting import template_files
from pytest_acadeval.authoring.writing import freeze_if_valid, write_pack
from pytest_acadeval.cli._progress import Progress
from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.packs.loading import load_pack
from pytest_acadeval.running.extensions import Extensions
from pytest_acadeval.running.pack_check import check_pack


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, metavar="ACTION")
    summary = "start a pack from your papers and rows of claims or questions, or from a template"
    _configure_new(actions.add_parser("new", help=summary, description=summary))
    for name, action, summary in (
        ("freeze", _freeze, "validate a pack and lock its files by hash"),
        ("check", _check, "replay a pack's controls, and look for weak cases"),
    ):
        command = actions.add_parser(name, help=summary, description=summary)
        command.add_argument("folder", type=Path, metavar="DIR")
        command.set_defaults(action=action)
    summary = "make a frozen pack from labelled claims"
    command = actions.add_parser("import-claims", help=summary, description=summary)
    command.add_argument("file", type=Path, metavar="FILE", help="rows of claim, evidence, label")
    command.add_argument("folder", type=Path, metavar="DIR", help="the new pack's folder")
    command.add_argument("--licence", default="unspecified", help="the licence of the rows")
    command.set_defaults(action=_import_claims)


def _configure_new(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add("folder", type=Path, metavar="DIR", help="the new pack's folder")
    add("--sources", type=Path, metavar="FOLDER", help="PDF, JATS, DOCX, HTML or Markdown papers")
    rows = command.add_mutually_exclusive_group().add_argument
    rows("--claims", type=Path, metavar="FILE", help="rows of claim, label, source, optional quote")
    rows("--questions", type=Path, metavar="FILE", help="rows of question, source, quote")
    add("--licence", default="unspecified", help="the licence of the pack")
    command.set_defaults(action=_new)


def run(args: argparse.Namespace) -> int:
    return int(args.action(args))


def _print_next_steps(folder: Path) -> None:
    quoted = shlex.quote(str(folder))
    print("Check the pack, then run it (name your own agent in place of starter):")
    print(f"  acadeval pack check {quoted}")
    print(f"  pytest --acadeval-profile=full --acadeval-pack={quoted} --acadeval-solver=starter")


def _new(args: argparse.Namespace) -> int:
    rows: Path | None = args.claims or args.questions
    if rows and not args.sources:
        raise InputError(
            f"{rows} names papers, so give their folder with --sources; for rows that hold their "
            "own evidence, use `acadeval pack import-claims`"
        )
    papers = Papers(args.sources, rows, Progress()) if args.sources else None
    if rows and papers:
        cases = (claim_cases if args.claims else question_cases)(rows, papers)
        files, description = papers.files_of(cases), f"Made from {rows.name}."
        made = f"{len(cases)} cases on {len(files)} papers, each with a twin and controls"
    else:
        cases, files, description = [], template_files(papers), ""
        made = "a template; cases/first-case.yaml explains itself"
    write_pack(args.folder, cases, files, licence=args.licence, description=description)
    print(f"Wrote {args.folder}: {made}.")
    if papers and (similar := list(restatements(cases, papers))):
        print(
            "These sentences resemble a gold quote, but an agent that quotes them instead fails. "
            "If one is as good, add it as another row and make the pack again:"
        )
        print(*(f"  {line}" for line in similar), sep="\n")
    _print_next_steps(args.folder)
    return 0


def _import_claims(args: argparse.Namespace) -> int:
    cases = imported_cases(args.file)
    description = f"Labelled claims from {args.file.name}."
    write_pack(args.folder, cases, {}, licence=args.licence, description=description)
    print(f"Imported {len(cases)} claims into {args.folder}, each with a twin and controls.")
    _print_next_steps(args.folder)
    return 0


def _freeze(args: argparse.Namespace) -> int:
    pack = freeze_if_valid(args.folder, Extensions.installed().families)
    print(f"Froze {args.folder}: {len(pack.case_ids)} cases, {len(pack.files)} files.")
    return 0


def _check(args: argparse.Namespace) -> int:
    pack = load_pack(args.folder)
    problems, skipped = check_pack(pack, Extensions.installed().families, Progress())
    for line in [*problems, *(f"Controls not replayed: {reason}" for reason in skipped)]:
        print(line)
    twins = sum(len(group.twins) for group in pack.groups)
    controls = sum(len(group.controls) for group in pack.groups)
    print(
        f"{args.folder}: {len(pack.groups)} cases, {twins} twins, {controls} controls; "
        f"{len(problems)} problems."
    )
    return 1 if problems or skipped else 0
