"""The time and memory that `unscathed board` needs for a million attempts.

    .venv/bin/python benchmark/speed/leaderboard.py [--attempts N]

Fifty made-up pipelines try each task five times. The tasks are the built-in ones and then made-up
ones, twenty to a document. A failure on a built-in document has an output file, so the pages of
evidence are really drawn. Exits 1 if a goal is missed.
"""

import hashlib
import io
import json
import resource
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import click

from unscathed.paths import DATA
from unscathed.runs.measurements import record
from unscathed.tasks.suites import load_suite
from unscathed_scoring.checker import compare

PIPELINES, EPOCHS, TASKS_IN_A_DOCUMENT = 50, 5, 20
MOST_SECONDS, MOST_MEGABYTES, MOST_FRONT_KILOBYTES = 30, 2000, 500
FAILURES = ("damaged", "damaged", "damaged", "declined", "incomplete", "broken", "error")
SAMPLE = DATA / "runs" / "quick" / "python-docx"

Row = dict[str, Any]


def tasks(count: int) -> list[Row]:
    builtin = [
        (task.spec.id, task.digest, task.spec.family, task.spec.document)
        for task in load_suite("builtin").tasks
    ]
    made_up = (
        (f"own-{n}", sha256(b"%d" % n), builtin[n % 600][2], f"{n // TASKS_IN_A_DOCUMENT}.docx")
        for n in range(count - len(builtin))
    )
    keys = ("task", "task_digest", "family", "document")
    return [dict(zip(keys, each, strict=True)) for each in [*builtin, *made_up][:count]]


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


@cache
def damage(document: str) -> tuple[bytes, list[Row]]:
    """A copy with words changed in four places, and its findings."""
    name = document if document.startswith("builtin/") else "builtin/services-agreement.docx"
    source, out = DATA / "corpus" / name, io.BytesIO()
    with zipfile.ZipFile(source) as parts, zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as copy:
        for part in parts.namelist():
            changes = 4 if part == "word/document.xml" else 0
            copy.writestr(part, parts.read(part).replace(b"</w:t>", b" now</w:t>", changes))
    found = compare(source, out.getvalue())
    return out.getvalue(), [each._asdict() | {"severity": "error"} for each in found]


def attempts(chance: Random, subjects: list[Row]) -> Iterator[Row]:
    skill, template = chance.random(), first_row()
    outputs = cache(lambda document: sha256(damage(document)[0]))
    for subject in subjects:
        document = subject["document"] if "/" in subject["document"] else ""
        for epoch in range(1, EPOCHS + 1):
            outcome = "safe" if chance.random() < skill else chance.choice(FAILURES)
            is_harm = outcome in ("damaged", "broken", "incomplete")
            yield (template | subject) | {
                "epoch": epoch,
                "claim": {"declined": "declined", "error": "failed"}.get(outcome, "done"),
                "outcome": outcome,
                "silent": is_harm,
                "findings": damage(document)[1] if is_harm else [],
                "output": outputs(document),
                "tokens": chance.randrange(90_000),
                "cost_usd": skill * chance.random(),
                "seconds": 60 * chance.random(),
            }


def first_row() -> Row:
    row: Row = json.loads((SAMPLE / "attempts.jsonl").read_text().splitlines()[0])
    return row


def write_runs(runs: Path, count: int) -> None:
    subjects = tasks(count // (PIPELINES * EPOCHS))
    documents = {each["document"] for each in subjects if "/" in each["document"]}
    for number in range(PIPELINES):
        (folder := runs / f"tool-{number}").joinpath("outputs").mkdir(parents=True)
        info = json.loads((SAMPLE / "run.json").read_text())
        info |= {"harness": folder.name, "track": ("agent", "library")[number % 2]}
        info |= {"suite": "made-up", "suite_size": len(subjects), "epochs": EPOCHS}
        (folder / "run.json").write_text(json.dumps(info))
        with (folder / "attempts.jsonl").open("w") as file:
            file.writelines(f"{json.dumps(row)}\n" for row in attempts(Random(number), subjects))
        for output, _ in map(damage, documents):
            (folder / "outputs" / f"{sha256(output)}.docx").write_bytes(output)


def megabytes(folder: Path) -> float:
    return sum(path.stat().st_size for path in folder.rglob("*")) / 1e6


@click.command(help=__doc__)
@click.option("--attempts", "count", default=1_000_000, show_default=True)
def main(count: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        runs, site = Path(folder, "runs"), Path(folder, "site")
        write_runs(runs, count)
        started, command = time.monotonic(), Path(sys.executable).with_name("unscathed")
        subprocess.run([command, "board", runs, "--out", site], check=True, capture_output=True)
        wall, used = time.monotonic() - started, resource.getrusage(resource.RUSAGE_CHILDREN)
        cpu, memory = used.ru_utime + used.ru_stime, used.ru_maxrss * 1024 / 1e6
        front = (site / "index.html").stat().st_size / 1000
        drawn = sum(b'class="paper"' in page.read_bytes() for page in site.rglob("evidence-*"))
        print(
            f"{count:,} attempts in {megabytes(runs):,.0f} MB: {cpu:.1f} s of CPU, {wall:.1f} s "
            f"in all, {memory:,.0f} MB at most.\nThe site has {len(list(site.rglob('*.html'))):,} "
            f"pages in {megabytes(site):,.0f} MB, {drawn:,} with drawings. "
            f"Its front page has {front:,.0f} kB."
        )
    figures = {"seconds": min(cpu, wall), "megabytes": memory, "front_kilobytes": front}
    record("leaderboard", "build", {"attempts": count, **figures})
    is_quick = min(cpu, wall) < MOST_SECONDS
    sys.exit(not (is_quick and memory < MOST_MEGABYTES and front < MOST_FRONT_KILOBYTES))


if __name__ == "__main__":
    main()
