"""Render a manuscript with Quarto."""

from collections.abc import Mapping
from pathlib import Path

from pytest_acadeval.contract.base import Json
from pytest_acadeval.exporting.manuscript import FORMATS, Format, Manuscript
from pytest_acadeval.exporting.markdown import bibliography, to_markdown
from pytest_acadeval.exporting.pandoc import renderer_folder, run_renderer

# conda-forge's Quarto finds its parts only through variables that `conda activate` sets.
_CONDA_PARTS = {
    "QUARTO_DENO": "bin/deno",
    "QUARTO_PANDOC": "bin/pandoc",
    "QUARTO_ESBUILD": "bin/esbuild",
    "QUARTO_TYPST": "bin/typst",
    "QUARTO_DART_SASS": "bin/sass",
    "QUARTO_SHARE_PATH": "share/quarto",
    "QUARTO_DENO_DOM": "lib/deno_dom.so",
}


def _conda_variables(program: str) -> dict[str, str]:
    prefix = Path(program).resolve().parent.parent
    if not (prefix / "conda-meta").is_dir():
        return {}
    parts = {name: prefix / part for name, part in _CONDA_PARTS.items()}
    return {name: str(path) for name, path in parts.items() if path.exists()}


def _settings(manuscript: Manuscript) -> dict[str, Json]:
    fig, tbl, _ = manuscript.labels
    return {
        "engine": "markdown",
        # Otherwise Typst formats the PDF's citations in a style of its own.
        "citeproc": True,
        "csl": f"{manuscript.citation_style}.csl",
        "bibliography": "library.yaml",
        "link-bibliography": False,
        "crossref": {"fig-title": fig, "fig-prefix": fig, "tbl-title": tbl, "tbl-prefix": tbl},
        "format": {
            "docx": "default",
            "typst": {"papersize": "a4", "include-in-header": "tables.typ"},
            # The full page loads scripts, and MathJax from the network.
            "html": {"minimal": True, "embed-resources": True, "html-math-method": "plain"},
        },
    }


def render_with_quarto(
    program: str, manuscript: Manuscript, names: Mapping[str, str], images: Mapping[str, bytes]
) -> dict[Format, bytes]:
    """`names` gives each figure's file name by its id, and `images` the content of each file."""
    with renderer_folder() as folder:
        for name, data in images.items():
            (folder / name).write_bytes(data)
        # A project of its own, so that Quarto takes no settings from the folders above.
        (folder / "_quarto.yml").write_bytes(b"project: {type: default}\n")
        (folder / "library.yaml").write_bytes(bibliography(manuscript.references).encode("utf-8"))
        source = to_markdown(manuscript, names, **_settings(manuscript))
        (folder / "out.qmd").write_bytes(source.encode("utf-8"))
        command = [program, "render", "out.qmd", "--no-execute"]
        run_renderer(command, folder, _conda_variables(program))
        return {kind: (folder / f"out.{kind}").read_bytes() for kind in FORMATS}
