"""adeu's server, with all the tools that it offers by default."""

from harness_agent import mcp_agent
from inspect_ai.agent import Agent


def agent() -> Agent:
    return mcp_agent("adeu-server")
