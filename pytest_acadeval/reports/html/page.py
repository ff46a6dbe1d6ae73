"""Render a template into one file that needs no network, and lets no other script run."""

import base64
import hashlib
from functools import cache
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from pytest_acadeval._version import __version__
from pytest_acadeval.contract.metrics import METRICS
from pytest_acadeval.contract.taxonomy import TAXONOMY
from pytest_acadeval.reports import wording
from pytest_acadeval.reports.failures import finding_details
from pytest_acadeval.reports.html.passages import as_text, cut, passage

_PACKAGE = "pytest_acadeval.reports.html"


def _visible(value: object) -> object:
    """Control characters are spelt out, so that none can hide or reorder the text around it."""
    if isinstance(value, str) and not isinstance(value, Markup):
        return wording.printable(value.replace("\r\n", "\n"))
    return value


def _static(name: str) -> Markup:
    return Markup((files(_PACKAGE) / "static" / name).read_text(encoding="utf-8"))


def _allowed(inline: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(inline.encode()).digest()).decode()}'"


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(_PACKAGE),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_visible,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    style, script = _static("report.css"), _static("report.js")
    policy = (
        f"default-src 'none'; style-src {_allowed(style)}; script-src {_allowed(script)}; "
        "base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
    )
    environment.filters.update(as_text=as_text, cut=cut)
    environment.globals.update(
        style=style,
        script=script,
        policy=Markup(policy),
        version=__version__,
        wording=wording,
        finding_details=finding_details,
        passage=passage,
        METRICS=METRICS,
        TAXONOMY=TAXONOMY,
    )
    return environment


def render(template: str, **context: object) -> bytes:
    page = _environment().get_template(template).render(context)
    # JSON can hold half a surrogate pair, and UTF-8 cannot.
    return page.encode("utf-8", "backslashreplace")
