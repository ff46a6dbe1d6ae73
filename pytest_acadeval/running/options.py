"""What a run is asked to do."""

from dataclasses import dataclass, field
from pathlib import Path

from pytest_acadeval.packs.loading import FULL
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
    packs_are_named: bool = True
    """False when `packs` only repeats what an earlier run chose by default."""

    @property
    def holds_reserve(self) -> bool:
        """Whoever names a pack, a family or a case gets all of it."""
        is_narrowed = (self.packs and self.packs_are_named) or self.families or self.cases
        return self.profile == FULL and not is_narrowed
