"""Check what .ci/wine left in the current folder."""

from pathlib import Path

import psutil

from pytest_acadeval.contract.releases import Evidence
from pytest_acadeval.store.atomic import read_model
from pytest_acadeval.store.runs import load_intact_run

evidence = read_model(Path("evidence/evidence.json"), Evidence)
linux, wine = evidence.runs
reruns = {case.id for case in load_intact_run(Path("linux")).cases if case.family == "data"}
assert wine.platform.startswith("wine-"), wine.platform
assert (set(linux.exclusions), set(wine.exclusions)) == (set(), reruns), wine.exclusions
summary = Path("evidence/EVIDENCE.md").read_text(encoding="utf-8")
assert reruns and all(case_id in summary for case_id in reruns), summary
assert evidence.platform_variance.value == 0, evidence.differing_cases

results = [case.attempts[0] for case in load_intact_run(Path("command")).cases]
endings = {(result.failure_type, result.solve and result.solve.usage.tokens) for result in results}
assert endings == {("timeout", None), ("wrong_verdict", 7)}, results
sleeper = f"{Path.cwd().name}-sleeper"
survivors = [p for p in psutil.process_iter(["cmdline"]) if sleeper in (p.info["cmdline"] or ())]
assert Path("hung").exists() and not survivors, survivors

for case in load_intact_run(Path("scorer")).cases:
    assert (case.status, case.isolation) == ("error", "audit-hooks"), case
    assert "refused in a confined process" in case.findings[0].message + case.reason, case
