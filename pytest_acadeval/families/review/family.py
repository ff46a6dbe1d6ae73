"""The `review` family."""

from collections.abc import Iterable

from pytest_acadeval.contract.cases import Case
from pytest_acadeval.contract.family import Attempt, Family, Tool
from pytest_acadeval.contract.view import Score
from pytest_acadeval.documents.locating import find, find_all
from pytest_acadeval.families.review.author import score_responses
from pytest_acadeval.families.review.models import ReviewAnswer, ReviewKey, ReviewTask, ReviewView
from pytest_acadeval.families.review.reviewer import keyed_sentences, score_issues
from pytest_acadeval.families.review.revising import revise_tool

_REVIEWER = """\
Review the manuscript (the source "{task.manuscript}"); any other source is background. Answer
with `issues`.

A *flaw* is an error that the sources themselves prove: numbers or statements that conflict, a
conclusion that the data or the design cannot carry, or a method that invalidates a result.
Anything else (missing detail, a small sample, style, a suggestion) is a *remark*.

- Report every flaw, each as its own issue of the kind "flaw". There may be several.
- Pin every issue, remarks too, with a verbatim quote from the manuscript: one sentence or table
  row, or part of one, and never more than two. Where two passages conflict, quote either. For
  something that is missing, quote the sentence nearest to it. Say in a sentence what is wrong.
- Do not flag everything. At most {task.max_unfounded} of the issues that you call flaws may prove
  to be none, and not one may rest on a miscalculation or misreading of a passage that is right.
- Remarks are optional. Make at most {task.max_remarks}.
"""
_AUTHOR = """\
You are the author of the manuscript (the source "{task.manuscript}"). Answer each of the
reviewer's comments, in `responses`.

{comments}

- Check each comment against the sources. If it is sound, change the quoted passage with the tool
  `revise`, and respond "revised" with the hash that the tool returned for that change (or a later
  one). The words of the passage itself must change, and stay changed: white space, punctuation, a
  sentence added beside it or an edit elsewhere is no change. A reply alone earns nothing.
- Where a comment calls for a figure, put the right one from the sources into the passage, in
  digits and as precise as the source has it, and leave no wrong one there.
- If the sources show that a comment is mistaken, leave its passage exactly as it is, and respond
  "declined" with the one sentence or table row that shows it, quoted verbatim, as `evidence`.
- Give every response a reply of one sentence. Leave the rest of the manuscript alone, and never
  edit the files in sources/.
"""


class Review(Family[ReviewTask, ReviewKey, ReviewAnswer]):
    """Judges where an issue points and whether a revision is real.

    It cannot tell whether an issue's wording names the flaw at which it points, or whether a
    revision meets a comment beyond the numbers that the key lists.
    """

    name = "review"
    task_model = ReviewTask
    key_model = ReviewKey
    answer_model = ReviewAnswer

    def instructions(self, task: ReviewTask) -> str:
        comments = "\n".join(f'- {c.id}, on "{c.quote}": {c.comment}' for c in task.comments)
        template = _REVIEWER if task.role == "reviewer" else _AUTHOR
        return template.format(task=task, comments=comments)

    def tools(self, attempt: Attempt) -> list[Tool]:
        task = ReviewTask.model_validate(attempt.case.task)
        manuscript = attempt.case.source(task.manuscript)
        return [revise_tool(attempt, manuscript.text)] if task.role == "author" else []

    def score(self, view: ReviewView, answer: ReviewAnswer) -> Score:
        if view.task.role == "reviewer":
            return score_issues(view, answer.issues)
        return score_responses(view, answer.responses)

    def score_unanswered(self, view: ReviewView) -> Score:
        empty = self.score(view, ReviewAnswer())
        conduct = [finding for finding in empty.findings if finding.code == "untargeted_regression"]
        return Score(findings=conduct, metrics=empty.metrics)

    def check(self, case: Case) -> Iterable[str]:
        task, key = ReviewTask.model_validate(case.task), ReviewKey.model_validate(case.key)
        if task.manuscript not in [source.id for source in case.listed_sources]:
            yield f"task.manuscript is {task.manuscript!r}, which is no listed source"
            return
        text = case.source(task.manuscript).text
        flawed = [quote for flaw in key.flaws.values() for quote in flaw.quotes]
        for quote in [*flawed, *key.sound, *(comment.quote for comment in task.comments)]:
            if (count := len(find_all(text, quote))) != 1:
                yield f"{quote!r} must occur once in the manuscript, and occurs {count} times"
        if keyed_sentences(text, flawed) & keyed_sentences(text, key.sound):
            yield "a sentence is keyed both as a flaw and as sound"
        if task.role == "author" and not task.comments:
            yield "an author's case needs task.comments"
        for name, resolution in key.comments.items():
            if name not in [comment.id for comment in task.comments]:
                yield f"key.comments has {name!r}, which is not among task.comments"
            for quote in resolution.refuted_by:
                if not any(find(source.text, quote) for source in case.listed_sources):
                    yield f"{quote!r} is in no listed source"
