"""Answers each job with the report of `check EDITED [--against SOURCE] --json`."""

import contextlib
import io
import runpy
import signal
import sys
import traceback
from pathlib import Path

PATIENCE_SECONDS = 300


def report(job: Path) -> str:
    """The command runs in this process, which saves starting Python for each file."""
    against = [f"--against={source}" for source in job.glob("source.*")]
    sys.argv[1:] = ["check", *map(str, job.glob("edited.*")), *against, "--json", "--no-config"]
    with contextlib.redirect_stdout(io.StringIO()) as printed, contextlib.suppress(SystemExit):
        runpy.run_module("ooxml_integrity", run_name="__main__")
    if not printed.getvalue():
        raise RuntimeError("it printed no report")
    return printed.getvalue()


def main(*jobs: str) -> None:
    signal.signal(signal.SIGALRM, signal.default_int_handler)
    for job in map(Path, jobs):
        signal.alarm(PATIENCE_SECONDS)
        try:
            (job / "answer").write_text(report(job))
        except (Exception, KeyboardInterrupt):
            (job / "fault").write_text(traceback.format_exc(limit=0))


if __name__ == "__main__":
    main(*sys.argv[1:])
