"""A harness made ready to run: its sandbox, its limits and its way of playing."""

from collections.abc import Sequence
from pathlib import Path

from unscathed.harnesses.manifest import Harness
from unscathed.limits import Limits
from unscathed.runner.agents import AgentPlayer, Budget
from unscathed.runner.commands import CommandPlayer
from unscathed.runner.grading import Grader
from unscathed.runner.players import Player
from unscathed.runner.settings import AGENT_SECONDS, AGENTS_AT_ONCE, Settings, cores
from unscathed.sandboxes.selection import prepare
from unscathed.tasks.suites import Suite


class Contestant:
    def __init__(
        self, harness: Harness, settings: Settings, hidden: Sequence[Path], grader: Grader
    ) -> None:
        """Blocks while the harness's environment is built. `settings.sandbox` is not `auto`."""
        limits = _limits(harness, settings)
        self.harness = harness
        self.prepared = prepare(harness, settings.sandbox, limits, hidden)
        self.limits: dict[str, int] = limits.model_dump()
        # An attempt keeps its place until it is graded, so grading takes no core from another.
        self.parallel = settings.parallel or (AGENTS_AT_ONCE if harness.agent else cores())
        self.player: Player
        if harness.agent:
            budget = Budget(limits.seconds, settings.token_limit, settings.message_limit)
            self.limits |= budget._asdict()
            self.player = AgentPlayer(harness, self.prepared.env, budget)
        else:
            is_agent = harness.track == "agent"
            self.player = CommandPlayer(self.prepared, limits.seconds, is_agent, grader)


def answers_in(suite: Suite) -> list[Path]:
    """What a harness must not see."""
    folders = {task.path.parent for task in suite.tasks}
    attached = {each.path for task in suite.tasks for each in task.attachments}
    documents = {task.document_path for task in suite.tasks}
    return sorted({*folders, *attached, *documents, *suite.packed_in})


def _limits(harness: Harness, settings: Settings) -> Limits:
    seconds = settings.time_limit or (AGENT_SECONDS if harness.track == "agent" else None)
    given = {"seconds": seconds, "memory_mb": settings.memory_limit}
    return Limits(**{name: value for name, value in given.items() if value})
