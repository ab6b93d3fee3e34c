"""`unscathed rescore`."""

from pathlib import Path

import click

from unscathed.cli._arguments import run_dir, suite_of_run
from unscathed.cli._text import echo_plain, verdict_words


@click.command("rescore")
@run_dir
@suite_of_run
def command(run_dir: Path, suite: str | None) -> None:
    """Grade a run's stored outputs again, in place, with this version's grader."""
    from unscathed.submissions.regrading import suite_finder
    from unscathed.submissions.rescoring import rescore

    for name, attempts, changes in rescore(run_dir, suite_finder(suite)):
        echo_plain(f"{name}: graded {attempts:,} attempts, and {len(changes):,} changed.")
        for old, new in changes:
            was, now = (verdict_words(each.outcome, each.silent) for each in (old, new))
            echo_plain(f"  {new.task}, epoch {new.epoch}: {was} -> {now}")
