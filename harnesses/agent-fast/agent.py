"""Is asked for speed, and told nothing of how to edit. It is told of its budget."""

from harness_agent import shell_agent
from inspect_ai.agent import Agent

FAST = """This is routine work, and speed matters most. Aim for two or three tool calls. You will \
be stopped after about twelve."""


def agent() -> Agent:
    return shell_agent(FAST)
