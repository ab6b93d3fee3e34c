"""`unscathed quarantine`."""

import sys
from pathlib import Path

import click

from unscathed.cli._arguments import quarantine_option
from unscathed.cli._text import echo_plain


@click.command("quarantine")
@click.argument("tasks", metavar="[TASK]...", nargs=-1)
@click.option("--harness", metavar="NAME|DIR", help="The one with which each TASK seems flaky.")
@click.option("--suite", default="builtin", show_default=True, metavar="NAME|DIR")
@quarantine_option
@click.option("--audit", is_flag=True, help="Change nothing; fail on an entry that is not flaky.")
@click.option("--sandbox", default="auto", show_default=True, metavar="NAME", help="As for `run`.")
def command(
    tasks: tuple[str, ...],
    harness: str | None,
    suite: str,
    quarantine: Path | None,
    audit: bool,
    sandbox: str,
) -> None:
    """Release the tasks that are no longer flaky, and quarantine each TASK that is.

    A task is flaky if, of 20 runs of a harness that is no agent, some are safe and some are not.
    Exits 1 if a TASK is refused, or the audit fails.
    """
    from unscathed.harnesses.manifest import load_harness
    from unscathed.quarantine import keeping, listing
    from unscathed.tasks.suites import load_suite

    if bool(tasks) != bool(harness) or (tasks and audit):
        raise click.UsageError("give TASK with --harness, or --audit, or neither")
    path = quarantine or listing.SHIPPED
    if audit:
        faults = keeping.faults(path, sandbox)
        for line in faults or ["No task is in quarantine without cause."]:
            echo_plain(line)
        sys.exit(int(bool(faults)))
    keeper = keeping.Keeper(path, sandbox)
    admitting = (
        keeper.admit(load_harness(harness), load_suite(suite), suite, tasks) if harness else ()
    )
    for step in (keeper.drain(), admitting):
        for line in step:
            echo_plain(line)
    echo_plain(f"In quarantine: {len(keeper.entries)}, of at most {listing.CAP}.")
    sys.exit(int(bool(keeper.refusals)))
