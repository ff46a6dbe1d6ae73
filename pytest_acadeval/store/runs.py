"""A run's folder. Every record is its own file, written atomically, so a kill damages nothing."""

import contextlib
import shutil
from collections.abc import Iterator
from pathlib import Path

from pytest_acadeval.contract.base import canonical, digest, sha256
from pytest_acadeval.contract.baselines import Baseline
from pytest_acadeval.contract.cases import Case
from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.contract.results import Result, Solve
from pytest_acadeval.contract.runs import ControlsResult, Plan, Run
from pytest_acadeval.store.artifacts import Artifacts
from pytest_acadeval.store.atomic import PARTIAL, read_model, saving, write_atomic, write_model
from pytest_acadeval.store.seal import SEAL, broken_seal, write_seal

PLAN, RUN, BASELINE, DEFAULT_PARENT = "plan.json", "run.json", "gate.json", ".acadeval"
RECORDS = (PLAN, RUN, BASELINE, "cases", "artifacts", "solves", "results", "controls", "judgements")


def load_run(path: Path) -> Run:
    """From a run's folder or its run.json."""
    if path.is_dir() and not (path / RUN).exists():
        raise InputError(f"{path} has no {RUN}; name the folder that the run's summary printed")
    return read_model(path / RUN if path.is_dir() else path, Run)


def load_intact_run(path: Path) -> Run:
    """As `load_run`, but refuse a run whose files differ from its seal."""
    run, folder = load_run(path), path if path.is_dir() else path.parent
    if not run.finished and run.counts["not_evaluated"] < run.planned:
        raise InputError(f"{folder} was altered: it has results, but says that it never finished")
    is_copied_alone = not any((folder / name).exists() for name in (SEAL, PLAN))
    if run.finished and not is_copied_alone and (problems := broken_seal(folder, RECORDS)):
        raise InputError(f"{folder} was altered: {problems[0]}; fetch it again, or run it again")
    return run


class RunFolder:
    def __init__(self, path: Path) -> None:
        self.path = (path.parent if path.name == RUN else path).absolute()
        self.artifacts = Artifacts(self.path / "artifacts")
        self.judgements = self.path / "judgements"
        self.pending = self.path / ".pending"
        """Locks and markers of the solves in progress."""

    @property
    def is_used(self) -> bool:
        return any((self.path / name).exists() for name in RECORDS)

    @contextlib.contextmanager
    def claimed(self) -> Iterator[None]:
        """Keep other writers out. The lock dies with its process, so a kill leaves none."""
        from filelock import FileLock, Timeout

        lock = FileLock(self.path / ".lock", thread_local=False)
        with saving(self.path):
            self.path.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire(timeout=0)
        except Timeout:
            raise InputError(
                f"another run is using {self.path}; wait for it, or choose another folder"
            ) from None
        try:
            yield
        finally:
            lock.release()

    @contextlib.contextmanager
    def trial(self) -> Iterator[None]:
        """Provide the artifacts' folder, but leave the run's folder unused if the block fails."""
        with saving(self.path):
            self.artifacts.root.mkdir(exist_ok=True)
        try:
            yield
        except InputError:
            with contextlib.suppress(OSError):
                self.artifacts.root.rmdir()
            raise

    def mark(self, marker: Path) -> None:
        with saving(marker):
            marker.touch()

    def start(self, plan: Plan, cases: list[Case], unfinished: Run) -> None:
        """Record the denominator, and a run that cannot look green until it is finished."""
        write_model(self.path / RUN, unfinished)
        (self.path / SEAL).unlink(missing_ok=True)
        write_model(self.path / PLAN, plan)
        for case in cases:
            data = canonical(case)
            write_atomic(self.path / "cases" / f"{sha256(data)}.json", data)
        if self.path.parent.name == DEFAULT_PARENT:
            write_atomic(self.path.parent / ".gitignore", b"*\n")
        shutil.rmtree(self.pending, ignore_errors=True)
        shutil.rmtree(self.path / "results", ignore_errors=True)
        shutil.rmtree(self.path / "controls", ignore_errors=True)
        with saving(self.path):
            self.artifacts.root.mkdir(exist_ok=True)
            self.pending.mkdir(exist_ok=True)

    def finish(self, run: Run, baseline: Baseline | None) -> None:
        """Write the verdict, keep the baseline that it was gated on, and seal the folder."""
        (self.path / BASELINE).unlink(missing_ok=True)
        if baseline:
            write_model(self.path / BASELINE, baseline)
        shutil.rmtree(self.pending, ignore_errors=True)
        for leftover in [*self.path.glob(f"{PARTIAL}*"), *self.path.glob(f"*/{PARTIAL}*")]:
            shutil.rmtree(leftover) if leftover.is_dir() else leftover.unlink()
        # run.json comes last, so that no kill leaves a finished run without its seal.
        verdict = run.model_dump_json(indent=1).encode("utf-8") + b"\n"
        write_seal(self.path, RECORDS, {RUN: verdict})
        write_atomic(self.path / RUN, verdict)

    def plan(self) -> Plan:
        if not (self.path / PLAN).exists():
            raise InputError(f"{self.path} has no {PLAN}; name the folder of a run")
        return read_model(self.path / PLAN, Plan)

    def baseline(self) -> Baseline | None:
        path = self.path / BASELINE
        return read_model(path, Baseline) if path.exists() else None

    def case(self, case_sha256: str) -> Case:
        return read_model(self.path / "cases" / f"{case_sha256}.json", Case)

    def _record(self, kind: str, case_id: str, attempt: int) -> Path:
        return self.path / kind / f"{case_id}.{attempt}.json"

    def solve(self, case_id: str, attempt: int) -> Solve | None:
        """None also for a record that a power cut left unreadable: it is solved again."""
        with contextlib.suppress(InputError):
            return read_model(self._record("solves", case_id, attempt), Solve)
        return None

    def put_solve(self, case_id: str, attempt: int, solve: Solve) -> None:
        if earlier := self.solve(case_id, attempt):
            write_model(self.path / "solves" / "superseded" / f"{digest(earlier)}.json", earlier)
        write_model(self._record("solves", case_id, attempt), solve)

    def result(self, case_id: str, attempt: int) -> Result | None:
        path = self._record("results", case_id, attempt)
        return read_model(path, Result) if path.exists() else None

    def put_result(self, result: Result) -> None:
        write_model(self._record("results", result.id, result.attempt), result)

    def controls(self) -> list[ControlsResult]:
        paths = sorted((self.path / "controls").glob("*.json"))
        return [read_model(path, ControlsResult) for path in paths]

    def put_controls(self, controls: ControlsResult) -> None:
        write_model(self.path / "controls" / f"{controls.case}.json", controls)
