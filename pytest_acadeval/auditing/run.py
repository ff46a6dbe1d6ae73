"""Audit a file, a folder or a text from start to finish."""

import os
import re
from collections.abc import Mapping
from contextlib import closing, nullcontext
from pathlib import Path

from pytest_acadeval.auditing.answers import Auditor
from pytest_acadeval.auditing.files import Found, find_answers
from pytest_acadeval.auditing.library import Library, Progress, library_of, read_library
from pytest_acadeval.contract.audit import Audit
from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.contract.view import Score
from pytest_acadeval.documents.bibliographies import read_bibliography
from pytest_acadeval.documents.readers.text import unfenced
from pytest_acadeval.importers import DRAFT, Imported
from pytest_acadeval.scoring.judge import load_judge
from pytest_acadeval.scoring.tally import tally

PathLike = str | os.PathLike[str]

# With no key, an audit cannot know that other studies had anything to say, so it is lenient.
MAX_DOMINANCE = 0.8


def _check_shares(max_dominance: float, min_entailment: float | None, judge: str | None) -> None:
    for name, share in (("max-dominance", max_dominance), ("min-entailment", min_entailment)):
        if share is not None and not 0 <= share <= 1:
            raise InputError(f"{name} is {share:g}; give a share from 0 to 1, such as 0.6")
    if min_entailment is not None and judge is None:
        raise InputError("min-entailment needs a judge; name one, such as local")


def _answers(
    path: PathLike | None, text: str | None, format: str | None, folder: Path | None
) -> tuple[list[Found], list[str]]:
    if path is None and text is not None:
        return [Found(Path("answer.md"), DRAFT, Imported("1", unfenced(text)))], []
    if path is None or text is not None or re.search(r"\n|[^/\\]{256}", str(path)):
        raise InputError("give either the path of a file or folder, or an answer itself as text=")
    return find_answers(Path(path), format, folder)


def audit(
    path: PathLike | None = None,
    *,
    text: str | None = None,
    sources: PathLike | Mapping[str, str] | None = None,
    bibliography: PathLike | None = None,
    format: str | None = None,
    judge: str | None = None,
    max_dominance: float = MAX_DOMINANCE,
    min_entailment: float | None = None,
    progress: Progress = lambda *_: None,
) -> Audit:
    """Audit the answers in `path`, or the Markdown in `text`. Raises `InputError`.

    `sources` is a folder of the cited papers, or their texts by id. `judge` is a spec as for
    `--acadeval-judge`; its labels fail an answer only through `min_entailment`.
    """
    _check_shares(max_dominance, min_entailment, judge)
    folder = None if sources is None or isinstance(sources, Mapping) else Path(sources)
    found, notes = _answers(path, text, format, folder)
    if folder is not None:
        library = read_library(folder, [each.path for each in found if path], progress)
    else:
        library = library_of(sources) if isinstance(sources, Mapping) else Library()
    if bibliography is not None:
        library.bibliography += read_bibliography(Path(bibliography))
    answers = []
    with nullcontext() if judge is None else closing(load_judge(judge)) as loaded:
        auditor = Auditor(library, loaded, max_dominance, min_entailment, progress)
        for done, each in enumerate(found, 1):
            answers.append(auditor.audit(each))
            progress("auditing answers", done, len(found))
        identity = loaded.identity if loaded else None
    metrics = tally([Score(metrics=answer.metrics) for answer in answers]).metrics
    return Audit(
        judge=identity, answers=answers, metrics=metrics, not_checked=notes + library.notes
    )
