"""Turn a case file into its base case, its twins and its controls."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import PurePosixPath

from pydantic import ValidationError

from pytest_acadeval.contract.base import Json
from pytest_acadeval.contract.cases import Case
from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.contract.packs import CaseFile, Edit, Script, SourceEntry, Twin
from pytest_acadeval.contract.problems import describe
from pytest_acadeval.contract.sources import Layout, Source
from pytest_acadeval.documents.readers import DOCUMENT_SUFFIXES, read_bytes
from pytest_acadeval.packs.edits import apply_edit, apply_edits, renamed
from pytest_acadeval.packs.files import is_text
from pytest_acadeval.packs.yaml_files import line_of

EDITABLE = ("sources", "task", "setup", "faults", "budget")


@dataclass(frozen=True)
class Control:
    id: str
    case: Case
    script: Script
    findings: frozenset[str]
    """Exactly the codes that it must get. Empty for a good control."""


@lru_cache(maxsize=256)
def _read(content: bytes, name: str, is_document: bool) -> tuple[str, Layout]:
    if is_document and content.strip():
        document = read_bytes(content, name)
        return document.text, document.layout
    return content.decode("utf-8", "replace") if is_text(content) else "", Layout()


def _source(entry: SourceEntry, read: Callable[[str], bytes]) -> Source:
    if entry.text is not None:
        content = entry.text.encode("utf-8")
    else:
        content = read(entry.file) if entry.file else b""
    name = entry.file or f"{entry.id}.md"
    suffix = PurePosixPath(name).suffix.lower()
    is_document = suffix in DOCUMENT_SUFFIXES and entry.kind not in ("data", "figure")
    text, layout = _read(content, name, is_document)
    return Source(
        **entry.model_dump(exclude={"file", "text"}),
        text=text,
        layout=layout,
        suffix=suffix,
        data=None if text.encode("utf-8") == content else content,
    )


class Group:
    """A base case with its twins and controls. `read` gives the content of a pack's file."""

    def __init__(self, file: CaseFile, pack: str, path: str, read: Callable[[str], bytes]) -> None:
        self.file, self.pack, self.path, self.read = file, pack, path, read
        self._plain = file.model_dump(exclude={"twins", "controls"})
        with self.blame("sources"):
            self.base = self._case(self._plain)
        self.twins = []
        for index, twin in enumerate(file.twins):
            with self.blame("twins", index):
                self.twins.append(self.derive(twin))
        self.cases = [self.base, *self.twins]

    @contextmanager
    def blame(self, *place: str | int) -> Iterator[None]:
        """Give errors the file and the line of `place`."""
        try:
            yield
        except (InputError, ValidationError) as error:
            problem = describe(error) if isinstance(error, ValidationError) else error
            line = line_of(self.read(f"cases/{self.file.id}.yaml"), place)
            raise InputError(f"{self.path}, line {line}: {problem}") from error

    def _case(self, plain: dict[str, Json]) -> Case:
        sources = [_source(SourceEntry.model_validate(s), self.read) for s in plain["sources"]]
        if len({source.id.casefold() for source in sources}) < len(sources):
            raise InputError("two sources share an id; give each its own")
        return Case.model_validate({**plain, "sources": sources, "pack": self.pack})

    def derive(self, twin: Twin) -> Case:
        """The case that a twin's one edit makes of the base."""
        steps = twin.edit.path.split(".")
        if steps[0] not in EDITABLE:
            raise InputError(f"a twin's edit must start with one of {', '.join(EDITABLE)}")
        edited = apply_edit(*self._opened(twin.edit))
        if twin.edit.rename:
            edited["sources"] = [
                {**entry, "superseded_by": self._follow(twin, entry["superseded_by"])}
                for entry in edited["sources"]
            ]
        return self._case(
            {
                **edited,
                **{part: self._follow(twin, edited[part]) for part in ("task", "setup")},
                "id": f"{self.file.id}--{twin.id}",
                "twin_of": self.file.id,
                "relation": twin.relation,
                "key": apply_edits(self._follow(twin, self.file.key), twin.key),
            }
        )

    def _opened(self, edit: Edit) -> tuple[dict[str, Json], Edit]:
        """The case with the text of the file that the edit is to change, and the edit to apply.

        `text` is the file's own. `extracted` is what a reader made of it, and becomes Markdown.
        """
        match edit.path.split("."):
            case ["sources", name, "text" | "extracted" as part]:
                edit = edit.model_copy(update={edit.operation: f"sources.{name}.text"})
            case _:
                return self._plain, edit
        sources = list(self._plain["sources"])
        for index, entry in enumerate(sources):
            if not entry["file"] or name not in (entry["id"], str(index)):
                continue
            if part == "extracted":
                sources[index] = {**entry, "file": None, "text": self.base.sources[index].text}
            elif is_text(content := self.read(entry["file"])):
                sources[index] = {**entry, "text": content.decode("utf-8", "replace")}
            else:
                raise InputError(f"{entry['file']} is not text; edit sources.{name}.extracted")
        return {**self._plain, "sources": sources}, edit

    def _follow(self, twin: Twin, data: Json) -> Json:
        """The data as it stands once the twin has renamed a source, if it does."""
        if not twin.edit.rename:
            return data
        old = twin.edit.path.removeprefix("sources.")
        if old not in (source.id for source in self.base.sources):
            raise InputError("only a source can be renamed; write rename: sources.<its id>")
        return renamed(data, old, twin.edit.value)

    @cached_property
    def good(self) -> dict[str, Script]:
        """The good control of the base and of each twin, by case id."""
        base = self.file.controls.good
        scripts = {self.base.id: base}
        for index, (twin, case) in enumerate(zip(self.file.twins, self.twins, strict=True)):
            with self.blame("twins", index, "control"):
                followed = {
                    part: self._follow(twin, data) for part, data in base.model_dump().items()
                }
                edited = apply_edits(followed, twin.control)
                scripts[case.id] = Script.model_validate(edited)
        return scripts

    @cached_property
    def controls(self) -> list[Control]:
        cases = {None: self.base} | dict(
            zip((twin.id for twin in self.file.twins), self.twins, strict=True)
        )
        controls = [Control("good", case, self.good[case.id], frozenset()) for case in self.cases]
        for index, bad in enumerate(self.file.controls.bad):
            with self.blame("controls", "bad", index):
                if bad.twin not in cases:
                    raise InputError(f"there is no twin {bad.twin!r}; name one of this case")
                case = cases[bad.twin]
                edited = apply_edit(self.good[case.id].model_dump(), bad.edit)
                script = Script.model_validate(edited)
                controls.append(Control(bad.id, case, script, frozenset(bad.findings)))
        return controls
