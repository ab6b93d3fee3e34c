"""What the agents of a run folder have cost so far, against the budget for all of them."""

from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from pathlib import Path

import anyio

from unscathed.runs.durable import Journal
from unscathed.runs.records import Record
from unscathed_leaderboard.formats import dollars

SPENT = "spent.jsonl"


class _Charge(Record):
    """One reply. Unlike the rows, these include attempts that were lost or superseded."""

    model: str
    cost_usd: float


class BudgetSpent(Exception):
    """The attempt is missing, and is not held against its harness."""


def pool_spending(folders: Iterable[Path], out: Path) -> None:
    """So that a budget for `out` counts what its parts have cost."""
    journals = (Journal(folder / SPENT, _Charge) for folder in sorted(folders))
    if charges := [charge for journal in journals for charge in journal.read()]:
        Journal(out / SPENT, _Charge).replace(charges)


class Purse:
    def __init__(self, out: Path | None = None, budget: float | None = None) -> None:
        self.budget = budget
        self._journal = Journal(out / SPENT, _Charge) if out else None
        self._is_open = False
        self.spent = sum(each.cost_usd for each in self._journal.read()) if self._journal else 0.0
        self._blind_to: str | None = None
        self._dearest_attempt: float | None = None
        self._running = 0
        self._turns = anyio.Condition()

    @property
    def refusal(self) -> str | None:
        """Why nothing more may be spent."""
        if self.budget is None:
            return None
        if self._blind_to:
            return f"the cost of a reply from {self._blind_to} is unknown, so --budget cannot hold"
        if self.spent >= self.budget:
            return f"the budget of {dollars(self.budget)} is spent; raise --budget to go on"
        return None

    def pay(self, model: str, cost: float | None) -> None:
        if cost is None:
            self._blind_to = model
            return
        self.spent += cost
        if self._journal:
            if not self._is_open:
                self._journal.replace(self._journal.read())
                self._is_open = True
            self._journal.append(_Charge(model=model, cost_usd=cost))

    def note_attempt(self, cost: float) -> None:
        self._dearest_attempt = max(cost, self._dearest_attempt or 0)

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """An attempt that the budget cuts off is wasted, so few run at once when little is left."""
        async with self._turns:
            await self._turns.wait_for(self._has_room)
            if self.refusal:
                raise BudgetSpent(self.refusal)
            self._running += 1
        try:
            yield
        finally:
            with anyio.CancelScope(shield=True):
                async with self._turns:
                    self._running -= 1
                    self._turns.notify_all()

    def _has_room(self) -> bool:
        if self.budget is None or not self._running:
            return True
        if self._dearest_attempt is None:
            return False
        return self.spent + (self._running + 1) * self._dearest_attempt <= self.budget
