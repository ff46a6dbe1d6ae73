"""What a run is asked to do."""

from dataclasses import dataclass, field
from pathlib import Path

from pytest_acadeval.solving.solve import SolveSettings


@dataclass(frozen=True)
class Options:
    profile: str
    root: Path
    packs: tuple[Path, ...] = ()
    families: tuple[str, ...] = ()
    cases: tuple[str, ...] = ()
    repeat: int = 1
    shard: tuple[int, int] | None = None
    scorers: tuple[str, ...] = ()
    scorer_timeout_s: float = 60
    judge: str | None = None
    baseline: Path | None = None
    out: Path | None = None
    resume: bool = False
    solving: SolveSettings = field(default_factory=SolveSettings)
