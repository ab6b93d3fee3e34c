"""A harness made ready to run: its sandbox, its limits and its way of playing."""

from collections.abc import Sequence
from pathlib import Path

from unscathed.harnesses.manifest import Harness
from unscathed.limits import Limits
from unscathed.parallel import cores
from unscathed.runner.agents import AgentPlayer, Allowance
from unscathed.runner.commands import CommandPlayer
from unscathed.runner.grading import Grader
from unscathed.runner.players import Player
from unscathed.runner.purse import Purse
from unscathed.runner.settings import AGENT_SECONDS, AGENTS_AT_ONCE, Settings
from unscathed.sandboxes.selection import prepare
from unscathed.tasks.suites import Suite


class Contestant:
    def __init__(
        self,
        harness: Harness,
        settings: Settings,
        hidden: Sequence[Path],
        grader: Grader,
        purse: Purse | None = None,
    ) -> None:
        """Blocks while the harness's environment is built. `settings.sandbox` is not `auto`."""
        limits = limits_for(harness, settings)
        self.harness = harness
        self.prepared = prepare(harness, settings.sandbox, limits, hidden)
        self.limits = recorded_limits(harness, settings)
        # An attempt keeps its place until it is graded, so grading takes no core from another.
        self.parallel = settings.parallel or (AGENTS_AT_ONCE if harness.agent else cores())
        self.purse = purse if purse and harness.agent else Purse()
        self.player: Player
        if harness.agent:
            allowed, env = allowance(harness, settings), self.prepared.env
            self.player = AgentPlayer(harness, env, allowed, self.purse, settings.price)
        else:
            is_agent = harness.track == "agent"
            self.player = CommandPlayer(self.prepared, limits.seconds, is_agent, grader)


def allowance(harness: Harness, settings: Settings) -> Allowance:
    """An agent's own budget may lower the run's limits, and never raises them."""
    return Allowance(
        seconds=limits_for(harness, settings).seconds,
        tokens=_lower(settings.token_limit, harness.budget.tokens),
        messages=_lower(settings.message_limit, harness.budget.messages),
        dollars=settings.cost_limit,
    )


def recorded_limits(harness: Harness, settings: Settings) -> dict[str, int]:
    limits: dict[str, int] = limits_for(harness, settings).model_dump()
    if harness.agent:
        allowed = allowance(harness, settings)
        limits |= {"tokens": allowed.tokens, "messages": allowed.messages}
        if allowed.dollars:
            limits["cost_micro_usd"] = round(allowed.dollars * 1e6)
    return limits


def answers_in(suite: Suite) -> list[Path]:
    """What a harness must not see."""
    folders = {task.path.parent for task in suite.tasks}
    attached = {each.path for task in suite.tasks for each in task.attachments}
    documents = {task.document_path for task in suite.tasks}
    return sorted({*folders, *attached, *documents, *suite.packed_in})


def limits_for(harness: Harness, settings: Settings) -> Limits:
    seconds = settings.time_limit
    if harness.track == "agent":
        seconds = _lower(seconds or AGENT_SECONDS, harness.budget.seconds)
    given = {"seconds": seconds, "memory_mb": settings.memory_limit}
    return Limits(**{name: value for name, value in given.items() if value})


def _lower(limit: int, own: int | None) -> int:
    return min(limit, own or limit)
