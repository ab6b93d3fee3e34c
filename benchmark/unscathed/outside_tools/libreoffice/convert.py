"""Converts many files to PDF in one LibreOffice process. It needs only the standard library.

As a program, it answers each job with a PDF, which is empty if LibreOffice refuses the file.
"""

from __future__ import annotations

import contextlib
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

SETTINGS = Path(__file__).with_name("settings.xcu")
PATIENCE_SECONDS = 300
_REFUSAL = "source file could not be loaded"


class Converter:
    def __init__(self, profile: Path, environment: Mapping[str, str], program: str) -> None:
        self._environment = environment
        self._command = [program, "--headless", f"-env:UserInstallation={profile.as_uri()}"]
        (profile / "user").mkdir(parents=True)
        shutil.copyfile(SETTINGS, profile / "user" / "registrymodifications.xcu")

    def convert(self, files: Sequence[Path]) -> Iterator[tuple[Path, str]]:
        """Leaves a PDF beside each file, all in one folder. Yields those it failed on, and why."""
        while files:
            said = self._run(files)
            left = [file for file in files if not _pdf(file).exists()]
            if said.count(_REFUSAL) == len(left):
                for file in left:
                    _pdf(file).touch()
                return
            if len(files) == 1:
                yield files[0], said.strip() or "LibreOffice ended and left no PDF"
                return
            # It crashed or hung, and that must cost no other file its answer.
            yield from self.convert(left[:1])
            files = left[1:]

    def _run(self, files: Sequence[Path]) -> str:
        arguments = ["--convert-to", "pdf", "--outdir", str(files[0].parent), *map(str, files)]
        with tempfile.TemporaryFile("w+", errors="replace") as log:
            process = subprocess.Popen(
                [*self._command, *arguments],
                env=self._environment,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
            try:
                has_ended = _ends(process, files)
            finally:
                with contextlib.suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
                process.wait()
            log.seek(0)
            return log.read() if has_ended else f"LibreOffice stalled for {PATIENCE_SECONDS} s"


def _ends(process: subprocess.Popen[bytes], files: Sequence[Path]) -> bool:
    """Waits for as long as PDFs keep coming."""
    seen = -1
    while (made := sum(_pdf(file).exists() for file in files)) > seen:
        seen = made
        with contextlib.suppress(subprocess.TimeoutExpired):
            process.wait(PATIENCE_SECONDS)
            return True
    return False


def _pdf(file: Path) -> Path:
    return file.with_suffix(".pdf")


def main(jobs: Sequence[str]) -> None:
    given = {job: next(Path(job).iterdir()) for job in jobs}
    files = [file.rename(Path(job + file.suffix).resolve()) for job, file in given.items()]
    for file, reason in Converter(Path("profile").resolve(), os.environ, "soffice").convert(files):
        Path(file.stem, "fault").write_text(reason)
    for pdf in filter(Path.exists, map(_pdf, files)):
        pdf.rename(Path(pdf.stem, "answer"))


if __name__ == "__main__":
    main(sys.argv[1:])
