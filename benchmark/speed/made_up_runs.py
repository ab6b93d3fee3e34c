"""Fifty made-up pipelines, which try each task five times.

The tasks are the built-in ones and then made-up ones, twenty to a document. A failure on a built-in
document has an output file, so the pages of evidence are really drawn.
"""

import hashlib
import json
import zipfile
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from edits import repack

from unscathed.paths import DATA
from unscathed.tasks.suites import load_suite
from unscathed_scoring.checker import compare

PIPELINES, EPOCHS, TASKS_IN_A_DOCUMENT = 50, 5, 20
FAILURES = ("damaged", "damaged", "damaged", "declined", "incomplete", "broken", "error")
SAMPLE = DATA / "runs" / "quick" / "python-docx"
MAIN = "word/document.xml"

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
    source = DATA / "corpus" / name
    body = zipfile.Path(source, MAIN).read_bytes().replace(b"</w:t>", b" now</w:t>", 4)
    output = repack(source.read_bytes(), {MAIN: body})
    return output, [each._asdict() | {"severity": "error"} for each in compare(source, output)]


def attempts(chance: Random, subjects: list[Row]) -> Iterator[Row]:
    skill, template = chance.random(), first_row() | {"unsupported": [], "message": None}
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
        (folder := runs / f"tool-{number}").joinpath("outputs").mkdir(parents=True, exist_ok=True)
        info = json.loads((SAMPLE / "run.json").read_text())
        info |= {"harness": folder.name, "track": ("agent", "library")[number % 2]}
        info |= {"suite": "made-up", "suite_size": len(subjects), "epochs": EPOCHS}
        (folder / "run.json").write_text(json.dumps(info))
        with (folder / "attempts.jsonl").open("w") as file:
            file.writelines(f"{json.dumps(row)}\n" for row in attempts(Random(number), subjects))
        for output, _ in map(damage, documents):
            (folder / "outputs" / f"{sha256(output)}.docx").write_bytes(output)
