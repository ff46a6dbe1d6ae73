"""The publishing adapter: one ledger file becomes DOCX, PDF and HTML."""

import shutil
from collections.abc import Mapping
from typing import Literal, NamedTuple

from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.exporting.fonts import beyond_built_in
from pytest_acadeval.exporting.manuscript import Format, Manuscript
from pytest_acadeval.exporting.markdown import to_markdown
from pytest_acadeval.exporting.pandoc import image_type, render_markdown
from pytest_acadeval.exporting.quarto import render_with_quarto

Engine = Literal["quarto", "pandoc"]


class Publication(NamedTuple):
    engine: Engine
    files: dict[Format, bytes]


def publish(
    manuscript: Manuscript, figures: Mapping[str, bytes], engine: Engine | None = None
) -> Publication:
    """Render through Quarto if it is on PATH, otherwise pandoc and Typst. `figures` holds each
    figure's PNG or JPEG by its id. Raises `InputError`."""
    names, images = {}, {}
    for number, figure in enumerate(manuscript.figures, 1):
        kind = image_type(figures[figure.id])
        if kind is None:
            raise InputError(f"{figure.file} ({figure.id}) is not a PNG or JPEG; convert it to one")
        names[figure.id] = f"image-{number}.{kind}"
        images[names[figure.id]] = figures[figure.id]
    quarto = shutil.which("quarto") if engine != "pandoc" else None
    if quarto:
        return Publication("quarto", render_with_quarto(quarto, manuscript, names, images))
    if engine == "quarto":
        raise InputError("quarto is not on PATH; install it, or choose the engine pandoc")
    source = to_markdown(manuscript, names)
    fonts = bool(beyond_built_in(manuscript.model_dump_json()))
    rendered = render_markdown(source, images, manuscript.references, system_fonts=fonts)
    return Publication("pandoc", rendered.files)
