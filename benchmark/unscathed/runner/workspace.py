"""The files that go into a sandbox, and those that may come out."""

import json
from pathlib import PurePath
from typing import Any, Literal, NamedTuple

from anyio import Path as AsyncPath
from inspect_ai.util import OutputLimitExceededError, sandbox

from unscathed.harnesses.reports import Report
from unscathed.tasks.loading import Task
from unscathed_scoring.errors import UnscathedError
from unscathed_scoring.grading.job import JobEdits
from unscathed_scoring.grading.verdict import Claim

JOB = "job.json"
JOB_FORMAT = 1
REPORT = "report.json"

_SURVEY_SECONDS = 30
# Inspect's `read_file` follows links, and in some providers waits for ever on a pipe.
_SURVEY = """for name; do
  if [ -L "$name" ]; then echo 'a symbolic link'
  elif [ -f "$name" ]; then echo file
  elif [ -d "$name" ]; then echo 'a folder'
  elif [ -e "$name" ]; then echo 'a pipe or a device'
  else echo absent; fi
done"""


class HarnessFault(Exception):
    """The harness's own failure, which counts against it. Any other exception is ours."""


class Delivery(NamedTuple):
    claim: Claim
    message: str | None
    output: bytes | None


class _Report(Report):
    status: Literal["done", "partial", "declined"]


class Workspace:
    """The current sandbox's working directory. Only attachments keep their own names."""

    def __init__(self, task: Task) -> None:
        suffix = PurePath(task.spec.document).suffix.lower()
        self.input, self.output = f"input{suffix}", f"output{suffix}"
        self.attachments = sorted(task.attachments)
        self._task = task

    async def put_document(self) -> None:
        await sandbox().write_file(
            self.input, await AsyncPath(self._task.document_path).read_bytes()
        )

    async def put_attachments(self) -> None:
        """A task's spec has made sure that their names are free."""
        for name, path in self.attachments:
            await sandbox().write_file(name, await AsyncPath(path).read_bytes())

    def job(self, edits: JobEdits | None) -> dict[str, Any]:
        """A library is given `edits`, and an agent the request."""
        spec = self._task.spec
        job = {"format": JOB_FORMAT, "input": self.input, "output": self.output, "report": REPORT}
        if edits is None:
            names = [each.name for each in self.attachments]
            return {**job, "request": spec.request, "attachments": names}
        return {**job, "tracking": spec.tracking, **edits._asdict()}

    async def put_job(self, edits: JobEdits | None) -> None:
        # As bytes, since Inspect copies text into the log, and the edits quote the document.
        await sandbox().write_file(JOB, json.dumps(self.job(edits)).encode())

    async def collect(self, needs_report: bool = False) -> Delivery:
        output, written = await fetch(self.output, REPORT)
        if written is None and needs_report:
            raise HarnessFault("the model stopped before it had reported")
        report = _Report(status="done") if written is None else _parse(written)
        if output is None and report.status != "declined":
            said = f": {report.message}" if report.message else ""
            raise HarnessFault(f"left no {self.output}, and did not decline{said}")
        return Delivery(Claim(report.status), report.message, output)


def failed(fault: HarnessFault) -> Delivery:
    return Delivery(Claim.FAILED, str(fault), None)


async def fetch(*names: str) -> list[bytes | None]:
    survey = await sandbox().exec(
        ["sh", "-c", _SURVEY, "sh", *names], timeout=_SURVEY_SECONDS, concurrency=False
    )
    if not survey.success:
        raise HarnessFault(f"left its sandbox unusable: {survey.stderr.strip()}")
    kinds = survey.stdout.splitlines()
    return [await _read(name, kind) for name, kind in zip(names, kinds, strict=True)]


async def _read(name: str, kind: str) -> bytes | None:
    if kind == "absent":
        return None
    if kind != "file":
        raise HarnessFault(f"{name} is {kind}, not a file")
    try:
        return await sandbox().read_file(name, text=False)
    except OutputLimitExceededError as error:
        raise HarnessFault(f"{name} is larger than {error.limit_str}") from error
    except (FileNotFoundError, IsADirectoryError, PermissionError) as error:
        raise HarnessFault(f"{name} cannot be read: {error.strerror}") from error


def _parse(report: bytes) -> _Report:
    """A stray byte in the message is no reason to charge the harness."""
    try:
        return _Report.parse(report.decode(json.detect_encoding(report), "replace"), REPORT)
    except UnscathedError as error:
        raise HarnessFault(str(error)) from error
