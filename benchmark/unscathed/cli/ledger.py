"""`unscathed ledger`."""

import sys
from collections.abc import Sequence
from pathlib import Path

import click

from unscathed.cli._arguments import PATH
from unscathed.cli._columns import echo_columns
from unscathed.cli._text import echo_plain, plain
from unscathed.ledger import project
from unscathed.ledger.features import features
from unscathed.ledger.model import Audit, audit
from unscathed.ledger.ratchet import Scores, falls, read_baseline, write_baseline
from unscathed.ledger.reading import read_ledger
from unscathed.ledger.summary import HEAD, faults, figures
from unscathed.ledger.watching import PLACEHOLDER, watch


@click.command("ledger")
@click.argument("ledger", type=PATH, required=False)
@click.argument("test_command", metavar="[-- COMMAND...]", nargs=-1)
@click.option("--report", type=PATH, help="The JUnit file, or folder of them, that COMMAND writes.")
@click.option("--baseline", type=PATH, help="Fail if the verified count or share is below this.")
@click.option("--update-baseline", is_flag=True, help="Record the figures, if every claim holds.")
@click.option("--features", "list_features", is_flag=True, help="List the features, and stop.")
def command(
    ledger: Path | None,
    test_command: tuple[str, ...],
    report: Path | None,
    baseline: Path | None,
    update_baseline: bool,
    list_features: bool,
) -> None:
    """Run the tests that a ledger names, and fail on any claim that they do not prove.

    \b
      unscathed ledger                 # Unscathed's own ledgers, in a checkout
      unscathed ledger ledger.yaml -- pytest --junitxml={report}

    The report is deleted before COMMAND runs. Exits 1 on an unproved claim or a fall.
    """
    if list_features:
        echo_columns((each.id, each.title, each.citation) for each in features().values())
        return
    _check_call(ledger, test_command, report)
    baseline = baseline or (None if ledger else project.BASELINE)
    before = _recorded(baseline, update_baseline)
    audits = [_audit_of(ledger, test_command, report)] if ledger else project.audits()
    echo_columns([HEAD, *((plain(each.ledger.name), *figures(each)) for each in audits)])
    found = [fault for each in audits for fault in faults(each)]
    if baseline and not found:
        now = {each.ledger.name: each.verified for each in audits}
        # Other ledgers of the user's may share the baseline.
        others = {name: score for name, score in before.items() if ledger and name not in now}
        found = _ratchet(baseline, before, others | now, update_baseline)
    elif update_baseline:
        found.append("The baseline was not updated.")
    for line in found or ["Every claim is verified."]:
        echo_plain(line)
    sys.exit(int(bool(found)))


def _check_call(ledger: Path | None, test_command: Sequence[str], report: Path | None) -> None:
    if ledger is None and report is None:
        project.require_checkout()
    elif not test_command:
        example = f"unscathed ledger ledger.yaml -- pytest --junitxml={PLACEHOLDER}"
        raise click.UsageError(f"give a ledger and a test command, as in: {example}")


def _recorded(baseline: Path | None, is_updating: bool) -> Scores:
    """Read before the tests run, so that a bad baseline is refused at once."""
    if baseline is None and is_updating:
        raise click.UsageError("--update-baseline needs --baseline FILE")
    if baseline is None or (is_updating and not baseline.exists()):
        return {}
    return read_baseline(baseline)


def _audit_of(path: Path, test_command: Sequence[str], report: Path | None) -> Audit:
    ledger = read_ledger(path)
    return audit(ledger, watch(test_command, report).doubts)


def _ratchet(baseline: Path, before: Scores, now: Scores, is_updating: bool) -> list[str]:
    if is_updating:
        write_baseline(baseline, now)
        echo_plain(f"Wrote {baseline}.")
    elif fallen := list(falls(before, now)):
        return [
            *fallen,
            f"If that is meant, run again with --update-baseline and commit {baseline}.",
        ]
    elif before != now:
        echo_plain(f"The figures are above {baseline}; --update-baseline holds them there.")
    return []
