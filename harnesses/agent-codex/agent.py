"""Codex CLI, as package-lock.json pins it. Its web search would reach past the sandbox."""

from harness_coding_agent import coding_agent, output_of, require
from inspect_ai.agent import Agent

# Under /tmp, Codex refuses to set up its own helpers, such as apply_patch.
_HOME = "/var/tmp/codex"


async def _set_up(prompt: str) -> Agent:
    from inspect_swe import codex_cli

    await _provide_model_catalog()
    return codex_cli(system_prompt=prompt, version="sandbox", web_search="disabled", home_dir=_HOME)


async def _provide_model_catalog() -> None:
    """inspect-swe would download it, and choose Codex's prompt differently when it could not."""
    from inspect_swe._codex_cli.agentbinary import _cached_catalog_path

    version = (await output_of("codex --version")).split()[-1]
    if not (cached := _cached_catalog_path(version)).exists():
        cached.write_text(await output_of("codex debug models --bundled"))


def agent() -> Agent:
    require("inspect_swe", "openai")
    return coding_agent(_set_up)
