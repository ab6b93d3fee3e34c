"""Registers our tasks and sandbox providers with Inspect, which loads this entry point."""

from inspect_ai import Task, task

import unscathed.sandboxes.providers  # noqa: F401


@task
def edit(suite: str = "quick", harness: str = "agent", sandbox: str = "auto") -> Task:
    """One harness on the tasks of one suite. Each argument is as for `unscathed run`."""
    # Imported here because Inspect loads this module for everyone else's evaluations too.
    from unscathed.runner.settings import Settings
    from unscathed.runner.standalone import standalone_task

    return standalone_task(str(suite), str(harness), Settings(sandbox=sandbox))
