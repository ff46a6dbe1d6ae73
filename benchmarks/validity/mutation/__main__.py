"""Mutation-test the scorers: does some trial notice each small change to a decision?

Run: python -m benchmarks.validity.mutation [--cache DIR] [--families A,B] [PATH PREFIX...]
A prefix such as families/claims limits the mutants, and --families the trials. POSIX only.
"""

import argparse
import gc
import os
import signal
import sys
import tempfile
from collections import Counter
from itertools import chain, zip_longest
from pathlib import Path
from types import CodeType, FunctionType

import yaml

from benchmarks.validity import trials
from benchmarks.validity.mutation.corpus import Coverage, Stored, scorer_caches, stored_trials
from benchmarks.validity.mutation.mutants import Mutant, mutants_of
from pytest_acadeval.confinement.policy import PACKAGE

EXPLANATIONS = Path(__file__).with_name("survivors")
_NOT_SCORERS = ("scoring/judge/", "scoring/process", "scoring/worker", "scoring/registry")
_HANG_S = 5


def _code_of(code: CodeType, function: str) -> CodeType | None:
    inner = (_code_of(c, function) for c in code.co_consts if isinstance(c, CodeType))
    return code if code.co_qualname == function else next(filter(None, inner), None)


def is_killed(
    mutant: Mutant, live: list[FunctionType], caches: list, reaching: list[Stored]
) -> bool:
    """A wrong result, a crash and a hang all count as noticed."""
    if not reaching:
        return False
    if child := os.fork():
        return os.waitpid(child, 0)[1] != 0
    code = _code_of(mutant.compile(), mutant.function)
    for function in live:
        function.__code__ = code
    for cache in caches:
        cache.cache_clear()
    try:
        for item in reaching:
            signal.setitimer(signal.ITIMER_VIRTUAL, _HANG_S)
            if not item.trial.is_met(item.score()):
                os._exit(1)
    except BaseException:
        os._exit(1)
    os._exit(0)


def _reaching(coverage: Coverage, path: Path, mutant: Mutant) -> list[Stored]:
    """Written trials first, taking turns by the code wanted, so that a killing one comes early."""
    items = {id(i): i for line in mutant.lines for i in coverage.trials.get((str(path), line), ())}
    by_codes: dict[object, list[Stored]] = {}
    for item in items.values():
        by_codes.setdefault((item.trial.codes, bool(item.trial.expects)), []).append(item)
    in_turns = filter(None, chain.from_iterable(zip_longest(*by_codes.values())))
    return sorted(in_turns, key=lambda item: item.trial.seeded)


def _explanations() -> dict[str, dict[str, str]]:
    files = [yaml.safe_load(path.read_bytes()) or {} for path in EXPLANATIONS.glob("*.yaml")]
    return {module: reasons for file in files for module, reasons in file.items()}


def run(stored: list[Stored], prefixes: tuple[str, ...]) -> Counter:
    coverage, counts, explained = Coverage(stored), Counter(), _explanations()
    for name in coverage.unmet:
        print(f"left out, because the real scorer fails it: {name}")
    live = [o for o in gc.get_objects() if isinstance(o, FunctionType)]
    caches = scorer_caches()
    gc.freeze()
    for path in sorted([*PACKAGE.glob("scoring/**/*.py"), *PACKAGE.glob("families/**/*.py")]):
        module = path.relative_to(PACKAGE).as_posix()
        if module.startswith(_NOT_SCORERS) or not module.startswith(prefixes):
            continue
        own = [f for f in live if f.__code__.co_filename == str(path)]
        # A function that scoring never enters is a tool, a prompt or a check of packs.
        for mutant in (
            m for m in mutants_of(path) if (str(path), m.function) in coverage.functions
        ):
            targets = [f for f in own if f.__code__.co_qualname == mutant.function]
            reason = explained.get(module, {}).get(mutant.name)
            # Thousands of seeded trials would only confirm what is already explained.
            reaching = [
                i for i in _reaching(coverage, path, mutant) if not (reason and i.trial.seeded)
            ]
            if is_killed(mutant, targets, caches, reaching):
                counts["killed"] += 1
            elif reason:
                counts[f"explained ({reason.partition(':')[0]})"] += 1
            else:
                counts["unexplained"] += 1
                print(f"{module}:{mutant.lines[0]}\t{mutant.name}", flush=True)
    return counts


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cache", type=Path, help="keep the trials' artifacts here between runs")
    parser.add_argument("--families", type=lambda text: text.split(","), default=trials.FAMILIES)
    parser.add_argument("prefixes", nargs="*", default=[""])
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        cache = args.cache or Path(scratch)
        stored = [item for family in args.families for item in stored_trials(family, cache)]
        counts = run(stored, tuple(args.prefixes))
    print(f"{counts.total()} mutants, {len(stored)} trials:", dict(sorted(counts.items())))
    return int(counts["unexplained"] > 0)


if __name__ == "__main__":
    sys.exit(main())
