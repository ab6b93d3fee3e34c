"""The work of `unscathed ledger`, which loads too much for its help to wait on."""

import sys
from collections.abc import Sequence
from pathlib import Path

import click

from unscathed.claims import stored
from unscathed.cli._columns import echo_columns
from unscathed.cli._text import echo_plain, plain
from unscathed.ledger import project
from unscathed.ledger.features import features
from unscathed.ledger.model import Audit, Score, audit
from unscathed.ledger.ratchet import Scores, falls, read_baseline, write_baseline
from unscathed.ledger.reading import read_ledger
from unscathed.ledger.summary import HEAD, faults, figures
from unscathed.ledger.watching import PLACEHOLDER, watch
from unscathed.quarantine import keeping, listing
from unscathed.tasks.public import TasksAtHand
from unscathed.tasks.suites import load_suite
from unscathed_scoring.errors import UnscathedError


def audit_ledgers(
    ledger: Path | None,
    test_command: tuple[str, ...],
    report: Path | None,
    run: Path | None,
    suite: str | None,
    draft: bool,
    baseline: Path | None,
    update_baseline: bool,
    list_features: bool,
) -> None:
    if list_features:
        echo_columns((each.id, each.title, each.citation) for each in features().values())
        return
    _check_call(ledger, test_command, report, run, wants_run=bool(suite or draft))
    if run and draft:
        # As bytes, because it is saved as a file, whatever the terminal's encoding.
        click.echo(stored.draft_of(run, _at_hand(suite)).encode())
        return
    is_own = not (ledger or run)
    baseline = baseline or (project.BASELINE if is_own else None)
    before = _recorded(baseline, update_baseline)
    if run:
        audits = stored.audits_of(run, ledger, _at_hand(suite))
    else:
        audits = [_audit_of(ledger, test_command, report) if ledger else project.grader()]
    found = [fault for each in audits for fault in faults(each)]
    gaps = [f"{each.ledger.name}: {gap}" for each in audits for gap in each.gaps]
    if is_own:
        # A claim that another's tool does not bear out is a result, so only the ratchet holds it.
        audits += stored.published_audits(project.RUNS)
        found += keeping.faults(listing.SHIPPED)
    echo_columns([HEAD, *((plain(each.ledger.name), *figures(each)) for each in audits)])
    if baseline and not found:
        now = _by_name(audits)
        # Other ledgers of the user's may share the baseline.
        others = {name: score for name, score in before.items() if not is_own and name not in now}
        gaps += [f"{name}: it is in the baseline, and was not checked" for name in others]
        found = _ratchet(baseline, before, others | now, update_baseline)
    elif update_baseline:
        found.append("The baseline was not updated.")
    which = " of the grader's" if is_own else " that was tested" if gaps else ""
    for line in (*gaps, *(found or [f"Every claim{which} is verified."])):
        echo_plain(line)
    sys.exit(int(bool(found)))


def _check_call(
    ledger: Path | None,
    test_command: Sequence[str],
    report: Path | None,
    run: Path | None,
    wants_run: bool,
) -> None:
    if run:
        if test_command or report:
            raise click.UsageError("give either --run or a test command")
    elif wants_run:
        raise click.UsageError("--draft and --suite need --run DIR")
    elif ledger is None and report is None:
        project.require_checkout()
    elif not test_command:
        example = f"unscathed ledger ledger.yaml -- pytest --junitxml={PLACEHOLDER}"
        raise click.UsageError(f"give a ledger and a test command, as in: {example}")


def _at_hand(suite: str | None) -> TasksAtHand:
    return TasksAtHand([load_suite(suite)] if suite else [])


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


def _by_name(audits: Sequence[Audit]) -> dict[str, Score]:
    """Of two under one name, one would escape the ratchet."""
    scores: dict[str, Score] = {}
    for each in audits:
        if (name := each.ledger.name) in scores:
            raise UnscathedError(f"{each.ledger.path}: two ledgers are called `{name}`; rename one")
        scores[name] = each.verified
    return scores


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
        echo_plain("The figures have moved, but not down; --update-baseline records them.")
    return []
