"""The files that go into a sandbox, and those that may come out."""

import json
from pathlib import PurePath
from typing import Any, Literal, NamedTuple

from anyio import Path as AsyncPath
from inspect_ai.util import OutputLimitExceededError, sandbox
from pydantic import BaseModel, ValidationError

from unscathed.runs.durable import first_fault
from unscathed.tasks.loading import Task
from unscathed_scoring.grading.verdict import Claim

JOB = "job.json"
JOB_FORMAT = 1
REPORT = "report.json"

_MESSAGE_LENGTH = 2000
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


class _Report(BaseModel):
    status: Literal["done", "partial", "declined"]
    message: str | None = None


class Workspace:
    """The current sandbox's working directory. Only attachments keep their own names."""

    def __init__(self, task: Task) -> None:
        suffix = PurePath(task.spec.document).suffix.lower()
        self.input, self.output = f"input{suffix}", f"output{suffix}"
        self._document = AsyncPath(task.document_path)
        self._attachments = sorted(task.attachments)

    async def put_document(self) -> None:
        await sandbox().write_file(self.input, await self._document.read_bytes())

    async def put_attachments(self) -> list[str]:
        """Their names, of which a task's spec has made sure that they are free."""
        for name, path in self._attachments:
            await sandbox().write_file(name, await AsyncPath(path).read_bytes())
        return [name for name, _ in self._attachments]

    def job(self, terms: dict[str, Any]) -> dict[str, Any]:
        files = {"input": self.input, "output": self.output, "report": REPORT}
        return {"format": JOB_FORMAT} | files | terms

    async def put_job(self, terms: dict[str, Any]) -> None:
        # As bytes, since Inspect copies text into the log, and the edits quote the document.
        await sandbox().write_file(JOB, json.dumps(self.job(terms)).encode())

    async def collect(self, needs_report: bool = False) -> Delivery:
        output, written = await fetch(self.output, REPORT)
        if written is None and needs_report:
            raise HarnessFault("the model stopped before it had reported")
        report = _Report(status="done") if written is None else _parse(written)
        if output is None and report.status != "declined":
            said = f": {report.message}" if report.message else ""
            raise HarnessFault(f"left no {self.output}, and did not decline{said}")
        return Delivery(Claim(report.status), _shorten(report.message), output)


def failed(fault: HarnessFault) -> Delivery:
    return Delivery(Claim.FAILED, _shorten(str(fault)), None)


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
    try:
        return _Report.model_validate_json(report.decode("utf-8-sig", errors="replace"))
    except ValidationError as error:
        raise HarnessFault(f"{REPORT} is unreadable ({first_fault(error)})") from error


def _shorten(message: str | None) -> str | None:
    return message[:_MESSAGE_LENGTH] if message else None
