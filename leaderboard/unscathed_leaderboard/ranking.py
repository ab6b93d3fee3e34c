"""Decides which results may be compared, and in what order they stand."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path
from typing import TypeVar, get_args

from unscathed_leaderboard.database import Database, open_runs
from unscathed_leaderboard.figures import Duel, Figures, duels, sum_up
from unscathed_leaderboard.runs import Board, Run, Track
from unscathed_scoring.errors import UnscathedError

Rival = TypeVar("Rival")


@dataclass(frozen=True, eq=False)
class Entry:
    """One contestant on one board."""

    number: int
    run: Run
    """The newest of the folders that were pooled."""
    figures: Figures
    duels: Mapping[int, Duel]
    """By the other entry's number."""
    rank: int | None = None
    """Its place on its track. No entry is clearly safer than another of the same rank."""

    @property
    def name(self) -> str:
        return f"{self.run.harness} ({self.run.model})" if self.run.model else self.run.harness

    @property
    def competes(self) -> bool:
        return self.run.track != "control" and not self.run.scripted and not self.partial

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
    with open_runs(run_dirs) as database:
        return standings(database)


def standings(database: Database) -> list[Entry]:
    """Every contestant, by board, then by track, then from best to worst."""
    parts = zip(database.entries, sum_up(database), duels(database), strict=True)
    entries = [Entry(number, *each) for number, each in enumerate(parts)]
    for entry in entries:
        _check_size(entry)
    boards = [_ranked(board) for board in by_board(entries)]
    return [entry for board in _fullest_first(boards) for entry in sorted(board, key=_order)]


def by_board(entries: Iterable[Entry]) -> list[list[Entry]]:
    boards: dict[Board, list[Entry]] = {}
    for entry in entries:
        boards.setdefault(entry.run.board, []).append(entry)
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


def _ranked(board: list[Entry]) -> list[Entry]:
    ranks: dict[Entry, int] = {}
    for rivals in by_track(sorted((e for e in board if e.competes), key=_order)).values():
        ranks |= shared_places(rivals, lambda e: e.rate(e.figures.safe), _is_clearly_safer)
    return [replace(entry, rank=ranks.get(entry)) for entry in board]


def shared_places(
    rivals: Sequence[Rival],
    figure: Callable[[Rival], float | None],
    is_clearly_ahead: Callable[[Rival, Rival], bool],
) -> dict[Rival, int]:
    """As in a race: 1, 1, 3. Equal figures stay together, so that a name never decides."""
    places: dict[Rival, int] = {}
    sharing: list[Rival] = []
    for _, group in groupby(rivals, figure):
        equals = list(group)
        if any(is_clearly_ahead(above, entry) for above in sharing for entry in equals):
            sharing = []
        places |= dict.fromkeys(equals, len(places) - len(sharing) + 1)
        sharing += equals
    return places


def _is_clearly_safer(entry: Entry, other: Entry) -> bool:
    duel = entry.duels.get(other.number)
    return duel is not None and duel.safe.low > 0


def _fullest_first(boards: list[list[Entry]]) -> list[list[Entry]]:
    """The versions of a suite stay together, the newest first."""
    weights: dict[str, int] = {}
    for board in boards:
        suite, ranked = board[0].run.suite, sum(e.figures.tasks for e in board if e.rank)
        weights[suite] = max(weights.get(suite, 0), ranked)

    def order(board: list[Entry]) -> tuple[int, str, float]:
        suite = board[0].run.suite
        return -weights[suite], suite, -max(entry.run.started.timestamp() for entry in board)

    return sorted(boards, key=order)


def _order(entry: Entry) -> tuple[int, bool, int, float, float, str]:
    track = get_args(Track).index(entry.run.track)
    safe, silent = (entry.rate(n) or 0 for n in (entry.figures.safe, entry.figures.silent))
    return track, not entry.competes, entry.rank or 0, -safe, silent, entry.name
