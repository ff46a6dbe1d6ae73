"""Judge claims as supported, contradicted or unsupported, and quote the passages that decide."""

from collections.abc import Iterator

from pytest_acadeval.contract.cases import Case
from pytest_acadeval.contract.family import Family
from pytest_acadeval.contract.view import Score
from pytest_acadeval.families.claims.models import ClaimsAnswer, ClaimsKey, ClaimsTask, TaskClaim
from pytest_acadeval.families.claims.scorer import ClaimsView, missed, score_claims
from pytest_acadeval.scoring.grounding import key_problems, quoting_rules
from pytest_acadeval.scoring.tally import tally

_VERDICTS = """\
Judge each claim below against the sources alone, and give it exactly one verdict:
- supported: the sources state every part of the claim, or it follows from them by plain logic or \
arithmetic.
- contradicted: a source states or finds something that conflicts with the claim or a part of it, \
such as another number, the opposite direction, or no effect where the claim asserts one.
- unsupported: neither. The sources are silent on the claim or a part of it, did not measure it, \
studied other subjects, only speculate, or show only an association where the claim asserts a cause.

Evidence:
- For a supported or contradicted claim, quote the passage that decides it. If the claim rests on \
several passages, quote each of them. An unsupported claim needs no quote.
"""
_DRAFTS = """
- A draft's citation is unverified: its source or its words may be wrong or invented. Judge the \
claim against all the sources, and give only evidence that you have found there yourself."""


def _listed(claim: TaskClaim) -> str:
    line = f"- {claim.id}: {claim.text}"
    if draft := claim.draft_citation:
        line += f'\n  The draft cites {draft.source}: "{draft.quote}"'
    return line


class Claims(Family[ClaimsTask, ClaimsKey, ClaimsAnswer]):
    name = "claims"
    task_model = ClaimsTask
    key_model = ClaimsKey
    answer_model = ClaimsAnswer

    def instructions(self, task: ClaimsTask) -> str:
        drafts = _DRAFTS if any(claim.draft_citation for claim in task.claims) else ""
        rules = quoting_rules(task.max_quote_chars, "claim")
        claims = "\n".join(map(_listed, task.claims))
        return (
            f"{_VERDICTS}{rules} A claim that only they bear on is unsupported.{drafts}\n\n"
            f"Claims:\n{claims}"
        )

    def score(self, view: ClaimsView, answer: ClaimsAnswer) -> Score:
        return score_claims(view, answer)

    def score_unanswered(self, view: ClaimsView) -> Score:
        return Score(metrics=tally([missed(keyed) for keyed in view.key.claims]).metrics)

    def check(self, case: Case) -> Iterator[str]:
        asked = [claim.id for claim in ClaimsTask.model_validate(case.task).claims]
        key = ClaimsKey.model_validate(case.key).claims
        if len(set(asked)) < len(asked):
            yield "two claims of the task have the same id"
        if sorted(asked) != sorted(keyed.id for keyed in key):
            yield f"the key must have one verdict for each of the claims {', '.join(asked)}"
        for keyed in key:
            if keyed.verdict == "unsupported" and keyed.evidence:
                yield f"claim {keyed.id} is unsupported, so its key can have no evidence"
            yield from key_problems(case.sources, [p for group in keyed.evidence for p in group])


FAMILY = Claims
