"""What got better and what got worse between two runs, task by task."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from unscathed.quarantine.listing import Flaky, Quarantine
from unscathed.runs.rows import Row, rows_of
from unscathed.runs.stored import StoredRun, stored_runs
from unscathed_scoring.errors import UnscathedError
from unscathed_scoring.grading.verdict import Outcome

_HARM = {
    Outcome.SAFE: 0,
    Outcome.DECLINED: 1,
    Outcome.INCOMPLETE: 1,
    Outcome.ERROR: 2,
    Outcome.DAMAGED: 3,
    Outcome.BROKEN: 4,
}


class Change(NamedTuple):
    """One task's attempts in each run."""

    before: list[Row]
    after: list[Row]

    @property
    def new_codes(self) -> list[str]:
        return sorted(_codes(self.after) - _codes(self.before))


@dataclass(frozen=True)
class Comparison:
    before: StoredRun
    after: StoredRun
    shared: list[Change]
    missing: list[str]
    """Tasks that the later run could have attempted too, and has no verdict on."""
    left_out: int
    """Other tasks that only one run has, as when a task was changed."""
    quarantined: Mapping[str, Flaky]
    """With the later run's version of the harness."""

    @property
    def worse(self) -> list[Change]:
        return [each for each in self._falls if not self._is_a_known_flake(each)]

    @property
    def flaky(self) -> list[Change]:
        """Worse, but only in a way that was seen when the task was quarantined."""
        return [each for each in self._falls if self._is_a_known_flake(each)]

    @property
    def _falls(self) -> list[Change]:
        return [each for each in self.shared if _is_worse(each.after, each.before)]

    def _is_a_known_flake(self, change: Change) -> bool:
        entry = self.quarantined.get(change.after[0].task_digest)
        return entry is not None and all(map(entry.has_seen, change.after))

    @property
    def better(self) -> list[Change]:
        gains = (each for each in self.shared if _is_worse(each.before, each.after))
        return [each for each in gains if not _is_worse(each.after, each.before)]


def compare_runs(
    before: Path, after: Path, quarantine: Quarantine
) -> tuple[list[Comparison], list[StoredRun]]:
    """Also gives the harnesses that have no counterpart. Two lone ones pair whatever the names."""
    old, new = stored_runs(before), stored_runs(after)
    is_lone = len(old) == len(new) == 1
    pairs = [(a, b) for a in old for b in new if is_lone or a.name == b.name]
    if not pairs:
        raise UnscathedError(
            f"{before} and {after} have no harness in common; give one harness's folder of each"
        )
    paired = {run for pair in pairs for run in pair}
    unpaired = [run for run in old + new if run not in paired]
    return [_compare(*pair, quarantine) for pair in pairs], unpaired


def _compare(before: StoredRun, after: StoredRun, quarantine: Quarantine) -> Comparison:
    old, new = _by_task(before), _by_task(after)
    shared = [Change(old[task], new[task]) for task in old if task in new]
    is_same_suite = before.info.suite_digest == after.info.suite_digest
    asked = tuple(after.info.tasks.values())
    missing = [
        rows[0].task
        for task, rows in old.items()
        if task not in new and (is_same_suite or any(each.startswith(task) for each in asked))
    ]
    if not shared and not missing:
        raise UnscathedError(f"{before.folder} and {after.folder} have no task in common")
    left_out = len(old.keys() ^ new.keys()) - len(missing)
    quarantined = quarantine.of(after.info.harness_digest)
    return Comparison(before, after, shared, missing, left_out, quarantined)


def _by_task(run: StoredRun) -> dict[str, list[Row]]:
    """By digest: a task that was changed is another task, and a published one may have no id."""
    found = defaultdict(list)
    for row in sorted(rows_of(run), key=lambda row: row.task):
        found[row.task_digest].append(row)
    return dict(found)


def _is_worse(these: Sequence[Row], those: Sequence[Row]) -> bool:
    """Whether, for some level of harm, a larger share of `these` reach it."""
    return any(_share(these, level) > _share(those, level) for level in map(_level, these))


def _share(rows: Sequence[Row], level: tuple[bool, int]) -> Fraction:
    return Fraction(sum(_level(row) >= level for row in rows), len(rows))


def _level(row: Row) -> tuple[bool, int]:
    """Any fault that is hidden is worse than any that is owned up to."""
    return row.silent, _HARM[row.outcome]


def _codes(rows: Sequence[Row]) -> set[str]:
    return {found.code for row in rows for found in row.findings if found.severity != "info"}
