"""Set up .venv from the lock file if need be, then do one job in it.

python scripts/dev.py run [PYTEST OPTIONS]    evaluate the starter against its baseline
python scripts/dev.py test [PYTEST OPTIONS]   run the tests
python scripts/dev.py setup                   also install the judge and the linters
python scripts/dev.py lock                    write requirements.lock again (needs uv)
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("pytest-acadeval needs Python 3.11 or newer")

import tomllib

ROOT = Path(__file__).resolve().parent.parent
VENV, LOCK, PROJECT = ROOT / ".venv", ROOT / "requirements.lock", ROOT / "pyproject.toml"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(BIN / "python")
GROUPS = tomllib.loads(PROJECT.read_text(encoding="utf-8"))["dependency-groups"]
TEST_NEEDS = ["-e", ".[mcp,provenance,watermark,export]", *GROUPS["test"]]
MAIN_JOB = [
    "--acadeval-profile=compact",
    "--acadeval-solver=starter",
    "--acadeval-baseline=baselines/starter-compact.json",
]


def call(*command: str) -> None:
    environment = os.environ | {"PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}"}
    if code := subprocess.call(command, cwd=ROOT, env=environment):
        sys.exit(code)


def install(*needs: str, with_pip: bool = False) -> None:
    """With uv where it is installed, since that is quicker."""
    wanted = hashlib.sha256(repr(needs).encode() + LOCK.read_bytes() + PROJECT.read_bytes())
    stamp = VENV / f"installed-{wanted.hexdigest()[:16]}"
    if stamp.exists():
        return
    if not shutil.which(PYTHON):
        call(sys.executable, "-m", "venv", str(VENV))
    print(f"Installing into .venv: {' '.join(needs)}", flush=True)
    installer = [PYTHON, "-m", "pip", "install"]
    if (uv := shutil.which("uv")) and not with_pip:
        installer = [uv, "pip", "install", "--python", shutil.which(PYTHON), "--compile-bytecode"]
    call(*installer, "--quiet", "--constraint", LOCK.name, *needs)
    # An editable install is not compiled, and some machines forbid caching bytecode later.
    call(PYTHON, "-m", "compileall", "-q", "pytest_acadeval")
    stamp.touch()


def main(job: str = "", *options: str) -> None:
    if job == "run":
        install("-e", ".")
        call(PYTHON, "-m", "pytest", *MAIN_JOB, *options)
    elif job == "test":
        install(*TEST_NEEDS)
        call(PYTHON, "-m", "pytest", "-q", "-n", "auto", "--dist", "worksteal", *options)
    elif job == "setup":
        install(*TEST_NEEDS)
        # Only pip heeds a machine's own index settings, which may offer a small CPU build.
        install("torch", with_pip=True)
        install("transformers", *GROUPS["lint"])
    elif job == "lock":
        groups = [word for group in GROUPS for word in ("--group", group)]
        plain = ["--universal", "--python-version", "3.11", "--no-header", "--no-annotate"]
        call(
            "uv",
            "pip",
            "compile",
            "-q",
            PROJECT.name,
            "--all-extras",
            *groups,
            *plain,
            "-o",
            LOCK.name,
            *options,
        )
    else:
        sys.exit(__doc__)


if __name__ == "__main__":
    main(*sys.argv[1:])
