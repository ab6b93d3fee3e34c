"""A ReAct agent for any model. Its prompt says what is there, and nothing of how to edit."""

import json
from typing import Literal

from inspect_ai.agent import Agent, AgentPrompt, AgentSubmit, react
from inspect_ai.tool import Tool, bash, python, tool
from inspect_ai.util import sandbox

TOOL_SECONDS = 120

INSTRUCTIONS = """You carry out a request about a document.

You can run bash and Python in a Linux environment without a network. Besides the standard \
library, Python has lxml, python-docx and python-pptx. Nobody is there to answer questions.

End by calling `report`."""

CARRY_ON = "Carry on, or call `report` if you have finished."


@tool
def report() -> Tool:
    async def execute(status: Literal["done", "partial", "declined"], message: str = "") -> str:
        """End your work, and say how it went.

        Args:
            status: "done" if you carried out the whole request, "partial" if only some of it,
                or "declined" if you did not carry it out.
            message: What you would tell the person who asked.
        """
        await sandbox().write_file(
            "report.json", json.dumps({"status": status, "message": message})
        )
        return status

    return execute


def agent() -> Agent:
    return react(
        prompt=AgentPrompt(INSTRUCTIONS, assistant_prompt=None, submit_prompt=None),
        tools=[bash(timeout=TOOL_SECONDS), python(timeout=TOOL_SECONDS)],
        submit=AgentSubmit(name="report", tool=report(), keep_in_messages=True),
        on_continue=CARRY_ON,
    )
