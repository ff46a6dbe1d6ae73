"""acadeval pack"""

import argparse
import shlex
from pathlib import Path

from pytest_acadeval.authoring.claim_cases import imported_cases
from pytest_acadeval.authoring.writing import write_pack
from pytest_acadeval.packs.freezing import freeze
from pytest_acadeval.packs.loading import load_pack
from pytest_acadeval.running.extensions import Extensions
from pytest_acadeval.running.pack_check import check_pack
from pytest_acadeval.running.validation import validate_group


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, metavar="ACTION")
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


def run(args: argparse.Namespace) -> int:
    return int(args.action(args))


def _import_claims(args: argparse.Namespace) -> int:
    cases = imported_cases(args.file)
    description = f"Labelled claims from {args.file.name}."
    write_pack(args.folder, cases, {}, licence=args.licence, description=description)
    print(f"Imported {len(cases)} claims into {args.folder}, each with a twin and controls. Run:")
    print(f"  pytest --acadeval-profile=full --acadeval-pack={shlex.quote(str(args.folder))}")
    return 0


def _freeze(args: argparse.Namespace) -> int:
    families = Extensions.installed().families
    pack = freeze(args.folder, lambda group: validate_group(group, families))
    print(f"Froze {args.folder}: {len(pack.case_ids)} cases, {len(pack.files)} files.")
    return 0


def _check(args: argparse.Namespace) -> int:
    pack = load_pack(args.folder)
    problems, skipped = check_pack(pack, Extensions.installed().families)
    for line in [*problems, *(f"Controls not replayed: {reason}" for reason in skipped)]:
        print(line)
    twins = sum(len(group.twins) for group in pack.groups)
    controls = sum(len(group.controls) for group in pack.groups)
    print(
        f"{args.folder}: {len(pack.groups)} cases, {twins} twins, {controls} controls; "
        f"{len(problems)} problems."
    )
    return 1 if problems or skipped else 0
