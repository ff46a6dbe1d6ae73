"""acadeval pack"""

import argparse
from pathlib import Path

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


def run(args: argparse.Namespace) -> int:
    return int(args.action(args))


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
