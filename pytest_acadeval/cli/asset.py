"""`acadeval asset`: inspect one figure, and exit with 1 if its gate is BLOCK."""

import argparse
from pathlib import Path

from pytest_acadeval.assets import Receipt, inspect_file, read_anchors, read_receipt


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="the figure; it is only read")
    parser.add_argument(
        "--trust",
        type=Path,
        metavar="PEM",
        action="append",
        default=[],
        help="root certificates whose signers are trusted; repeatable; none by default",
    )
    parser.add_argument(
        "--receipt",
        type=Path,
        metavar="JSON",
        help="an earlier --json output; block if a fresh inspection disagrees with it",
    )
    parser.add_argument("--json", action="store_true", help="print the receipt as JSON")


def run(args: argparse.Namespace) -> int:
    anchors = "".join(read_anchors(path) for path in args.trust)
    earlier = read_receipt(args.receipt) if args.receipt else None
    receipt = inspect_file(args.file, anchors)
    if earlier:
        receipt = receipt.held_against(earlier)
    print(receipt.model_dump_json(indent=2) if args.json else _describe(receipt))
    return int(receipt.gate == "BLOCK")


def _describe(receipt: Receipt) -> str:
    unchanged = "unchanged" if receipt.sha256 == receipt.sha256_after else "changed"
    lines = [
        f"{receipt.name}: {receipt.gate}",
        *(f"  because     {reason}" for reason in receipt.reasons),
        f"  provenance  {receipt.provenance} ({receipt.provenance_detail})",
        f"  watermark   {receipt.watermark} ({receipt.watermark_detail})",
        f"  sha256      {receipt.sha256} ({unchanged})",
    ]
    # A signer's name comes from the file, and must not steer the terminal.
    return "\n".join("".join(c if c.isprintable() else "?" for c in line) for line in lines)
