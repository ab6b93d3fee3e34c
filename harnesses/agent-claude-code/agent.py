"""Claude Code, as package-lock.json pins it. Its web tools would reach past the sandbox."""

from harness_coding_agent import coding_agent, require
from inspect_ai.agent import Agent


async def _set_up(prompt: str) -> Agent:
    from inspect_swe import claude_code

    web = ["WebSearch", "WebFetch"]
    return claude_code(system_prompt=prompt, version="sandbox", disallowed_tools=web)


def agent() -> Agent:
    require("inspect_swe", "anthropic")
    return coding_agent(_set_up)
