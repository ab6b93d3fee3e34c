"""What a run's agents are likely to cost, worked out with no key, no sandbox and no change."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from inspect_ai.model import ModelUsage

from unscathed.harnesses.manifest import Harness
from unscathed.runner.contestants import allowance
from unscathed.runner.earlier_results import current_results
from unscathed.runner.purse import Purse
from unscathed.runner.settings import Settings
from unscathed.runner.spending import price_of
from unscathed.runs.records import Key
from unscathed.tasks.suites import Suite
from unscathed_leaderboard.formats import dollars
from unscathed_scoring.errors import UnscathedError

# A guess, for want of earlier attempts: this share of the token limit, in calls like this one.
_SHARE_USED = 0.2
_USUAL_CALL = ModelUsage(input_tokens=19_000, output_tokens=1_000, total_tokens=20_000)


class _Outlook(NamedTuple):
    attempts: int
    each: float | None
    """Dollars."""
    basis: str


def require_price(model: str, settings: Settings) -> None:
    if (settings.budget or settings.cost_limit) and _token_price(model, settings) is None:
        raise UnscathedError(
            f"the price of {model} is unknown, so --budget and --cost-limit could not hold. "
            "Give its rates with --price, or use --token-limit."
        )


def estimate(
    suite: Suite, agents: Sequence[Harness], model: str, settings: Settings, out: Path
) -> Iterator[str]:
    """Lines to print."""
    outlooks = [_outlook(suite, agent, model, settings, out) for agent in agents]
    costs = [None if each.each is None else each.attempts * each.each for each in outlooks]
    yield f"Estimate for {model}:"
    for agent, outlook, cost in zip(agents, outlooks, costs, strict=True):
        amount = "cost unknown" if cost is None else f"about {dollars(cost)}"
        yield f"  {agent.name}: {outlook.attempts} attempts to make, {amount} ({outlook.basis})"
    if None not in costs:
        total = dollars(sum(filter(None, costs)))
        attempts = sum(outlook.attempts for outlook in outlooks)
        yield f"  In all: about {total}. {_ceiling(attempts, settings, out)}"


def _outlook(suite: Suite, agent: Harness, model: str, settings: Settings, out: Path) -> _Outlook:
    stored = current_results(suite, agent, model, settings, out)
    tasks = [task for task in settings.chosen(suite.tasks) if not agent.support.lacks(task.spec)]
    epochs = range(1, settings.epochs + 1)
    attempts = sum(Key(task.spec.id, epoch) not in stored for task in tasks for epoch in epochs)
    if costs := [each.cost_usd for each in stored.values() if each.cost_usd]:
        return _Outlook(attempts, fmean(costs), f"from the mean of {len(costs)} stored attempts")
    allowed = allowance(agent, settings)
    if (price := _token_price(model, settings)) is None:
        return _Outlook(attempts, None, f"no list price; up to {allowed.tokens:,} tokens each")
    tokens = round(allowed.tokens * _SHARE_USED)
    each = min(tokens * price, allowed.dollars or tokens * price)
    return _Outlook(attempts, each, f"a guess of {tokens:,} tokens each")


def _token_price(model: str, settings: Settings) -> float | None:
    price = price_of(model, _USUAL_CALL, settings.price)
    return None if price is None else price / _USUAL_CALL.total_tokens


def _ceiling(attempts: int, settings: Settings, out: Path) -> str:
    if settings.budget:
        left = max(0.0, settings.budget - Purse(out).spent)
        return f"The budget has {dollars(left)} left."
    if settings.cost_limit:
        return f"The cost limit stops it at {dollars(attempts * settings.cost_limit)}."
    return "It may well be several times that; --budget caps it."
