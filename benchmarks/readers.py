"""How CPU time and memory grow when a file holds ten times the text.

    python -m benchmarks.readers [--paragraphs N]

Each figure is the least of several fresh processes. Memory is the rise in the process's peak
resident size, so it counts the C libraries too. It needs the `export` extra and a POSIX system.
Exits with 1 if anything costs more than twelve times as much.
"""

import argparse
import gc
import json
import random
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable
from pathlib import Path

from pytest_acadeval.auditing import audit
from pytest_acadeval.documents.locating import find
from pytest_acadeval.documents.readers import read_document
from pytest_acadeval.documents.readers.records import read_records

LIMIT = 12
REPEATS = 3
WORDS = ("sleep", "onset", "trial", "adults", "dose", "cohort", "pain", "fell", "rose", "naïve")


def paragraphs(count: int) -> list[str]:
    rng = random.Random(0)

    def sentence() -> str:
        words = " ".join(rng.choices(WORDS, k=14))
        return f"The {words} by {rng.randrange(100, 99_999)} minutes [{rng.randint(1, 3)}]."

    return [" ".join(sentence() for _ in range(4)) for _ in range(count)]


def write_samples(folder: Path, count: int) -> None:
    import typst

    texts = paragraphs(count)

    def each(template: str) -> str:
        return "".join(template.format(n=n, text=text) for n, text in enumerate(texts))

    sections = each("<sec><title>Part {n}</title><p>{text}</p></sec>")
    files = {
        "a.md": each("## Part {n}\n\n{text}\n\n"),
        "a.txt": each("{text}\n\n"),
        "a.html": each("<h2>Part {n}</h2><p>{text}</p>"),
        "a.xml": f"<article><body>{sections}</body></article>",
        "a.csv": "id,claim\n" + each("{n},{text}\n"),
        "a.jsonl": each('{{"id": {n}, "claim": "{text}"}}\n'),
    }
    (folder / "sources").mkdir(parents=True)
    files |= {f"sources/{n + 1}.txt": "\n\n".join(texts[n::3]) for n in range(3)}
    # The draft restates one sentence from every fifth paragraph of its sources.
    restated = (f"{texts[n].partition(' [')[0]} [{n % 3 + 1}]." for n in range(0, count, 5))
    files["draft.md"] = "\n\n".join(restated)
    for name, content in files.items():
        (folder / name).write_text(content, "utf-8")
    with zipfile.ZipFile(folder / "a.docx", "w", zipfile.ZIP_DEFLATED) as archive:
        body = each("<p><r><t>{text}</t></r></p>")
        archive.writestr("word/document.xml", f"<document><body>{body}</body></document>")
    markup = each("= Part {n}\n{text}\n\n").encode()
    (folder / "a.pdf").write_bytes(typst.compile(markup, ignore_system_fonts=True))


JOBS: dict[str, Callable[[Path], object]] = {
    "Markdown": lambda folder: read_document(folder / "a.md"),
    "plain text": lambda folder: read_document(folder / "a.txt"),
    "HTML": lambda folder: read_document(folder / "a.html"),
    "JATS": lambda folder: read_document(folder / "a.xml"),
    "DOCX": lambda folder: read_document(folder / "a.docx"),
    "PDF": lambda folder: read_document(folder / "a.pdf"),
    "CSV": lambda folder: read_records(folder / "a.csv"),
    "JSON Lines": lambda folder: read_records(folder / "a.jsonl"),
    "absent quote": lambda folder: find(read_document(folder / "a.txt").text, "sleep was lost"),
    "audit": lambda folder: audit(folder / "draft.md", sources=folder / "sources"),
}


def peak_mib() -> float:
    status = Path("/proc/self/status")
    if status.exists():
        # On Linux, getrusage() starts from the parent's peak.
        return int(status.read_text("utf-8").split("VmHWM:")[1].split()[0]) / 1024
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024**2


def measure_here(job: str, warm_up: Path, folder: Path) -> tuple[float, float]:
    JOBS[job](warm_up)
    gc.collect()
    memory, started = peak_mib(), time.process_time()
    JOBS[job](folder)
    return time.process_time() - started, peak_mib() - memory


def measure(job: str, warm_up: Path, folder: Path) -> tuple[float, float]:
    command = [
        sys.executable,
        "-m",
        "benchmarks.readers",
        "--measure",
        job,
        str(warm_up),
        str(folder),
    ]
    runs = [json.loads(subprocess.check_output(command)) for _ in range(REPEATS)]
    return min(seconds for seconds, _ in runs), min(memory for _, memory in runs)


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure how the readers scale.")
    parser.add_argument("--paragraphs", type=int, default=500, help="in the smaller file")
    parser.add_argument("--only", choices=JOBS, action="append")
    parser.add_argument("--measure", nargs=3, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.measure:
        print(json.dumps(measure_here(args.measure[0], *map(Path, args.measure[1:]))))
        return 0
    worst = 0.0
    with tempfile.TemporaryDirectory() as scratch:
        tiny, small, large = (Path(scratch, name) for name in ("tiny", "small", "large"))
        for folder, count in ((tiny, 6), (small, args.paragraphs), (large, 10 * args.paragraphs)):
            write_samples(folder, count)
        print(f"{(small / 'a.txt').stat().st_size:,} bytes of text, then ten times as much")
        for job in args.only or JOBS:
            (time_1, memory_1), (time_10, memory_10) = (
                measure(job, tiny, f) for f in (small, large)
            )
            # The resident size moves in steps, so under a mebibyte it measures nothing.
            ratios = time_10 / time_1, memory_10 / max(memory_1, 1)
            worst = max(worst, *ratios)
            print(
                f"{job:<13}{time_1:7.3f} s {time_10:7.3f} s {ratios[0]:5.1f}x "
                f"{memory_1:7.1f} MiB {memory_10:7.1f} MiB {ratios[1]:5.1f}x",
                flush=True,
            )
    return int(worst > LIMIT)


if __name__ == "__main__":
    sys.exit(main())
