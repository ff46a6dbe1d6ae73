"""`acadeval twins`: search for a generated twin that an agent fails."""

import argparse
import math
import shlex
import tempfile
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from hypothesis.configuration import set_hypothesis_home_dir

from pytest_acadeval.authoring.twins.saving import append_twin, as_yaml
from pytest_acadeval.authoring.twins.searching import Failure, Search, Tally
from pytest_acadeval.authoring.writing import freeze_if_valid
from pytest_acadeval.cli._progress import Progress
from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.contract.results import SolverIdentity
from pytest_acadeval.packs.loading import FULL, Pack, load_pack, shipped_packs, shipped_root
from pytest_acadeval.reports.failures import detail_lines
from pytest_acadeval.reports.wording import one_line, printable
from pytest_acadeval.running.extensions import Extensions
from pytest_acadeval.running.options import Options
from pytest_acadeval.running.scope import select_groups
from pytest_acadeval.scoring.registry import import_from
from pytest_acadeval.solving.loading import load_solver
from pytest_acadeval.solving.solve import Agent, SolveSettings
from pytest_acadeval.store.runs import DEFAULT_PARENT

_BASES = {
    "pass": "passed",
    "fail": "failed, and got no twins",
    "error": "ended in an error",
    "not_evaluated": "not evaluated",
    "no twin": "with no twin to derive",
}


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("pack", type=Path, metavar="PACK", help="a pack's folder, or a shipped pack's name")
    add("--solver", required=True, metavar="SPEC", help="module:callable, cmd:COMMAND or starter")
    add("--budget", type=int, default=50, metavar="N", help="the most solves (default: 50)")
    add("--seed", type=int, default=0, metavar="S", help="another seed tries other twins")
    add("--save", action="store_true", help="add each failing twin to its case file, and refreeze")
    add("--timeout", type=float, metavar="SECONDS", help="the time limit of each solve")
    for name, value, summary in (
        ("--case", "ID", "only this base case"),
        ("--env", "NAME", "pass this variable, or NAME=VALUE, to a cmd: solver"),
        ("--allow", "PATH", "let a cmd: solver read this file or folder"),
        ("--secret", "NAME", "redact this variable's value from everything shown"),
    ):
        add(name, action="append", default=[], metavar=value, help=f"{summary}; repeatable")


def _pack(args: argparse.Namespace) -> Pack:
    shipped = {folder.name: folder for folder in shipped_packs()}
    folder: Path = args.pack if args.pack.exists() else shipped.get(str(args.pack), args.pack)
    if args.save and folder.resolve().parent == shipped_root():
        raise InputError(
            f"{args.pack} is a shipped pack, which --save does not change; copy "
            f"{shlex.quote(str(folder))} into your project, and name the copy"
        )
    return load_pack(folder)


def _settings(args: argparse.Namespace, pack: Pack) -> SolveSettings:
    if args.budget < 2:
        raise InputError(f"--budget {args.budget}: give at least 2, for a base and one twin")
    if args.timeout is not None and not 0 < args.timeout < math.inf:
        raise InputError(f"--timeout {args.timeout}: give a number of seconds above 0")
    return SolveSettings(
        limits={"wall_time_s": args.timeout} if args.timeout else {},
        secrets=tuple(args.secret),
        assigned=tuple(entry for entry in args.env if "=" in entry),
        hidden=(shipped_root(), pack.folder.resolve(), Path.cwd() / DEFAULT_PARENT),
    )


@contextmanager
def _no_hypothesis_folder() -> Iterator[None]:
    """Hypothesis would leave its caches in the user's current folder."""
    with tempfile.TemporaryDirectory(prefix="acadeval-hypothesis-") as home:
        set_hypothesis_home_dir(home)
        try:
            yield
        finally:
            set_hypothesis_home_dir(None)


def _failure_lines(failure: Failure) -> Iterator[str]:
    case = failure.generated.case
    yield f"{case.twin_of}: the agent passes it, but fails this twin"
    yield textwrap.indent(printable(as_yaml(failure.generated.twin)).rstrip(), "  ")
    for finding in failure.findings:
        yield f"  {finding.code}{' (critical)' * finding.critical}: {one_line(finding.message)}"
        yield from detail_lines(finding)
    if failure.reason:
        yield textwrap.indent(printable(failure.reason).rstrip(), "    ")
    if not failure.fully_shrunk:
        yield "  The budget ran out while shrinking, so a smaller edit may fail too."


def _tally_lines(tally: Tally, bases: int, budget: int) -> Iterator[str]:
    counts = [
        f"{tally.bases[status]} {words}" for status, words in _BASES.items() if tally.bases[status]
    ]
    if unreached := bases - tally.bases.total():
        counts.append(f"{unreached} not reached within the budget")
    kinds = ", ".join(f"{count} {kind}" for kind, count in tally.twins.items() if count)
    yield f"Solves: {tally.solves} of at most {budget}."
    yield f"Bases: {'; '.join(counts)}."
    yield f"Twins solved: {kinds or 'none'}. Dropped as unproven: {tally.unproven}."
    for result in tally.broken:
        why = result.findings[-1].message if result.findings else result.reason
        yield f"{result.id}: {result.status}: {one_line(why)}"


def run(args: argparse.Namespace) -> int:
    root, pack, families = Path.cwd(), _pack(args), Extensions.installed().families
    solving = _settings(args, pack)
    groups = select_groups([pack], Options(FULL, root, cases=tuple(args.case)), families)
    import_from(root)
    readable = [root / Path(path).expanduser() for path in args.allow]
    solver = load_solver(args.solver, root, args.env, readable, solving.hidden)
    agent, found = Agent(solver, SolverIdentity(name=args.solver)), 0
    search = Search(pack, families, agent, solving, args.budget, Progress())
    with _no_hypothesis_folder(), search:
        for failure in search.failures(groups, args.seed):
            found += 1
            print(*_failure_lines(failure), sep="\n", flush=True)
            if args.save:
                path = Path(failure.generated.group.path)
                append_twin(path, failure.generated.twin)
                freeze_if_valid(pack.folder, families)
                print(f"  Saved in {path}, and the pack is frozen again.")
            print()
    print(*_tally_lines(search.tally, len(groups), args.budget), sep="\n")
    if found:
        print(f"Failing twins: {found}." + ("" if args.save else " Add --save to keep them."))
        return 1
    if search.tally.broken or not search.tally.twins.total():
        problem = "some solves gave no result" if search.tally.broken else "no twin was solved"
        raise InputError(f"{problem}, so this search does not show that the agent holds")
    print("The agent passed every twin that was tried.")
    return 0
