"""Where a local model's files come from, and which revision they are."""

import contextlib
import hashlib
import re
from functools import cached_property
from pathlib import Path

from pytest_acadeval.contract.base import digest
from pytest_acadeval.scoring.judge.protocol import JudgeError

# No pickled weights and no code: either could run anything.
_PATTERNS = ("*.json", "*.safetensors", "*.model", "*.txt")
_DEFAULT_WEIGHTS = "06d6fd89edd4f97816831626daafbdb0b029cf63bae8edc0bccab1d64e2e7707"
_COMMIT = re.compile(r"[0-9a-f]{40}")


def _checked(folder: Path, name: str) -> Path:
    if not (folder / "config.json").is_file() or not any(folder.glob("*.safetensors")):
        raise JudgeError(
            f"{name}: a model needs config.json and weights in *.safetensors, "
            "as save_pretrained() writes them"
        )
    return folder


def model_files(folder: Path) -> list[Path]:
    return sorted({file for pattern in _PATTERNS for file in folder.glob(pattern)}, key=str)


class FolderModel:
    """A model in a folder of the user's. Its revision is the hash of its files."""

    def __init__(self, folder: Path) -> None:
        self._folder = _checked(folder.resolve(), str(folder))

    @cached_property
    def _hashes(self) -> dict[str, str]:
        hashes = {}
        for file in model_files(self._folder):
            with file.open("rb") as stream:
                hashes[file.name] = hashlib.file_digest(stream, "sha256").hexdigest()
        return hashes

    @cached_property
    def identity(self) -> str:
        return f"folder@{digest(self._hashes)[:40]}"

    @property
    def is_default(self) -> bool:
        return self._hashes.get("model.safetensors") == _DEFAULT_WEIGHTS

    def fetch(self) -> Path:
        return self._folder


class HubModel:
    """A model on the Hugging Face hub. A branch or tag is resolved to its commit."""

    def __init__(self, name: str, revision: str) -> None:
        self._name, self._revision = name, revision

    @property
    def identity(self) -> str:
        if not _COMMIT.fullmatch(self._revision):
            self._revision = self._snapshot(("config.json",)).name
        return f"{self._name}@{self._revision}"

    @property
    def is_default(self) -> bool:
        return self.identity == DEFAULT.identity

    def fetch(self) -> Path:
        """The model's folder, downloaded unless this very commit is already here."""
        if _COMMIT.fullmatch(self._revision):
            with contextlib.suppress(JudgeError):
                folder = _checked(self._snapshot(_PATTERNS, offline=True), self._name)
                # An interrupted download may have the weights and not yet the tokenizer.
                if (folder / "tokenizer.json").is_file():
                    return folder
        return _checked(self._snapshot(_PATTERNS), self._name)

    def _snapshot(self, patterns: tuple[str, ...], *, offline: bool = False) -> Path:
        from huggingface_hub import snapshot_download

        try:
            folder = snapshot_download(
                self._name,
                revision=self._revision,
                allow_patterns=list(patterns),
                ignore_patterns=["*/*"],
                local_files_only=offline,
            )
        except Exception as error:  # The hub's client has changed its HTTP library, and its errors.
            cause = str(error).strip().partition("\n")[0]
            raise JudgeError(
                f"cannot fetch the model {self._name}@{self._revision} ({cause}); check the name "
                "and the network, or name a folder that holds the model"
            ) from error
        return Path(folder)


DEFAULT = HubModel(
    "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli", "6f5cf0a2b59cabb106aca4c287eed12e357e90eb"
)
