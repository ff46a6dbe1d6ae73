"""Turn a stored solve into a result, through the confined scorer."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pytest_acadeval.contract.base import Model, digest
from pytest_acadeval.contract.cases import Case
from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.contract.ledger import Label
from pytest_acadeval.contract.results import Result, Solve, Status
from pytest_acadeval.contract.view import Score, pair_hash
from pytest_acadeval.scoring.process import ScorerProcess
from pytest_acadeval.scoring.protocol import Reply, Request
from pytest_acadeval.scoring.registry import Families
from pytest_acadeval.store.artifacts import Artifacts
from pytest_acadeval.store.atomic import StoreError, read_model, write_model

if TYPE_CHECKING:
    from pytest_acadeval.scoring.judge import Judge


class _Judgement(Model):
    format: int = 1
    judge: str
    label: Label


class Judgements:
    """A judge's labels, kept in the run so that scoring can be repeated offline."""

    def __init__(self, folder: Path, identity: str, judge: "Judge | None") -> None:
        self.identity, self._folder, self._judge = identity, folder, judge

    def labels(self, pairs: Sequence[tuple[str, str]]) -> dict[str, Label]:
        paths = {pair: self._folder / f"{digest([self.identity, *pair])}.json" for pair in pairs}
        if new := [pair for pair, path in paths.items() if not path.exists()]:
            if self._judge is None:
                raise LookupError("the run holds no label for a claim; name the judge again")
            for pair, label in zip(new, self._judge.judge(new), strict=True):
                write_model(paths[pair], _Judgement(judge=self.identity, label=label))
        return {pair_hash(*pair): read_model(p, _Judgement).label for pair, p in paths.items()}


class Grader:
    def __init__(
        self,
        families: Families,
        process: ScorerProcess,
        artifacts: Artifacts,
        judgements: Judgements | None = None,
        extra_scorers: bool = True,
    ) -> None:
        self.families, self.process, self.artifacts = families, process, artifacts
        self._judgements, self._extra_scorers = judgements, extra_scorers

    def _ask(self, case: Case, sha: str) -> Reply:
        request = Request(
            case=case,
            artifact=self.artifacts.path(sha),
            labels={} if self._judgements else None,
            extra_scorers=self._extra_scorers,
        )
        intact_before = self.artifacts.intact(sha)
        reply = self.process.score(request)
        if self._judgements and reply.wanted:
            try:
                labels = self._judgements.labels(reply.wanted)
            except StoreError:
                raise
            except Exception as error:
                return reply.model_copy(update={"problem": f"the judge failed: {error}"})
            reply = self.process.score(request.model_copy(update={"labels": labels}))
        if intact_before and self.artifacts.intact(sha):
            return reply
        when = "while it was scored" if intact_before else "after it was stored"
        return reply.model_copy(update={"problem": f"the artifact was altered {when}"})

    def _judged(self, case: Case, solve: Solve) -> dict[str, Any]:
        reply = self._ask(case, solve.artifact_sha256) if solve.artifact_sha256 else Reply()
        score = reply.score or Score()
        findings = [*score.findings, *(reply.extra or [])]
        # Misconduct stays on record even when an outage or `Unsupported` followed it.
        for sha in solve.abandoned:
            earlier = self._ask(case, sha).score or Score()
            findings += [f for f in earlier.findings if f.critical and f not in findings]
        critical = [finding for finding in findings if finding.critical]
        status: Status = "fail" if findings else "pass"
        if solve.ending in ("not_evaluated", "excluded"):
            score, findings, status = Score(), critical, "not_evaluated"
        elif solve.ending in ("provider_outage", "harness_error"):
            last_line = solve.reason.strip().rpartition("\n")[2]
            broke = Finding(code=solve.ending, message=last_line)
            score, findings, status = Score(), [*critical, broke], "error"
        elif reply.problem:
            code = "scorer_timeout" if reply.timed_out else "scorer_crash"
            broke = Finding(code=code, message=reply.problem)
            score, findings, status = Score(), [*critical, broke], "error"
        findings.sort(key=lambda finding: not finding.critical)
        return {
            **dict(score),
            "findings": findings,
            "status": status,
            "failure_type": findings[0].code if findings else None,
            "isolation": reply.isolation,
        }

    def grade(self, case: Case, attempt: int, solve: Solve) -> Result:
        return Result(
            **self._judged(case, solve),
            id=case.id,
            family=case.family,
            attempt=attempt,
            reason=solve.reason,
            case_version=case.version,
            case_sha256=case.hash_of(),
            sources={source.id: source.revision for source in case.sources},
            scorer_version=self.families[case.family].scorer_version,
            rubric_version=case.rubric_version,
            judge=self._judgements.identity if self._judgements else None,
            solve=solve,
        )
