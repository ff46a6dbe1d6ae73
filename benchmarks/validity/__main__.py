"""How good is the gate? Lazy solvers, seeded faults and harmless rewrites, for every family.

Run: python -m benchmarks.validity [--seed N] [FAMILY...]
"""

import argparse
import sys
from collections import Counter

from benchmarks.validity import trials
from pytest_acadeval import evaluate
from pytest_acadeval.running.replay import Replayer

FEWEST_FAULTS, LEAST_CAUGHT, MOST_FALSE_ALARMS = 2000, 0.99, 0.01


def lazy_rows(family: str, totals: Counter) -> list[str]:
    rows = []
    for name, solver in trials.lazy_solvers(family).items():
        run = evaluate(solver, packs=[trials.pack_of(family).folder])
        if not run.complete:
            sys.exit(f"{family} cannot be measured here: {run.reasons}")
        pairs = sum(pair.status == "pass" for pair in run.pairs)
        totals.update(solvers=1, pairs=len(run.pairs), pairs_passed=pairs)
        rows.append(
            f"| {family} | {name} | {run.counts['pass']}/{run.planned} | {pairs}/{len(run.pairs)} |"
        )
    return rows


def seeded_row(family: str, seed: int, totals: Counter) -> str:
    pack, counts = trials.pack_of(family), Counter()
    with Replayer([pack]) as replayer:
        for kind, made in (("faults", trials.faults), ("rewrites", trials.rewrites)):
            # A generator may make the same edit twice; it counts once.
            for trial in {
                (t.case.id, t.script.model_dump_json()): t for t in made(pack, seed)
            }.values():
                result = replayer.replay(trial.case, trial.script)
                missed = not trial.is_met(result) or result.status not in ("pass", "fail")
                counts.update({kind: 1, f"{kind}_missed": missed})
                if missed:
                    found = [f"{finding.code}: {finding.message}" for finding in result.findings]
                    print(
                        f"{trial.name}: wanted {sorted(trial.codes)}, got {found}", file=sys.stderr
                    )
    totals.update(counts)
    return _row(family, counts)


def _row(name: str, counts: Counter) -> str:
    caught = f"{counts['faults'] - counts['faults_missed']:,}/{counts['faults']:,}"
    return f"| {name} | {caught} | {counts['rewrites_missed']}/{counts['rewrites']:,} |"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("families", nargs="*", metavar="FAMILY")
    args, totals = parser.parse_args(), Counter()
    families = args.families or trials.FAMILIES
    print("| Family | Lazy solver | Cases passed | Pairs passed |\n|---|---|--:|--:|")
    for family in families:
        print(*lazy_rows(family, totals), sep="\n", flush=True)
    print("\n{solvers} lazy solvers pass {pairs_passed} of {pairs} pairs.".format_map(totals))
    print("\n| Family | Faults given their code | Rewrites wrongly failed |\n|---|--:|--:|")
    for family in families:
        print(seeded_row(family, args.seed, totals), flush=True)
    print(_row("all", totals))
    return int(
        totals["pairs_passed"] > 0
        or (not args.families and totals["faults"] < FEWEST_FAULTS)
        or totals["faults_missed"] > (1 - LEAST_CAUGHT) * totals["faults"]
        or totals["rewrites_missed"] > MOST_FALSE_ALARMS * totals["rewrites"]
    )


if __name__ == "__main__":
    sys.exit(main())
