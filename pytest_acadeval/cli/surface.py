"""`acadeval surface`: check an MCP server's tools against an authority file."""

import argparse
import json
from pathlib import Path

from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.surface import TIMEOUT_S, Call, check_surface


def configure(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s AUTHORITY [--name SURFACE] [options] -- COMMAND [ARG ...]"
    add = parser.add_argument
    add("authority", type=Path, metavar="AUTHORITY", help='a JSON file: {"SURFACE": [tool names]}')
    add("command", nargs="+", metavar="COMMAND", help="the server; it inherits your environment")
    add("--name", metavar="SURFACE", help="the surface to check, if the file lists several")
    add("--call", nargs=2, metavar=("TOOL", "JSON"), help="a call that must succeed")
    add("--expect", metavar="TEXT", help="text that the reply to --call must contain")
    add("--bad-call", nargs=2, metavar=("TOOL", "JSON"), help="a call that must be refused")
    add("--cwd", type=Path, metavar="DIR", help="the server's working folder")
    add(
        "--timeout",
        type=float,
        default=TIMEOUT_S,
        metavar="SECONDS",
        help="the wait for each reply, and for the exit (default: %(default)g)",
    )
    add("--json", action="store_true", help="print the report as JSON")


def _declared(option: str, words: list[str] | None, expect: str | None = None) -> list[Call]:
    if words is None:
        return []
    tool, text = words
    try:
        args = json.loads(text)
    except ValueError:
        args = None
    if not isinstance(args, dict):
        example = '\'{"query": "statins"}\''
        raise InputError(f"{option} {tool}: {text!r} is no JSON object; write it like {example}")
    return [Call(tool, args, expect)]


def run(args: argparse.Namespace) -> int:
    if args.expect is not None and args.call is None:
        raise InputError("--expect checks the reply to a call; add --call TOOL JSON")
    report = check_surface(
        args.authority,
        args.name,
        args.command,
        calls=_declared("--call", args.call, args.expect),
        bad_calls=_declared("--bad-call", args.bad_call),
        cwd=args.cwd,
        timeout_s=args.timeout,
    )
    print(json.dumps(report.model_dump(), indent=2) if args.json else report.text())
    return 1 if report.findings else 0
