"""Check a case against its family's models."""

from pydantic import ValidationError

from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.contract.problems import describe
from pytest_acadeval.packs.groups import Group
from pytest_acadeval.scoring.registry import Families


def validate_group(group: Group, families: Families) -> None:
    with group.blame("family"):
        family = families[group.base.family]
    models = {
        "task": family.task_model,
        "setup": family.setup_model,
        "key": family.key_model,
        "rubric": family.rubric_model,
    }
    for index, case in enumerate(group.cases):
        for part, model in models.items():
            try:
                model.model_validate(getattr(case, part))
            except ValidationError as error:
                place = ("twins", index - 1) if index else (part, *error.errors()[0]["loc"])
                with group.blame(*place):
                    raise InputError(f"in the {part}, {describe(error)}") from error
