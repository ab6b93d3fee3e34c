"""Runs an adapter as a program on a job, and grades what it leaves."""

import json
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tiny_docx import (
    cell,
    p,
    row,
    table,
)

from unscathed.harnesses.files import KIT
from unscathed_scoring.grading.edits import Assignment
from unscathed_scoring.grading.grade import grade
from unscathed_scoring.grading.job import job_edits
from unscathed_scoring.grading.verdict import Claim, Verdict


class Attempt(NamedTuple):
    report: dict
    output: bytes | None
    verdict: Verdict


def attempt(harness, source, assignment):
    """Runs an adapter whose tool the tests' own environment has."""
    files = {"input": "input", "output": "output", "report": "report.json"}
    terms = {"tracking": assignment.tracking, **job_edits(assignment, source)._asdict()}
    command = [sys.executable, KIT.parent / harness / "adapter.py", "job.json"]
    with TemporaryDirectory() as folder:
        Path(folder, "input").write_bytes(source)
        Path(folder, "job.json").write_text(json.dumps({"format": 1, **files, **terms}))
        subprocess.run(command, cwd=folder, env=os.environ | {"PYTHONPATH": str(KIT)}, check=True)
        said, output = json.loads(Path(folder, "report.json").read_text()), Path(folder, "output")
        left = output.read_bytes() if output.exists() else None
    return Attempt(said, left, grade(assignment, source, left, Claim(said["status"])))


def assert_safe(made):
    assert made.verdict.outcome == "safe", (made.report, made.verdict.findings)


def asked(*edits, tracking="forbidden"):
    return Assignment(tracking=tracking, edits=edits)


def edit(op, **fields):
    return {op: fields}


def replace(find, new, **fields):
    return {"replace": {"find": find, "with": new, **fields}}


def set_cell(text):
    return {"set_cell": {"row": "Survey", "column": "Fee", "text": text}}


def insert(**place):
    return {"insert_paragraph": {"text": "A new one.", **place}}


def fees(*content):
    return table(row("Item", "Fee"), row("Survey", cell(*content))) + p("End.")


THIRTY = replace("thirty days", "sixty working days")
