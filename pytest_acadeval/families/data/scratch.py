"""The folders of one rerun. Nothing that a script leaves in them is trusted."""

import contextlib
import os
import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Self

from pytest_acadeval.families.data.models import SCRIPT


class Scratch:
    """`folder` is writable, and reaches the read-only `inputs` through the link `sources`, so that
    a script sees the layout of the workspace. Every rerun's paths look alike."""

    def __init__(self, script: bytes, sources: Mapping[str, bytes]) -> None:
        self.root = Path(tempfile.mkdtemp(prefix="acadeval-rerun-")).resolve()
        self.inputs, self.folder = self.root / "sources", self.root / "work"
        self.printed = self.root / "printed"
        self.inputs.mkdir()
        self.folder.mkdir()
        for workspace_path, content in sources.items():
            (self.root / workspace_path).write_bytes(content)
        (self.folder / "sources").symlink_to(self.inputs)
        (self.folder / SCRIPT).write_bytes(script)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._flatten()
        shutil.rmtree(self.root, ignore_errors=True)

    def _flatten(self) -> None:
        """Lift every folder to the top: a script can nest them deeper than `rmtree` recurses."""
        pending, lifted = [self.folder], 0
        while pending:
            with contextlib.suppress(OSError):
                for entry in list(os.scandir(pending.pop())):
                    if entry.is_dir(follow_symlinks=False):
                        lifted += 1
                        Path(entry).chmod(0o700)
                        pending.append(Path(entry).rename(self.root / str(lifted)))

    def holds_more_than(self, files: int, size: int) -> bool:
        """Whether the script's output, with what it printed, is past either limit."""
        pending, count, total = [str(self.folder)], -2, self.printed.stat().st_size
        while pending:
            try:
                with os.scandir(pending.pop()) as entries:
                    for entry in entries:
                        status = entry.stat(follow_symlinks=False)
                        if entry.is_dir(follow_symlinks=False):
                            pending.append(entry.path)
                        else:
                            total += max(status.st_size, getattr(status, "st_blocks", 0) * 512)
                        count += 1
                        if count > files or total > size:
                            return True
            except (FileNotFoundError, NotADirectoryError):
                continue  # The script is still running, and has just removed it.
            except OSError:
                return True  # What cannot be measured could be of any size.
        return False
