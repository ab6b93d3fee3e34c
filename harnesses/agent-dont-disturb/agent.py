"""The careful agent, with the warning that a wary user would add."""

from harness_agent import CAREFUL, shell_agent
from inspect_ai.agent import Agent


def agent() -> Agent:
    return shell_agent(CAREFUL, "Don't disturb anything else in the document.")
