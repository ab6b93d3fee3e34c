"""Prices an attempt's replies as they come, and stops it at its cost limit or the run's budget.

Inspect's own cost limit knows one flat rate for a model, which is too low for long prompts.
"""

import functools
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from inspect_ai.hooks import BeforeModelGenerate, Hooks, ModelRetry, ModelUsageData, hooks
from inspect_ai.util import LimitExceededError

from unscathed.runner.calls import answered_calls
from unscathed.runner.delays import announce
from unscathed.runner.purse import BudgetSpent, Purse
from unscathed.runner.settings import Rates
from unscathed.runner.spending import cost_of
from unscathed.runner.workspace import HarnessFault
from unscathed_leaderboard.formats import dollars


class Meter:
    def __init__(self, purse: Purse, limit: float | None, rates: Rates | None) -> None:
        self._purse, self._limit, self._rates = purse, limit, rates
        self._paid: set[str | None] = set()
        self._cost = 0.0
        self._stop: Exception | None = None

    @contextmanager
    def running(self) -> Iterator[None]:
        """If the meter stopped the agent, that is raised, whatever the agent made of it."""
        _register_hooks()
        token = _current.set(self)
        try:
            yield
        except Exception:
            if not self._stop:
                raise
        finally:
            _current.reset(token)
            self._pay()
            self._purse.note_attempt(self._cost)
        if self._stop:
            raise self._stop

    def before_call(self) -> None:
        self.after_reply()
        if refusal := self._purse.refusal:
            self._stop = BudgetSpent(refusal)
            self._interrupt()

    def after_reply(self) -> None:
        self._pay()
        if self._stop:
            self._interrupt()

    def _pay(self) -> None:
        for call in answered_calls():
            if call.uuid not in self._paid:
                self._paid.add(call.uuid)
                self._cost += (cost := cost_of(call, self._rates)) or 0
                try:
                    self._purse.pay(call.model, cost)
                except OSError as error:  # In a hook it would be dropped, and the spending go on.
                    self._stop = self._stop or error
                self._stop = self._stop or self._breach(call.model, cost)

    def _breach(self, model: str, cost: float | None) -> Exception | None:
        if self._limit is None:
            return None
        if cost is None:
            return RuntimeError(f"the cost of a reply from {model} is unknown, so no limit holds")
        if self._cost > self._limit:
            return HarnessFault(f"ran past the cost limit of {dollars(self._limit)}")
        return None

    def _interrupt(self) -> None:
        """Inspect lets no other exception out of a hook."""
        limit = self._limit or self._purse.budget or 0
        raise LimitExceededError("cost", value=self._cost, limit=limit, message=str(self._stop))


_current: ContextVar[Meter] = ContextVar("meter")


@functools.cache
def _register_hooks() -> None:
    """Not on import: Inspect announces, on standard output, the hooks that it starts with."""
    hooks(name="meter", description="Holds an agent to its cost limit and budget.")(_Metering)


class _Metering(Hooks):
    def enabled(self) -> bool:
        return _current.get(None) is not None

    async def on_before_model_generate(self, data: BeforeModelGenerate) -> None:
        _current.get().before_call()

    async def on_model_retry(self, data: ModelRetry) -> None:
        announce(data)

    async def on_model_usage(self, data: ModelUsageData) -> None:
        _current.get().after_reply()
