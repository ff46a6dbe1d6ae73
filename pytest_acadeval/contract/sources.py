"""Documents as readers return them, and sources as cases hold them."""

from typing import Literal

from pydantic import Field

from pytest_acadeval.contract.base import Model, sha256

Role = Literal[
    "claim_evidence",
    "method_authority",
    "exemplar_structure",
    "exemplar_style",
    "user_primary_material",
]


class Layout(Model):
    """Where a text's sections and pages start, in code points. Empty where it has none."""

    sections: list[tuple[int, str]] = []
    pages: list[int] = []
    lines: bool = Field(False, description="Whether the text's lines are the file's own.")


class Document(Model):
    """The text of one file, with what the file says about itself."""

    text: str
    layout: Layout = Layout()
    title: str | None = None
    authors: list[str] = []
    year: int | None = None
    doi: str | None = None
    properties: dict[str, str] = Field({}, description="Other embedded metadata, as in a PDF.")


class SourceInfo(Model):
    """What a solver is told about a source."""

    id: str
    title: str | None = None
    authors: list[str] = []
    year: int | None = None
    doi: str | None = None
    role: Role = "claim_evidence"
    kind: Literal["document", "summary", "persona", "data", "figure"] = "document"
    design: str | None = Field(None, description="Such as randomised trial, standard or dataset.")
    study: str | None = Field(None, description="Shared by copies of one study.")
    fulltext: Literal["full", "abstract", "none"] = "full"
    retracted: bool = False
    superseded_by: str | None = Field(None, description="The id of the current revision.")


class Source(SourceInfo):
    """One source of a case, with its content."""

    text: str = ""
    layout: Layout = Layout()
    suffix: str = ".md"
    data: bytes | None = Field(None, description="The file's bytes, where they are not the text.")
    listed: bool = Field(True, description="False keeps it out of task.sources.")

    @property
    def content(self) -> bytes:
        return self.text.encode("utf-8") if self.data is None else self.data

    @property
    def revision(self) -> str:
        return sha256(self.content)

    @property
    def workspace_path(self) -> str:
        return f"sources/{self.id}{self.suffix}"
