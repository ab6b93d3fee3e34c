"""Decides which results may be compared, and in what order they stand."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path
from typing import NamedTuple, get_args

from unscathed_leaderboard.database import Figures, sum_up
from unscathed_leaderboard.runs import Run, Track, load_runs
from unscathed_scoring.errors import UnscathedError


class Board(NamedTuple):
    """Results are comparable only when the same grader judged them on the same tasks."""

    suite_digest: str
    scorer_digest: str


@dataclass(frozen=True)
class Entry:
    """One contestant on one board."""

    run: Run
    """The newest of the folders that were pooled."""
    figures: Figures
    rank: int | None = None
    """The place within the board's track; None for controls, scripts and partial runs."""

    @property
    def board(self) -> Board:
        return Board(self.run.suite_digest, self.run.scorer_digest)

    @property
    def expected(self) -> int:
        return self.run.suite_size * self.run.epochs

    @property
    def partial(self) -> bool:
        return self.figures.attempts < self.expected

    @property
    def marks(self) -> list[str]:
        """What a reader must know before trusting the figures."""
        applies = {
            "scripted": self.run.scripted,
            "partial": self.partial,
            "self-reported": self.run.self_reported,
            "unisolated": not self.run.isolated and not self.run.self_reported,
        }
        return [mark for mark, is_so in applies.items() if is_so]

    def rate(self, count: int) -> float | None:
        return count / self.figures.attempts if self.figures.attempts else None


def rank(run_dirs: Sequence[Path]) -> list[Entry]:
    """Every contestant in the folders, by board, then by track, then from best to worst."""
    runs = load_runs(run_dirs)
    newest = {run.contestant(): run for run in runs.values()}
    entries = [Entry(newest[key], figures) for key, figures in sum_up(runs).items()]
    for entry in entries:
        _check_size(entry)
    boards = sorted(by_board(entries), key=_board_order)
    return [
        placed
        for board in boards
        for track in by_track(sorted(board, key=_entry_order)).values()
        for placed in _with_ranks(track)
    ]


def by_board(entries: Iterable[Entry]) -> list[list[Entry]]:
    boards: dict[Board, list[Entry]] = {}
    for entry in entries:
        boards.setdefault(entry.board, []).append(entry)
    return list(boards.values())


def by_track(board: Iterable[Entry]) -> dict[Track, list[Entry]]:
    """Splits one board's entries, which must be in the order that `rank` gives."""
    return {track: list(each) for track, each in groupby(board, lambda entry: entry.run.track)}


def _check_size(entry: Entry) -> None:
    if entry.figures.tasks > entry.run.suite_size:
        raise UnscathedError(
            f"the results of {entry.run.harness} name {entry.figures.tasks} tasks, "
            f"but the suite {entry.run.suite} has {entry.run.suite_size}"
        )


def _board_order(board: list[Entry]) -> tuple[str, float]:
    return board[0].run.suite, -max(entry.run.started.timestamp() for entry in board)


def _entry_order(entry: Entry) -> tuple[int, bool, tuple[float, float], str, str]:
    run = entry.run
    track = get_args(Track).index(run.track)
    return track, not _competes(entry), _standing(entry), run.harness, run.model or ""


def _competes(entry: Entry) -> bool:
    return entry.run.track != "control" and not entry.run.scripted and not entry.partial


def _standing(entry: Entry) -> tuple[float, float]:
    """Lower is better: the safe rate decides, and silent damage breaks a tie."""
    return -(entry.rate(entry.figures.safe) or 0), entry.rate(entry.figures.silent) or 0


def _with_ranks(track: list[Entry]) -> list[Entry]:
    standings = [_standing(entry) for entry in track if _competes(entry)]
    return [
        replace(entry, rank=standings.index(_standing(entry)) + 1) if _competes(entry) else entry
        for entry in track
    ]
