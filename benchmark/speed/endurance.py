"""Whether a run of 10,000 attempts keeps every core busy, and its memory flat.

A shell harness copies a one-paragraph document. Memory is that of the command and its graders,
after the first tenth of the attempts and after the last. The cores' load is the whole machine's
between those moments, so the machine must be otherwise idle.
"""

import contextlib
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import psutil
from bench import Bench, heading, row
from copying import lay_out
from timing import UNSCATHED

from unscathed.runs.measurements import record
from unscathed_scoring.errors import UnscathedError

ATTEMPTS, EPOCHS = 10_000, 10
LEAST_BUSY, MOST_GROWTH = 0.85, 1.25


def run(bench: Bench) -> None:
    count = (bench.attempts or ATTEMPTS) // EPOCHS * EPOCHS
    out = Path(tempfile.mkdtemp(dir=bench.folder))
    suite, harness = lay_out(bench.folder, tasks=count // EPOCHS)
    options = "--suite", suite, "--harness", harness, "--epochs", str(EPOCHS), "--out", out
    with psutil.Popen([UNSCATHED, "run", *options], stdout=subprocess.DEVNULL) as process:
        rows = _rows_stored(process, out / harness.name / "attempts.jsonl")
        samples = [
            (time.monotonic(), done, _megabytes(process), psutil.cpu_percent() / 100)
            for done in rows
            if count // 10 <= done < count
        ]
    if process.returncode or len(samples) < 2:
        raise UnscathedError("the run failed, or was too short to watch")
    times, dones, megabytes, loads = zip(*samples, strict=True)
    first, last, busy = megabytes[0], megabytes[-1], sum(loads[1:]) / len(loads[1:])
    rate = (dones[-1] - dones[0]) / (times[-1] - times[0])
    heading(f"{count:,} attempts, {rate:.0f} a second")
    row("cores busy", f"{busy:.0%}", note=bench.judge(busy >= LEAST_BUSY, f"{LEAST_BUSY:.0%}"))
    row("MB", f"{first:.0f}", f"{last:.0f}", note=bench.judge(last <= MOST_GROWTH * first, "flat"))
    figures = {"attempts": count, "a_second": rate, "busy": busy, "first": first, "last": last}
    record("endurance", "run", figures)


def _rows_stored(process: psutil.Popen, file: Path) -> Iterator[int]:
    """Once a second, while the process runs."""
    while process.poll() is None:
        yield file.read_bytes().count(b"\n") if file.exists() else 0
        time.sleep(1)


def _megabytes(process: psutil.Process) -> float:
    """Sandboxes come and go, and are left out."""
    total = 0
    for each in (process, *process.children()):
        with contextlib.suppress(psutil.NoSuchProcess):
            total += each.memory_info().rss if each.exe() == process.exe() else 0
    return total / 2**20
