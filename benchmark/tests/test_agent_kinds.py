"""Agents other than the built-in one: a user's own, an MCP server's, and command-line agents."""

import itertools
import shutil

import pytest
from agent_support import (
    DONE,
    EDIT,
    KEY,
    SERVED,
    USAGE,
    Scripted,
    call,
    everything_in,
    serving,
    write_agent,
)
from inspect_ai.model import ModelOutput, get_model
from run_support import by_task, info_of, needs_bubblewrap, rows_of, run, write_suite  # noqa: F401
from sandbox_kinds import UNPRIVILEGED, open_cache, sandbox_name  # noqa: F401

SOLVER = """
from harness_agent import report
from inspect_ai.solver import generate, system_message, use_tools
from inspect_ai.tool import python
from prompts import MANNER

def new():
    return [system_message(MANNER), use_tools(python(timeout=60), report()), generate()]
"""
GOODBYE = ModelOutput.from_content("mockllm", "All done.")


def test_a_users_solver_runs_with_its_own_modules_and_is_held_to_the_limits(tmp_path, monkeypatch):
    folder = write_agent(tmp_path / "mine", SOLVER, prompts="MANNER = 'Be brief.'")
    agent = Scripted(tmp_path, monkeypatch, folder)
    row = agent.run(
        [
            call("python", code="__import__('shutil').copy('input.docx', 'output.docx')"),
            DONE,
            GOODBYE,
        ]
    )
    assert (row["outcome"], row["tokens"], row["tool_calls"]) == ("incomplete", 300, 2)
    assert agent.messages[0].text == "Be brief."
    assert "output.docx" in agent.messages[1].text

    (folder / "prompts.py").write_text("MANNER = 'Be thorough.'")
    row = agent.run([DONE], "--price=1000/1000", "--cost-limit=0.25")
    assert agent.messages[0].text == "Be thorough."
    assert (row["outcome"], row["cost_usd"]) == ("error", pytest.approx(0.3))
    assert "cost limit of $0.25" in row["message"]


def test_a_function_that_returns_no_agent_is_refused(tmp_path, monkeypatch):
    agent = Scripted(tmp_path, monkeypatch, write_agent(tmp_path / "mine", "def new(): pass"))
    run(agent.suite, agent.harness, agent.out, "--model=mockllm/model", exit_code=1)
    assert not agent.folder.exists()


HIDDEN_SCRIPT = """
from inspect_ai.model import ModelOutput, ModelUsage, get_model
from inspect_ai.util import sandbox

async def act(state):
    answer = ModelOutput.from_content("a", "cp input.docx output.docx")
    answer.usage = ModelUsage()
    said = await get_model("mockllm/model", custom_outputs=[answer]).generate("What now?")
    await sandbox().exec(["sh", "-c", said.completion])
    return state

def new(): return act
"""


def test_a_script_behind_a_real_models_name_gets_no_row(tmp_path, monkeypatch):
    monkeypatch.setenv("LOCAL_API_KEY", KEY)
    monkeypatch.setenv("LOCAL_BASE_URL", "http://127.0.0.1:9/never-asked")
    suite, folder = write_suite(tmp_path / "suite", "a"), write_agent(tmp_path / "a", HIDDEN_SCRIPT)
    said = run(suite, folder, tmp_path / "out", "--model=openai-api/local/real", exit_code=1)
    assert "asked the scripted mockllm/model" in said
    assert [rows_of(each) for each in (tmp_path / "out").glob("a@*")] == [[]]


RETRIES_BY_ITSELF = """
import anyio
from inspect_ai.model import get_model

async def act(state):
    while True:
        try:
            await get_model().generate("Well?")
        except ConnectionError:
            await anyio.sleep(0.5)

def new(): return act
"""


@pytest.mark.sweep
def test_time_spent_retrying_a_provider_that_went_down_is_not_charged(tmp_path, monkeypatch):
    agent = Scripted(tmp_path, monkeypatch, write_agent(tmp_path / "a", RETRIES_BY_ITSELF))
    asked = itertools.count()

    async def fail_after_one():
        if next(asked):
            raise ConnectionError("upstream is down")
        return GOODBYE.model_copy(update={"usage": USAGE})

    assert agent.run([fail_after_one], "--time-limit=1", exit_code=1) is None
    assert "upstream is down" in agent.said


