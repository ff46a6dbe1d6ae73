"""Exit 1 unless two runs give each case the same digest.

python .ci/same_digests.py REFERENCE OTHER [FAMILY that OTHER's platform may exclude]
"""

import sys
from pathlib import Path

from pytest_acadeval.contract.runs import CaseResult
from pytest_acadeval.store.runs import load_run


def described(case: CaseResult | None) -> str:
    if case is None:
        return "missing"
    found = [f"{finding.code}: {finding.message}" for finding in case.findings] or case.reason
    return f"{case.status}, artifact {case.artifact_sha256}, {found}"


def is_excluded(case: CaseResult) -> bool:
    return all(result.solve and result.solve.ending == "excluded" for result in case.attempts)


def main(reference: str, other: str, excludable: str = "") -> int:
    ours, theirs = ({c.id: c for c in load_run(Path(run)).cases} for run in (reference, other))
    excluded = [c.id for c in theirs.values() if c.family == excludable and is_excluded(c)]
    compared = sorted({*ours, *theirs}.difference(excluded))
    scored = {c.id for c in ours.values() if c.status in ("pass", "fail")}.intersection(theirs)
    differing = [i for i in compared if i not in scored or ours[i].digest != theirs[i].digest]
    for case_id in differing:
        print(case_id)
        for name, cases in ((reference, ours), (other, theirs)):
            print(f"  {name}: {described(cases.get(case_id))}")
    same = len(compared) - len(differing)
    print(f"{other}: {same} digests as in {reference}, {len(differing)} not, excluded: {excluded}")
    return int(bool(differing) or not same)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
