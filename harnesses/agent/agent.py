"""Its prompt says what is there, and nothing of how to edit."""

from harness_agent import shell_agent
from inspect_ai.agent import Agent


def agent() -> Agent:
    return shell_agent()
