"""What an export case gives the agent, and what the agent returns."""

from typing import Literal

from pydantic import Field

from pytest_acadeval.contract.base import Answer, Id, Model
from pytest_acadeval.contract.output_profiles import OutputProfile
from pytest_acadeval.exporting.manuscript import Manuscript


class Deliverable(Model):
    """One document, delivered as `<name>.docx`, `<name>.pdf` and `<name>.html`."""

    name: Id = "paper"
    profile: OutputProfile | None = None
    citation_style: Literal["author-date", "numeric"] | None = None
    sections: dict[str, list[str]] = Field(
        {}, description="Headings that it must have, each with the ids of the claims under it."
    )


class ExportTask(Model):
    request: str = ""
    manuscript: Manuscript = Field(description="A figure's `file` is a source's workspace path.")
    documents: list[Deliverable] = Field([Deliverable()], min_length=1)


class ExportAnswer(Answer):
    """The files in the workspace are what is scored."""

    note: str = Field("", description="What you mended, in a sentence or two.")
