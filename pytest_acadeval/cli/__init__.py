"""The `acadeval` command. Each subcommand is a module with `configure(parser)` and `run(args)`."""

import argparse
import io
import sys
from collections.abc import Sequence
from importlib import import_module

from pytest_acadeval._version import __version__
from pytest_acadeval.contract.errors import InputError

COMMANDS = {
    "pack": "start, import, freeze and check packs",
    "audit": "score answers that already exist",
    "judge": "judge whether evidence supports claims",
    "asset": "inspect a figure's provenance and watermarks",
    "export": "render a claim ledger, or compare DOCX, PDF and HTML",
    "surface": "check an MCP server's tools",
    "baseline": "record a run as a baseline",
    "compare": "gate a run against a baseline",
    "merge": "join the shards of a run",
    "rescore": "score a run again, with no solver call",
    "report": "write a run's HTML or Markdown report",
    "twins": "search for a generated twin that an agent fails",
    "release": "write release evidence",
    "verify": "check a run or release evidence for changes",
    "schema": "print a JSON Schema of the contract",
}


def main(argv: Sequence[str] | None = None) -> int:
    """Exit with 0 on success, 1 on a finding or a failed gate, and 2 on bad input."""
    words = list(sys.argv[1:] if argv is None else argv)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    parser = argparse.ArgumentParser(prog="acadeval", description="Evaluate research agents.")
    parser.add_argument("--version", action="version", version=f"acadeval {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if words[:1] == [name]:
            module = import_module(f"{__name__}.{name}")
            module.configure(command)
    try:
        args = parser.parse_args(words)
        return int(module.run(args))
    except BrokenPipeError:
        return 141
    except (InputError, OSError) as error:
        print(f"acadeval {words[0]}: {error}", file=sys.stderr)
        return 2
