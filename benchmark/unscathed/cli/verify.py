"""`unscathed verify`."""

import sys
from pathlib import Path

import click

from unscathed.cli._arguments import run_dir, suite_of_run
from unscathed.cli._text import echo_plain

_FAULTS_SHOWN = 20


@click.command("verify")
@run_dir
@suite_of_run
def command(run_dir: Path, suite: str | None) -> None:
    """Check a submission: complete, standard limits, the stated suite, and every verdict right.

    Every output is graded again. Nothing in the folder is run or changed. Exits 1 on a refusal.
    """
    from unscathed.submissions.regrading import suite_finder
    from unscathed.submissions.verifying import verify

    is_refused = False
    for folder, faults, summary in verify(run_dir, suite_finder(suite)):
        echo_plain(f"Refused {folder}:" if faults else f"Verified {folder}: {summary}.")
        for fault in faults[:_FAULTS_SHOWN]:
            echo_plain(f"  - {fault}")
        if len(faults) > _FAULTS_SHOWN:
            echo_plain(f"  - and {len(faults) - _FAULTS_SHOWN:,} more")
        is_refused |= bool(faults)
    sys.exit(int(is_refused))