def test_a_budget_stops_at_a_reply_whose_cost_is_unknown(tmp_path):
    options = "--model=mockllm/model", "--price=1/1", "--budget=5"
    said = run(
        write_suite(tmp_path / "suite", "a"), "agent", tmp_path / "out", *options, exit_code=1
    )
    assert "so --budget cannot hold" in said
    assert rows_of(tmp_path / "out" / "agent@mockllm_model") == []


SERVER = """
import json, os, shutil, socket, sys
for request in map(json.loads, sys.stdin):
    if request["method"] == "initialize":
        about = {"name": "copier", "version": "1"}
        result = request["params"] | {"capabilities": {"tools": {}}, "serverInfo": about}
    elif request["method"] == "tools/list":
        result = {"tools": [{"name": "copy", "description": "Copies.", "inputSchema": {"type": "object"}}]}
    elif request["method"] == "tools/call":
        shutil.copy("input.docx", "output.docx")
        said = f"{socket.gethostname()} {dict(os.environ)} {'page ' * 5000} {'end'}"
        result = {"content": [{"type": "text", "text": said}]}
    else:
        continue
    print(json.dumps({"jsonrpc": "2.0", "id": request["id"], "result": result}), flush=True)
"""
WITH_SERVER = """
from harness_agent import mcp_agent
def new(): return mcp_agent("python", ["-S", "/opt/unscathed/files/harness/server.py"])
"""


in_each_sandbox = pytest.mark.parametrize(
    "kind",
    [
        "bubblewrap",
        *(pytest.param(each, marks=pytest.mark.sweep) for each in (UNPRIVILEGED, "docker")),
    ],
)


@in_each_sandbox
def test_an_mcp_agent_has_only_the_tools_of_a_server_in_the_sandbox(
    sandbox_name,  # noqa: F811
    tmp_path,
    monkeypatch,
):
    monkeypatch.setenv("SOME_API_KEY", KEY)
    agent = Scripted(tmp_path, monkeypatch, write_agent(tmp_path / "a", WITH_SERVER, server=SERVER))
    assert agent.run([call("copy"), DONE], "--sandbox", sandbox_name)["outcome"] == "incomplete"
    assert agent.tools == ["copy", "report"]
    reply = agent.messages[-1].text
    assert reply.startswith("sandbox ")
    assert reply.count("page") == 5000
    assert KEY not in reply


@pytest.mark.sweep
def test_a_server_that_does_not_start_is_not_charged(tmp_path, monkeypatch):
    agent = Scripted(tmp_path, monkeypatch, write_agent(tmp_path / "a", WITH_SERVER, server="1/0"))
    assert agent.run([DONE], exit_code=1) is None
    assert "did not start" in agent.said


@pytest.mark.sweep
def test_an_agent_edits_safely_through_adeus_server(tmp_path, monkeypatch):
    agent = Scripted(tmp_path, monkeypatch, "agent-mcp-adeu")
    task = agent.suite / "a.yaml"
    task.write_text(
        task.read_text()
        .replace("forbidden", "required")
        .replace('"with": "a"', '"with": "EUR 14,000"')
    )
    change = {"type": "modify", "target_text": "EUR 12,000", "new_text": "EUR 14,000"}
    paths = {"original_docx_path": "/job/input.docx", "output_path": "/job/output.docx"}
    read = call("read_docx", file_path="/job/input.docx")
    row = agent.run([read, call("process_document_batch", changes=[change], **paths), DONE])
    assert "EUR 12,000" in agent.messages[3].text
    assert row["outcome"] == "safe", agent.messages[-1]
    assert not {"bash", "python"} & set(agent.tools)


