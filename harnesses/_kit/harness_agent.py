"""ReAct agents for any model. Unlike most of the kit, this runs on the host and needs Inspect."""

import json
from collections.abc import Sequence
from typing import Literal

from inspect_ai.agent import Agent, AgentPrompt, AgentState, AgentSubmit, agent, react
from inspect_ai.tool import Tool, ToolDef, bash, mcp_connection, mcp_server_sandbox, python, tool
from inspect_ai.util import SandboxUnavailableError, sandbox

REPORT = "report.json"
TOOL_SECONDS = 120
# A server pages a document as it sees fit, and Inspect would cut each page at 16 KiB.
_SERVER_REPLY_BYTES = 256 * 1024

ROLE = "You carry out a request about a document."
PACKAGES = "Besides the standard library, Python has lxml, python-docx and python-pptx."
ALONE = "Nobody is there to answer questions."
_SHELL = f"You can run bash and Python in a Linux environment without a network. {PACKAGES} {ALONE}"
_SERVER = "Your tools work on files, and the working directory is {folder}. " + ALONE
_END = "End by calling `report`."
_CARRY_ON = "Carry on, or call `report` if you have finished."

CAREFUL = """Getting this right matters more than speed. Look at the document before you change \
it, and check the result before you report."""


@tool
def report() -> Tool:
    async def execute(status: Literal["done", "partial", "declined"], message: str = "") -> str:
        """End your work, and say how it went.

        Args:
            status: "done" if you carried out the whole request, "partial" if only some of it,
                or "declined" if you did not carry it out.
            message: What you would tell the person who asked.
        """
        await sandbox().write_file(REPORT, json.dumps({"status": status, "message": message}))
        return status

    return execute


def shell_agent(*manner: str) -> Agent:
    """Has bash and Python. Each of `manner` is a further paragraph of its prompt."""
    return _react([_SHELL, *manner], [bash(timeout=TOOL_SECONDS), python(timeout=TOOL_SECONDS)])


@agent
def mcp_agent(command: str, arguments: Sequence[str] = ()) -> Agent:
    """Has only the tools of the MCP server that `command` starts in the sandbox."""
    server = mcp_server_sandbox(command=command, args=list(arguments), timeout=TOOL_SECONDS)

    async def execute(state: AgentState) -> AgentState:
        folder = await working_directory()
        tools: list[ToolDef] = []
        try:
            async with mcp_connection(server):
                tools += [ToolDef(t, max_output=_SERVER_REPLY_BYTES) for t in await server.tools()]
                return await _react([_SERVER.format(folder=folder)], tools)(state)
        except Exception as error:
            if tools:
                raise
            raise SandboxUnavailableError(f"{command} did not start: {error!r}") from error

    return execute


async def working_directory() -> str:
    return (await sandbox().exec(["pwd"])).stdout.strip()


def _react(paragraphs: Sequence[str], tools: Sequence[Tool | ToolDef]) -> Agent:
    instructions = "\n\n".join([ROLE, *paragraphs, _END])
    return react(
        prompt=AgentPrompt(instructions, assistant_prompt=None, submit_prompt=None),
        tools=tools,
        submit=AgentSubmit(name="report", tool=report(), keep_in_messages=True),
        on_continue=_CARRY_ON,
    )
