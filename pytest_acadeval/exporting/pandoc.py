"""Render Markdown with pandoc and Typst, which the extra `export` installs."""

import base64
import json
import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.exporting.manuscript import LABELS, Format, Reference
from pytest_acadeval.exporting.markdown import bibliography

_RESOURCES = Path(__file__).parent / "resources"
# Fixed, so that the same input gives the same bytes.
TIMESTAMP = 1_700_000_000
TIME_LIMIT_S = 600
INSTALL = 'pip install "pytest-acadeval[export]"'


class Rendered(NamedTuple):
    files: dict[Format, bytes]
    warnings: tuple[str, ...]


def installed() -> bool:
    return all(find_spec(module) for module in ("pypandoc", "typst"))


def image_type(data: bytes) -> str | None:
    """Only rasters are taken: an SVG can refer to other files and addresses."""
    kinds = {b"\x89PNG\r\n\x1a\n": "png", b"\xff\xd8\xff": "jpeg"}
    return next((kind for magic, kind in kinds.items() if data.startswith(magic)), None)


@contextmanager
def renderer_folder() -> Iterator[Path]:
    """A temporary folder that holds the scripts, templates and citation styles."""
    with tempfile.TemporaryDirectory(prefix="acadeval-export-") as scratch:
        folder = Path(scratch)
        shutil.copytree(_RESOURCES, folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
        yield folder


def run_renderer(command: Sequence[str], folder: Path, env: Mapping[str, str]) -> str:
    """What the program printed. Raises `InputError` if it fails."""
    name = Path(command[0]).stem
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            env={**os.environ, **env, "SOURCE_DATE_EPOCH": str(TIMESTAMP)},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=TIME_LIMIT_S,
        )
    except subprocess.TimeoutExpired as error:
        raise InputError(f"{name} was still running after {TIME_LIMIT_S} s") from error
    if done.returncode:
        raise InputError(f"{name} failed: {done.stderr.split('stack traceback')[0].strip()[-800:]}")
    return done.stdout + done.stderr


def _program() -> str:
    """The extra's own pandoc, even where a newer one is on PATH: the bytes depend on it."""
    import pypandoc

    bundled = shutil.which("pandoc", path=Path(pypandoc.__file__).parent / "files")
    return bundled or str(pypandoc.get_pandoc_path())


@cache
def _fonts(system: bool) -> object:
    import typst

    return typst.Fonts(include_system_fonts=system)


def typeset(source: bytes | Path, system_fonts: bool) -> bytes:
    import typst

    given = source if isinstance(source, bytes) else str(source)
    try:
        return bytes(typst.compile(given, font_paths=_fonts(system_fonts), timestamp=TIMESTAMP))
    except typst.TypstError as error:
        raise InputError(f"typst failed: {error.message}") from error


def _write_job(folder: Path, images: Sequence[tuple[str, bytes]]) -> None:
    names, embedded = {}, {}
    for number, (written, data) in enumerate(images, 1):
        kind = image_type(data)
        names[written] = name = f"image-{number}.{kind}"
        embedded[name] = f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
        (folder / name).write_bytes(data)
    labels = {language: words._asdict() for language, words in LABELS.items()}
    job = {"images": names, "embedded": embedded, "labels": labels}
    (folder / "job.json").write_text(json.dumps(job), encoding="utf-8")


@lru_cache(maxsize=32)
def _render(
    source: str, library: str, images: tuple[tuple[str, bytes], ...], system_fonts: bool
) -> Rendered:
    with renderer_folder() as folder:
        (folder / "source.md").write_bytes(source.encode("utf-8", "replace"))
        (folder / "library.md").write_bytes(library.encode("utf-8"))
        _write_job(folder, images)
        printed = run_renderer([_program(), "lua", "render.lua"], folder, {})
        files: dict[Format, bytes] = {
            "docx": (folder / "out.docx").read_bytes(),
            "pdf": typeset(folder / "out.typ", system_fonts),
            "html": (folder / "out.html").read_bytes(),
        }
    # Pandoc's own words for "Table" and "Abstract" are not used, so their absence is no news.
    return Rendered(files, tuple(x for x in printed.splitlines() if "translation" not in x))


def render_markdown(
    source: str,
    images: Mapping[str, bytes],
    library: Sequence[Reference] = (),
    *,
    system_fonts: bool = False,
) -> Rendered:
    """Render untrusted Markdown. It can show only `images`, by these names, and cite `library` or
    its own `references`. Raw markup prints as text. Raises `InputError`."""
    if not installed():
        raise InputError(f"rendering needs Quarto on PATH, or pandoc and Typst: {INSTALL}")
    return _render(source, bibliography(library), tuple(images.items()), system_fonts)