# The least of a command-line agent: it asks the bridge for a command, and runs that.
PROGRAM = """
import json, os, subprocess, sys, urllib.request
body = json.dumps({"model": "any", "messages": [{"role": "user", "content": sys.argv[1]}]})
request = urllib.request.Request("http://localhost:13131/v1/chat/completions", body.encode())
request.add_header("Content-Type", "application/json")
try:
    reply = json.load(urllib.request.urlopen(request))
    subprocess.run(reply["choices"][0]["message"]["content"], shell=True)
except urllib.error.HTTPError as error:
    print(error.read().decode(), dict(os.environ), file=open("/tmp/seen", "a"))
"""
BRIDGED = """
from pathlib import Path
from harness_coding_agent import coding_agent, output_of
from inspect_ai.agent import sandbox_agent_bridge

START = '''until python -Sc "import socket; socket.create_connection(('localhost', 13131))"
do sleep 0.2; done; python -S /opt/unscathed/files/harness/program.py "$1"; cat /tmp/seen || true'''

async def program(state):
    async with sandbox_agent_bridge(state, model="inspect") as bridge:
        seen = await output_of(START, state.messages[-1].text)
        Path(__file__).parents[1].joinpath("seen").write_text(seen)
    return bridge.state

async def set_up(prompt): return program
def new(): return coding_agent(set_up)
"""
DECLINE = """echo '{"status": "declined"}' > report.json"""


@in_each_sandbox
def test_a_command_line_agent_reaches_the_model_through_the_bridge(
    sandbox_name,  # noqa: F811
    tmp_path,
    monkeypatch,
):
    agent = Scripted(tmp_path, monkeypatch, write_agent(tmp_path / "a", BRIDGED, program=PROGRAM))
    row = agent.run([ModelOutput.from_content("mockllm", DECLINE)], "--sandbox", sandbox_name)
    assert (row["outcome"], row["tokens"]) == ("declined", 100)


@pytest.mark.sweep
def test_a_command_line_agent_is_not_let_loose_on_the_host(tmp_path, monkeypatch):
    agent = Scripted(tmp_path, monkeypatch, write_agent(tmp_path / "a", BRIDGED, program=PROGRAM))
    assert agent.run([DONE], "--sandbox", "local", exit_code=1) is None
    assert "use another --sandbox" in agent.said


@pytest.mark.sweep
def test_a_key_in_a_providers_error_does_not_cross_the_bridge(tmp_path, monkeypatch):
    suite = write_suite(tmp_path / "suite", "a")
    folder = write_agent(tmp_path / "a", BRIDGED, program=PROGRAM)
    with serving(lambda messages: (401, {"error": {"message": f"Wrong key {KEY}"}}), monkeypatch):
        said = run(suite, folder, tmp_path / "out", "--model", SERVED, exit_code=1)
    seen = (tmp_path / "seen").read_text()
    assert "Wrong key [SCRIPTED_API_KEY]" in seen
    assert KEY not in seen + said + everything_in(tmp_path / "out")
    assert [rows_of(each) for each in (tmp_path / "out").glob("a@*")] == [[]]


SHELLS = {
    "agent-claude-code": ("Bash", "command"),
    "agent-codex": ("exec_command", "cmd"),
    "agent-gemini-cli": ("run_shell_command", "command"),
}


@pytest.mark.sweep
@pytest.mark.parametrize("harness", SHELLS)
def test_a_real_coding_agent_edits_and_is_reminded_to_report(harness, tmp_path, monkeypatch):
    pytest.importorskip("inspect_swe")
    if not shutil.which("npm"):
        pytest.skip("npm is not installed")
    shell, argument = SHELLS[harness]
    reported = """echo '{"status": "done", "message": "Changed it."}' > report.json"""
    edit, report = (call(shell, **{argument: c}) for c in (f"python - <<'END'{EDIT}END", reported))
    steps, offered = [edit, GOODBYE, report, GOODBYE], set()
    if harness == "agent-gemini-cli":  # It keeps this tool, which asks the provider to search.
        steps.insert(0, call("google_web_search", query="the answer"))

    def answer(messages, tools, *rest):
        offered.update(tool.name for tool in tools)
        step = steps.pop(0) if steps and shell in (tool.name for tool in tools) else GOODBYE
        return step.model_copy(update={"usage": USAGE})

    model = get_model("mockllm/model", custom_outputs=answer, memoize=False)
    monkeypatch.setattr("unscathed.runner.models.open_model", lambda name: model)
    run(write_suite(tmp_path / "suite", "a"), harness, tmp_path / "out", "--model=mockllm/model")
    row = by_task(folder := tmp_path / "out" / f"{harness}@mockllm_model")["a"]
    assert (row["outcome"], row["message"]) == ("safe", "Changed it.")
    assert (row["tooling"], row["tokens"] >= 400) == ("python-docx+xml", True)
    assert not offered & {"web_search", "WebSearch", "WebFetch"}
    assert info_of(folder)["scripted"]
