"""Write a file whole or not at all, and read a stored model back."""

import contextlib
import secrets
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.contract.problems import describe

ModelT = TypeVar("ModelT", bound=BaseModel)
PARTIAL = ".partial-"


class StoreError(OSError):
    """Something could not be saved. What was saved before is whole."""


@contextlib.contextmanager
def saving(path: Path) -> Iterator[None]:
    try:
        yield
    except StoreError:
        raise
    except OSError as error:
        raise StoreError(
            f"cannot write {path}: {error.strerror or error}. Nothing saved earlier is damaged; "
            "free some space or correct the path, then try again"
        ) from error


def partial_beside(path: Path) -> Path:
    return path.with_name(PARTIAL + secrets.token_hex(8))


def write_atomic(path: Path, data: bytes) -> None:
    partial = partial_beside(path)
    with saving(path):
        try:
            if not path.parent.is_dir():
                path.parent.mkdir(parents=True, exist_ok=True)
            partial.write_bytes(data)
            partial.replace(path)
        except BaseException:
            partial.unlink(missing_ok=True)
            raise


def write_model(path: Path, model: BaseModel, indent: int | None = None) -> None:
    write_atomic(path, model.model_dump_json(indent=indent).encode("utf-8") + b"\n")


def read_model(path: Path, model: type[ModelT]) -> ModelT:
    try:
        return model.model_validate_json(path.read_bytes().removeprefix(b"\xef\xbb\xbf"))
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}; check the path") from error
    except ValidationError as error:
        kind = model.__name__.lower()
        raise InputError(f"{path} is not a readable {kind}: {describe(error)}") from error


@contextlib.contextmanager
def new_folder(path: Path) -> Iterator[Path]:
    """Fill the yielded folder; it takes the place of `path` only if the block succeeds."""
    if path.exists() and (not path.is_dir() or any(path.iterdir())):
        raise InputError(f"{path} already exists and is not empty; name a new folder")
    partial = partial_beside(path.resolve())
    try:
        with saving(path):
            partial.mkdir(parents=True)
            yield partial
            if not path.exists():
                partial.rename(path)
                return
            # The empty folder may be the user's current one, so it is filled and not replaced.
            for entry in partial.iterdir():
                entry.rename(path / entry.name)
    finally:
        shutil.rmtree(partial, ignore_errors=True)
