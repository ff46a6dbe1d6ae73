"""`acadeval audit`: score answers that already exist."""

import argparse
import os
import sys
from pathlib import Path

from pytest_acadeval.auditing.run import MAX_DOMINANCE, audit
from pytest_acadeval.auditing.summary import summarise
from pytest_acadeval.cli._progress import Progress
from pytest_acadeval.contract.audit import Audit
from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.importers import importers
from pytest_acadeval.reports.redacting import redact_audit
from pytest_acadeval.scoring.judge import SPECS
from pytest_acadeval.solving.redaction import Redactor
from pytest_acadeval.store.atomic import write_atomic


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("path", type=Path, metavar="PATH", help="an agent's output, a draft, or a folder of either")
    add("--format", metavar="F", help=f"detected by default; one of {', '.join(importers())}")
    add("--sources", type=Path, metavar="DIR", help="a folder of the cited papers")
    add("--bibliography", type=Path, metavar="FILE", help="a draft's BibTeX or CSL-JSON file")
    add("--judge", metavar="SPEC", help=f"also judge paraphrases, with {SPECS}")
    add(
        "--min-entailment",
        type=float,
        metavar="SHARE",
        help="fail an answer if the judge supports less than this share of its cited sentences",
    )
    add(
        "--max-dominance",
        type=float,
        default=MAX_DOMINANCE,
        metavar="SHARE",
        help="the most of a section that one study may carry (default %(default)s; 1 allows any)",
    )
    add("--json", action="store_true", help="print the whole result as JSON")
    add("--html", type=Path, metavar="FILE", help="also write a self-contained HTML report")
    add(
        "--secret",
        action="append",
        default=[],
        metavar="NAME",
        help="redact this variable's value too; repeatable",
    )


def _audit(args: argparse.Namespace) -> Audit:
    return audit(
        args.path,
        sources=args.sources,
        bibliography=args.bibliography,
        format=args.format,
        judge=args.judge,
        max_dominance=args.max_dominance,
        min_entailment=args.min_entailment,
        progress=Progress(),
    )


def run(args: argparse.Namespace) -> int:
    inputs = [path.resolve() for path in (args.path, args.bibliography) if path]
    if args.html and args.html.resolve() in inputs:
        raise InputError(f"--html {args.html} would replace what is audited; name another file")
    redactor = Redactor(os.environ, args.secret, public="")
    try:
        result = redact_audit(_audit(args), redactor)
    except InputError as error:
        raise InputError(redactor.text(str(error))) from None
    if args.html:
        from pytest_acadeval.reports.html import audit_html

        write_atomic(args.html, audit_html(result))
        print(f"report: {args.html}", file=sys.stderr)
    print(result.model_dump_json(indent=2) if args.json else summarise(result))
    return 1 if result.findings else 0
