"""Gemini CLI, as package-lock.json pins it. Its web search would reach past the sandbox."""

from harness_coding_agent import coding_agent, output_of, require
from inspect_ai.agent import Agent

_LINK = 'mkdir -p "$1"; ln -s "$(dirname "$(command -v gemini)")/.." "$1/node_modules"'


async def _set_up(prompt: str) -> Agent:
    """With version="sandbox", inspect-swe still downloads the newest Gemini CLI.

    It downloads nothing if it is given a version, and finds that one where it would install it.
    """
    from inspect_swe import gemini_cli
    from inspect_swe._util.sandbox import SANDBOX_INSTALL_DIR

    await output_of(_LINK, f"{SANDBOX_INSTALL_DIR}/gemini-cli")
    return gemini_cli(
        system_prompt=prompt,
        version=await output_of("gemini --version"),
        web_search=False,
        env={"PATH": await output_of('echo "$PATH"')},
    )


def agent() -> Agent:
    require("inspect_swe", "google.genai")
    return coding_agent(_set_up)
