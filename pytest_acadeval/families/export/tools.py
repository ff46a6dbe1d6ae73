"""The tools with which an agent that has no typesetter of its own makes and proofs its files."""

from pathlib import PurePosixPath

from pydantic import Field

from pytest_acadeval.contract.base import Answer, Id, Json
from pytest_acadeval.contract.errors import InputError, ToolError
from pytest_acadeval.contract.family import Attempt, Tool
from pytest_acadeval.documents.readers import read_bytes
from pytest_acadeval.exporting.pandoc import render_markdown
from pytest_acadeval.families.export.models import ExportTask
from pytest_acadeval.solving.workspace import read_inside, write_inside

_RENDER = """\
Render Markdown to <name>.docx, <name>.pdf and <name>.html in the workspace, replacing earlier \
ones. It prints what you give it, and does not check it against the ledger.
- Front matter: title, author, lang (such as zh-TW; it sets the words for Figure and Table) and \
citation-style (author-date, the default, or numeric).
- [@id] or [@id1; @id2] cites the ledger's references. The list of those cited is printed at the \
end, so end with its heading. An entry under `references:` in the front matter takes the place of \
the ledger's, and `nocite:` adds uncited entries.
- ![Caption](file){#fig-id} is a figure. A pipe table followed by a blank line and \
": Caption {#tbl-id}" is a table. Each is numbered in the order in which it appears, and gets its \
label and number before its caption. In the text, @fig-id or @tbl-id prints that label and number.
- A div ::: {.content-visible when-format="pdf"} or {.content-hidden ...} applies to one format.
- Raw HTML, LaTeX and Typst, and mathematics between dollar signs, print as plain text."""
_READ_BACK = "The text of a DOCX, PDF or HTML file in the workspace. It cannot show how text looks."
_LONGEST_SOURCE = 200_000


class Render(Answer):
    source: str = Field(max_length=_LONGEST_SOURCE, description="The whole Markdown document.")
    name: Id = Field("paper", description="The document's name, without a suffix.")
    system_fonts: bool = Field(
        False,
        description="Let the PDF use the machine's fonts, which include Chinese, as well as the "
        "built-in ones for Latin, Greek, Cyrillic and mathematical signs.",
    )


class ReadBack(Answer):
    file: str = Field(description="Such as paper.pdf.")


def export_tools(attempt: Attempt) -> list[Tool]:
    manuscript = ExportTask.model_validate(attempt.case.task).manuscript
    content = {source.workspace_path: source.content for source in attempt.case.listed_sources}
    images = {figure.file: content[figure.file] for figure in manuscript.figures}
    images |= {PurePosixPath(path).name: data for path, data in images.items()}

    def render(args: Render) -> Json:
        try:
            rendered = render_markdown(
                args.source, images, manuscript.references, system_fonts=args.system_fonts
            )
        except InputError as error:
            raise ToolError(str(error)) from error
        files = {f"{args.name}.{kind}": data for kind, data in rendered.files.items()}
        for name, data in files.items():
            write_inside(attempt.workspace, name, data)
        return {"files": list(files), "warnings": list(rendered.warnings)}

    def read_back(args: ReadBack) -> Json:
        data = read_inside(attempt.workspace, args.file.removeprefix("./"))
        if data is None:
            raise ToolError(f"there is no file {args.file!r} in the workspace")
        try:
            # Line breaks would vary with the machine's fonts.
            return {"text": " ".join(read_bytes(data, args.file).text.split())}
        except InputError as error:
            raise ToolError(str(error)) from error

    return [
        Tool("render", _RENDER, Render, render),
        Tool("read_back", _READ_BACK, ReadBack, read_back),
    ]
