"""The files of a pack that is to be written by hand."""

from importlib.resources import files

from pytest_acadeval.authoring.papers import Papers


def template_files(papers: Papers | None) -> dict[str, bytes]:
    """One commented case with its source, and the user's readable papers beside it."""
    own = {p.file: p.source.content for p in (papers.all if papers else []) if p.source.text}
    return own | {
        f"{folder.name}/{file.name}": file.read_bytes()
        for folder in (files("pytest_acadeval.authoring") / "template").iterdir()
        for file in folder.iterdir()
    }
