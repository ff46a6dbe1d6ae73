"""The same trivial cases through bare pytest, pydantic-evals, Inspect AI and this plugin.

Run, with pydantic-evals and inspect-ai installed: python -m benchmarks.speed [SIZE...]
CPU time and memory count the whole process tree. POSIX only.
"""

import contextlib
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

import psutil

HERE = Path(__file__).with_name("workloads")
SIZES, PEERS_UP_TO = (12, 118, 1180, 11800), 1180
PYTEST = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider"]
PLUGINS = ["-p", "acadeval", "-p", "xdist", "-p", "hypothesispytest"]
PLUGIN = [
    *PYTEST,
    *PLUGINS,
    "--acadeval-profile=full",
    "--acadeval-pack=pack",
    "--acadeval-solver=trivial:solve",
]
CONTENDERS = {
    "bare pytest": [*PYTEST, "with_pytest.py"],
    "pydantic-evals": [sys.executable, "with_pydantic_evals.py"],
    "Inspect AI": [sys.executable, "with_inspect.py"],
    "acadeval, cases only": [*PLUGIN, "-m", "acadeval_case"],
    "acadeval, with pairs and controls": PLUGIN,
}
# Other tools' pytest plugins are no cost of ours, nor of bare pytest.
ENVIRONMENT = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}


class Cost(NamedTuple):
    cpu_s: float
    wall_s: float
    peak_mib: float


def _tree_memory(root: psutil.Process) -> int:
    """Proportional where the system has it, so that pages shared with a fork count once."""
    total = 0
    with contextlib.suppress(psutil.Error):
        for process in (root, *root.children(recursive=True)):
            with contextlib.suppress(psutil.Error):
                memory = process.memory_full_info()
                total += getattr(memory, "pss", memory.rss)
    return total


def measure(command: list[str], folder: Path, environment: dict = ENVIRONMENT) -> Cost:
    started, peak = time.monotonic(), 0
    with tempfile.TemporaryFile() as log:
        process = subprocess.Popen(command, cwd=folder, env=environment, stdout=log, stderr=log)
        root = psutil.Process(process.pid)
        while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
            peak = max(peak, _tree_memory(root))
            time.sleep(0.03)
        process.returncode = os.waitstatus_to_exitcode(ended[1])
        if process.returncode:
            log.seek(0)
            sys.exit(f"{command} failed:\n{log.read().decode()[-3000:]}")
    return Cost(ended[2].ru_utime + ended[2].ru_stime, time.monotonic() - started, peak / 2**20)


def prepare(folder: Path, solves: int) -> None:
    """Half the solves are supported claims; the rest are the same without their evidence."""
    shutil.copytree(HERE, folder)
    (folder / "pytest.ini").touch()
    claims = [f"Sample {n} is stable in light." for n in range(solves // 2)]
    rows = [
        {"claim": c, "evidence": f"We kept it a year. {c}", "label": "supported"} for c in claims
    ]
    twins = [row | {"evidence": "", "label": "unsupported"} for row in rows]
    (folder / "bases.json").write_text(json.dumps(rows), encoding="utf-8")
    (folder / "rows.json").write_text(json.dumps(rows + twins), encoding="utf-8")
    command = [
        sys.executable,
        "-m",
        "pytest_acadeval.cli",
        "pack",
        "import-claims",
        "bases.json",
        "pack",
    ]
    subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)


def median_costs(commands: dict[str, list[str]], folder: Path, rounds: int) -> dict[str, Cost]:
    """The contenders take turns, so that a busy spell of the machine hits all alike."""
    costs = [
        {name: measure(command, folder) for name, command in commands.items()}
        for _ in range(rounds)
    ]
    return {
        name: Cost(*map(statistics.median, zip(*(c[name] for c in costs), strict=True)))
        for name in commands
    }


def idle_cost(folder: Path) -> str:
    (folder / "test_one.py").write_text("def test_one(): assert True", encoding="utf-8")
    plain = [*PYTEST, *PLUGINS[2:], "test_one.py"]
    costs = median_costs({"on": [*plain, *PLUGINS[:2]], "off": plain}, folder, 40)
    ratio = costs["on"].cpu_s / costs["off"].cpu_s
    return f"With no profile, one test costs {ratio:.3f} times the CPU."


def overlap_cost(folder: Path) -> str:
    quick = [*CONTENDERS["acadeval, cases only"], "--acadeval-concurrency=16"]
    slow = [*quick, "--acadeval-solver=trivial:solve_slowly"]
    costs = median_costs({"quick": quick, "slow": slow}, folder, 3)
    return (
        f"48 one-second solves at concurrency 16 take {costs['slow'].wall_s:.2f} s; "
        f"instant ones take {costs['quick'].wall_s:.2f} s."
    )


def main(sizes: list[int]) -> None:
    print(
        ", ".join(f"{name} {version(name)}" for name in ("pytest", "pydantic-evals", "inspect-ai"))
    )
    print("\n| Solves | Tool | CPU s | Wall s | Peak MiB |\n|--:|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as scratch:
        for size in sizes:
            prepare(folder := Path(scratch, str(size)), size)
            is_small = size <= PEERS_UP_TO
            commands = {n: c for n, c in CONTENDERS.items() if is_small or "cases only" in n}
            for name, cost in median_costs(
                commands, folder, 3 if size < PEERS_UP_TO else 1
            ).items():
                figures = f"{cost.cpu_s:.2f} | {cost.wall_s:.2f} | {cost.peak_mib:.0f}"
                print(f"| {size:,} | {name} | {figures} |", flush=True)
        prepare(folder := Path(scratch, "overlap"), 48)
        print("", idle_cost(folder), overlap_cost(folder), sep="\n")


if __name__ == "__main__":
    main([int(size) for size in sys.argv[1:]] or list(SIZES))
