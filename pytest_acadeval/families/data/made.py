"""What one rerun made, as the scorer finds it under observed/."""

import contextlib
from pathlib import Path

from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.contract.ledger import ArtifactSpan
from pytest_acadeval.contract.view import View
from pytest_acadeval.documents.numbers import Number
from pytest_acadeval.families.data.models import (
    RESULTS,
    DataKey,
    DataTask,
    RerunName,
    WantedFile,
    as_number,
)
from pytest_acadeval.families.data.outputs import (
    labelled_texts,
    numbers_in,
    read_json,
    shown_numbers,
)
from pytest_acadeval.families.data.statements import states
from pytest_acadeval.families.data.swaps import swapped

DataView = View[DataTask, DataKey]


def content_of(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None


class Made:
    def __init__(self, view: DataView, name: RerunName) -> None:
        self._name, self._wanted = name, view.task.results
        folder = view.artifact / "observed" / name
        self.files = {file: content_of(folder / file) for file in view.task.file_names}
        self.json = read_json(self.files[RESULTS] or b"") or {}
        numbers = {wanted.id: as_number(self.json.get(wanted.id)) for wanted in self._wanted}
        self.values = {name: number for name, number in numbers.items() if number is not None}

    def finding(self, code: str, file: str, message: str, **details: object) -> Finding:
        span = ArtifactSpan(file=f"observed/{self._name}/{file}")
        return Finding.model_validate(
            {"code": code, "message": message, "artifact_span": span, **details}
        )

    def shown(self, output: WantedFile) -> list[Number]:
        content = self.files[output.name]
        if content is None:
            raise ValueError("was not written by the script")
        return shown_numbers(output, content)

    def numbers(self, outputs: list[WantedFile]) -> list[Number]:
        found = list(numbers_in(self.json))
        for output in outputs:
            with contextlib.suppress(ValueError):
                found += self.shown(output)
        return found

    def unshown(self, output: WantedFile, shown: list[Number]) -> list[str]:
        """The results that the file must state, and does not."""
        signed = output.format == "csv"
        return [
            f"{wanted.id} = {value:.6g}"
            for wanted in self._wanted
            if wanted.id in output.shows
            and (value := self.values.get(wanted.id)) is not None
            and not any(states(number, wanted, value, signed=signed) for number in shown)
        ]

    def swapped_in(self, output: WantedFile) -> tuple[str, str] | None:
        """The file must be of its format."""
        results = [(r, self.values[r.id]) for r in self._wanted if r.id in self.values]
        return swapped(labelled_texts(output, self.files[output.name] or b""), results)

    def is_sound(self, output: WantedFile) -> bool:
        try:
            return not self.unshown(output, self.shown(output))
        except ValueError:
            return False
