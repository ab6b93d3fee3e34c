"""`unscathed diff`."""

import sys
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

import click

from unscathed.cli._arguments import PATH, quarantine_option
from unscathed.cli._text import echo_plain, verdict_words

if TYPE_CHECKING:
    from unscathed.runs.rows import Row
    from unscathed.submissions.comparing import Change, Comparison


@click.command("diff")
@click.argument("before", type=PATH)
@click.argument("after", type=PATH)
@quarantine_option
def command(before: Path, after: Path, quarantine: Path | None) -> None:
    """Show the tasks that got better and worse from the run BEFORE to the run AFTER.

    Exits 1 if any got worse, or if AFTER lacks one that it could have attempted.
    """
    from unscathed.quarantine.listing import read_quarantine
    from unscathed.submissions.comparing import compare_runs

    comparisons, unpaired = compare_runs(before, after, read_quarantine(quarantine))
    for comparison in comparisons:
        _print(comparison)
    for run in unpaired:
        echo_plain(f"Not compared, since the other run lacks it: {run.folder}")
    sys.exit(int(any(each.worse or each.missing for each in comparisons)))


def _print(found: "Comparison") -> None:
    names = " -> ".join(dict.fromkeys([found.before.name, found.after.name]))
    worse, better = found.worse, found.better
    echo_plain(f"{names}: of {len(found.shared):,} tasks, {len(worse)} worse, {len(better)} better")
    for label, changes in (("worse", worse), ("flaky", found.flaky), ("better", better)):
        for change in changes:
            echo_plain(f"  {label:7} {change.after[0].task}: {_describe(change)}")
    for task in found.missing:
        echo_plain(f"  missing {task}")
    if found.left_out:
        echo_plain(f"  {found.left_out:,} tasks are in only one run, or were changed between them.")
    if found.before.info.scorer_digest != found.after.info.scorer_digest:
        echo_plain("  The graders differ, which may be the cause; see `unscathed rescore`.")


def _describe(change: "Change") -> str:
    codes = f" (new: {', '.join(change.new_codes)})" if change.new_codes else ""
    return f"{_tally(change.before)} -> {_tally(change.after)}{codes}"


def _tally(rows: "list[Row]") -> str:
    counts = Counter(verdict_words(row.outcome, row.silent) for row in rows)
    return ", ".join(f"{n} {words}" if len(rows) > 1 else words for words, n in counts.items())
