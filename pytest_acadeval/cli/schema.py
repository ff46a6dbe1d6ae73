"""`acadeval schema`: print a JSON Schema."""

import argparse

from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.contract.schemas import MODELS, schema_text
from pytest_acadeval.running.extensions import Extensions


def configure(parser: argparse.ArgumentParser) -> None:
    meaning = f"one of {', '.join(MODELS)}; or a family, for the schema of its answer"
    parser.add_argument("name", metavar="NAME", help=meaning)


def run(args: argparse.Namespace) -> int:
    families = Extensions.installed().families
    if args.name not in MODELS and args.name not in families.specs:
        choices = ", ".join([*MODELS, *sorted(families.specs)])
        raise InputError(f"there is no schema {args.name!r}; choose from {choices}")
    model = MODELS.get(args.name) or families[args.name].answer_model
    print(schema_text(args.name, model), end="")
    return 0
