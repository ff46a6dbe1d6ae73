"""Say what is wrong with a value in words that a user can act on."""

from pydantic import ValidationError


def describe(error: ValidationError, most: int = 3) -> str:
    problems = []
    for detail in error.errors()[:most]:
        place = ".".join(map(str, detail["loc"]))
        message = detail["msg"].removeprefix("Value error, ")
        if place == "format":
            message = f"{detail['input']!r} is not a format of this release; upgrade the plugin"
        elif detail["type"] == "extra_forbidden":
            message = "unknown field; correct its spelling or remove it"
        elif detail["type"] == "missing":
            message = "missing; add it"
        problems.append(f"{place}: {message}" if place else message)
    return "; ".join(problems)
