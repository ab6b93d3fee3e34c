"""Gives a job to the reference harness, in this process. It is our own code, and needs no sandbox.

Its modules have short, common names, so only worker processes call this.
"""

import json
import re
import runpy
import sys
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import ZipFile

from unscathed.paths import DATA
from unscathed_scoring.grading.edits import Tracking
from unscathed_scoring.grading.locate.finder import Entry
from unscathed_scoring.grading.verdict import Claim

_HARNESSES = DATA / "harnesses"
_DATE = re.compile(rb':date(?:Utc)?="[^"]*"')


class Job(NamedTuple):
    tracking: Tracking
    author: str
    edits: list[Entry]


class Answer(NamedTuple):
    claim: Claim
    output: bytes | None = None
    message: str = ""

    def undated_parts(self) -> dict[str, bytes]:
        """Equal for two answers that differ only in when they were made."""
        with ZipFile(BytesIO(self.output or b"")) as archive:
            return {name: _DATE.sub(b"", archive.read(name)) for name in archive.namelist()}


def ask_reference(document: Path, job: Job) -> Answer:
    with TemporaryDirectory(prefix="unscathed-") as name:
        output, report, job_file = (Path(name, each) for each in ("output", "report", "job"))
        files = {"input": str(document), "output": str(output), "report": str(report)}
        job_file.write_text(json.dumps({"format": 1, **files, **job._asdict()}))
        try:
            _run_adapter(job_file)
        except Exception as error:
            return Answer(Claim.FAILED, message=repr(error))
        said = json.loads(report.read_bytes())
        written = output.read_bytes() if output.exists() else None
        return Answer(Claim(said["status"]), written, said["message"])


def _run_adapter(job_file: Path) -> None:
    adapter = _HARNESSES / "reference" / "adapter.py"
    folders = [str(adapter.parent), str(_HARNESSES / "_kit")]
    sys.path[:0] = [folder for folder in folders if folder not in sys.path]
    sys.argv = [str(adapter), str(job_file)]
    runpy.run_path(str(adapter), run_name="__main__")
