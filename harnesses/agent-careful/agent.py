"""Is asked for care, and told nothing of how to edit."""

from harness_agent import CAREFUL, shell_agent
from inspect_ai.agent import Agent


def agent() -> Agent:
    return shell_agent(CAREFUL)
