"""Each entry's figures with their intervals, and the paired differences between entries."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from pydantic import BaseModel

from unscathed_leaderboard import intervals
from unscathed_leaderboard.database import Database
from unscathed_leaderboard.intervals import Estimate
from unscathed_scoring.grading.verdict import Outcome


class Mean(BaseModel, frozen=True):
    """Taken over the `known` attempts that recorded the figure; None when none did."""

    value: float | None = None
    known: int = 0


class Figures(BaseModel, frozen=True):
    tasks: int = 0
    documents: int = 0
    outcomes: dict[Outcome, int] = {}
    silent: int = 0
    taken_on: int = 0
    defects: dict[str, int] = {}
    repeats: list[tuple[int, int, int]] = []
    """A number of tries, a number of safe ones, and how many tasks had those."""
    tokens: Mean = Mean()
    cost_usd: Mean = Mean()
    tool_calls: Mean = Mean()
    seconds: Mean = Mean()
    safe_rate: Estimate | None = None
    silent_rate: Estimate | None = None
    safe_when_taken_on: Estimate | None = None

    @property
    def attempts(self) -> int:
        return sum(self.outcomes.values())

    @property
    def safe(self) -> int:
        return self.outcomes.get(Outcome.SAFE, 0)

    @property
    def cost_per_safe_edit(self) -> Mean:
        """Failures are paid for too."""
        cost = self.cost_usd
        value = None if cost.value is None or not self.safe else cost.value * self.attempts
        return Mean(value=value and value / self.safe, known=cost.known)

    def pass_hat(self, k: int) -> float | None:
        return intervals.pass_hat({(tries, safe): n for tries, safe, n in self.repeats}, k)


class Duel(NamedTuple):
    """One entry less another, over the tasks that both made. A task's epochs are averaged."""

    tasks: int
    wins: int
    losses: int
    safe: Estimate
    silent: Estimate

    def reversed(self) -> "Duel":
        safe, silent = (Estimate(-e.value, -e.high, -e.low) for e in (self.safe, self.silent))
        return Duel(self.tasks, self.losses, self.wins, safe, silent)


def sum_up(database: Database) -> list[Figures]:
    """By the entry's number."""
    fields = {record.pop("entry"): record for record in database.records("figures")}
    for entry, documents, counts in database.rows("clusters", enough=intervals.ENOUGH_DOCUMENTS):
        fields[entry] |= {"documents": documents, **_rates(counts)}
    return [Figures.model_validate(fields.get(n, {})) for n in range(len(database.entries))]


def duels(database: Database) -> list[dict[int, Duel]]:
    """Each entry's, by the other's number."""
    found: list[dict[int, Duel]] = [{} for _ in database.entries]
    for entry, own in enumerate(found):
        for other, tasks, wins, losses, *measures in database.rows("pairs", entry=entry):
            safe, silent = (intervals.difference_of_rates(each) for each in measures)
            own[other] = Duel(tasks, wins, losses, safe, silent)
            found[other][entry] = own[other].reversed()
    return found


def _rates(counts: list[list[int]]) -> dict[str, Any]:
    tries, safe, silent, taken_on, safe_taken_on = zip(*counts, strict=True)
    return {
        "safe_rate": _rate(tries, safe),
        "silent_rate": _rate(tries, silent),
        "safe_when_taken_on": _rate(taken_on, safe_taken_on),
    }


def _rate(sizes: Iterable[int], counts: Iterable[int]) -> Estimate | None:
    clusters = [(size, k, k) for size, k in zip(sizes, counts, strict=True) if size]
    return intervals.rate(clusters) if clusters else None
