"""The ledger file: a claim ledger, and what a document needs around it."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple, Self

from pydantic import Field, field_validator, model_validator

from pytest_acadeval.contract.base import Id, Json, Model
from pytest_acadeval.contract.ledger import Claim, Ledger

Format = Literal["docx", "pdf", "html"]
FORMATS: tuple[Format, ...] = ("docx", "pdf", "html")
CROSSREF = re.compile(r"(?<![A-Za-z0-9])@((?:fig|tbl)-[A-Za-z0-9]+(?:[_-][A-Za-z0-9]+)*)")


class Labels(NamedTuple):
    fig: str
    tbl: str
    references: str


LABELS = {
    "en": Labels("Figure", "Table", "References"),
    "zh": Labels("圖", "表", "參考文獻"),
    "es": Labels("Figura", "Tabla", "Referencias"),
    "pt": Labels("Figura", "Tabela", "Referências"),
    "de": Labels("Abbildung", "Tabelle", "Literatur"),
    "fr": Labels("Figure", "Tableau", "Références"),
}


class Reference(Model):
    id: Id
    title: str = Field(min_length=1)
    authors: list[str] = []
    year: int | None = None
    venue: str | None = None
    doi: str | None = None


class Figure(Model):
    id: str = Field(pattern=r"^fig(?:[_-][A-Za-z0-9]+)+$")
    file: str = Field(description="A PNG or JPEG, in or below the ledger file's folder.")
    caption: str = Field(min_length=1)


class Table(Model):
    id: str = Field(pattern=r"^tbl(?:[_-][A-Za-z0-9]+)+$")
    caption: str = Field(min_length=1)
    columns: list[str] = Field(min_length=1)
    rows: list[list[str]]

    @model_validator(mode="after")
    def _is_rectangular(self) -> Self:
        for number, row in enumerate(self.rows, 1):
            if len(row) != len(self.columns):
                raise ValueError(
                    f"row {number} has {len(row)} cells for {len(self.columns)} columns"
                )
        return self


def cited_ids(claim: Claim) -> list[str]:
    return list(dict.fromkeys(cite.source_id or cite.marker for cite in claim.citations))


def _with_citations_spelt_out(claim: Json) -> Json:
    if not (isinstance(claim, dict) and isinstance(claim.get("citations"), list)):
        return claim
    citations = [{"source_id": c} if isinstance(c, str | int) else c for c in claim["citations"]]
    return {**claim, "citations": citations}


class Manuscript(Model):
    """Figures and tables are numbered in the order of their lists. A claim's text refers to one
    as `@fig-id` or `@tbl-id`; everything else in any text is literal."""

    format: Literal[1] = 1
    title: str = Field(min_length=1)
    authors: list[str] = []
    language: str = Field("en", pattern=r"^[a-z]{2,3}(?:-[A-Za-z0-9]{2,8})*$")
    citation_style: Literal["author-date", "numeric"] = "author-date"
    ledger: Ledger
    references: list[Reference] = []
    figures: list[Figure] = []
    tables: list[Table] = []

    @field_validator("ledger", mode="before")
    @classmethod
    def _accept_bare_ids(cls, ledger: Json) -> Json:
        """A person writes `citations: [doe2020]`."""
        if not (isinstance(ledger, dict) and isinstance(ledger.get("claims"), list)):
            return ledger
        return {**ledger, "claims": [_with_citations_spelt_out(c) for c in ledger["claims"]]}

    @property
    def labels(self) -> Labels:
        return LABELS.get(self.language.split("-")[0], LABELS["en"])

    @property
    def numbering(self) -> dict[str, str]:
        """What each figure and table is called in print, by its id."""
        figures = {f.id: f"{self.labels.fig} {n}" for n, f in enumerate(self.figures, 1)}
        return figures | {t.id: f"{self.labels.tbl} {n}" for n, t in enumerate(self.tables, 1)}

    @property
    def cited_references(self) -> list[Reference]:
        cited = {source for claim in self.ledger.claims for source in cited_ids(claim)}
        return [reference for reference in self.references if reference.id in cited]

    def _problems(self) -> Iterator[str]:
        claims, floats = self.ledger.claims, self.numbering
        if not claims:
            yield "ledger.claims is empty; add a claim"
        for items in (claims, self.references, self.figures, self.tables):
            counts = Counter(item.id for item in items)
            yield from (f"the id {id!r} is used twice" for id, n in counts.items() if n > 1)
        known = {reference.id for reference in self.references}
        for claim in claims:
            if not claim.text.strip():
                yield f"claim {claim.id} has no text"
            for source in cited_ids(claim):
                if source not in known:
                    yield f"claim {claim.id} cites {source!r}; add it to references"
            for target in CROSSREF.findall(claim.text):
                if target not in floats:
                    yield f"claim {claim.id} refers to @{target}; add it to figures or tables"

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if problems := list(self._problems()):
            raise ValueError("; ".join(problems))
        return self
