"""Load a frozen pack."""

from functools import cached_property
from pathlib import Path

from pytest_acadeval.contract.base import digest
from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.contract.packs import CaseFile, Manifest
from pytest_acadeval.packs import yaml_files
from pytest_acadeval.packs.files import MANIFEST, check_lock, lock_of, read_files
from pytest_acadeval.packs.groups import Group

FULL = "full"


class Pack:
    """A pack's files, held in memory. A case is parsed when it is first asked for."""

    def __init__(self, folder: Path, files: dict[str, bytes]) -> None:
        self.folder, self.files = folder, files
        self.manifest = yaml_files.parse(files[MANIFEST], Manifest, str(folder / MANIFEST))
        self.lock = lock_of(files)
        names = [name for name in files if name.startswith("cases/")]
        self.case_ids = [name.removeprefix("cases/").removesuffix(".yaml") for name in names]
        self._case_files: dict[str, CaseFile] = {}
        if not names:
            raise InputError(f"{folder} has no cases; add a file cases/<id>.yaml")
        for name in names:
            if not name.endswith(".yaml") or name.count("/") > 1:
                raise InputError(f"{folder / name}: name it cases/<id>.yaml, or move it away")
        for profile, ids in self.manifest.profiles.items():
            if unknown := sorted(set(ids) - set(self.case_ids)):
                raise InputError(
                    f"{folder / MANIFEST}: the profile {profile} names {unknown[0]}, "
                    f"but there is no cases/{unknown[0]}.yaml; correct the id"
                )

    @property
    def lock_sha256(self) -> str:
        return digest(self.lock)

    @property
    def is_shipped(self) -> bool:
        return self.folder.parent == shipped_root()

    def read(self, name: str) -> bytes:
        if name not in self.files:
            raise InputError(f"the pack has no file {name}; add it, or correct the path")
        return self.files[name]

    def profile(self, name: str) -> list[str]:
        return self.case_ids if name == FULL else self.manifest.profiles.get(name, [])

    def case_path(self, case_id: str) -> Path:
        return self.folder / "cases" / f"{case_id}.yaml"

    def case_file(self, case_id: str) -> CaseFile:
        if case_id not in self._case_files:
            path = self.case_path(case_id)
            file = yaml_files.parse(self.files[f"cases/{path.name}"], CaseFile, str(path))
            if file.id != case_id:
                raise InputError(f"{path}: its id is {file.id}; rename the file to {file.id}.yaml")
            self._case_files[case_id] = file
        return self._case_files[case_id]

    def group(self, case_id: str) -> Group:
        path = str(self.case_path(case_id))
        return Group(self.case_file(case_id), self.manifest.id, path, self.read)

    @cached_property
    def groups(self) -> list[Group]:
        return [self.group(case_id) for case_id in self.case_ids]


def load_pack(folder: Path | str) -> Pack:
    """Raises `InputError` if any file differs from the lock."""
    folder = Path(folder)
    files = read_files(folder)
    check_lock(folder, lock_of(files))
    return Pack(folder, files)


def shipped_root() -> Path:
    """Inside the package in a wheel; beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    inside = package / "fixture_packs"
    return inside if inside.is_dir() else package.parent / "fixture_packs"


def shipped_packs() -> list[Path]:
    return sorted(manifest.parent for manifest in shipped_root().glob(f"*/{MANIFEST}"))
