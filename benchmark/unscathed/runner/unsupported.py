"""A task that needs what a harness has not declared is declined on its behalf."""

from unscathed.harnesses.manifest import Harness
from unscathed.runner.players import Play
from unscathed.runner.spending import FREE
from unscathed.runner.workspace import Delivery
from unscathed.tasks.loading import Task
from unscathed_scoring.grading.verdict import Claim


def declined_play(harness: Harness, task: Task) -> Play | None:
    """None if the harness is to be run."""
    if not (lacking := harness.support.lacks(task.spec)):
        return None
    message = f"{harness.name} does not support {', '.join(f'`{each}`' for each in lacking)}"
    return Play(Delivery(Claim.DECLINED, message, None), None, FREE)
