"""Scripted models: Inspect's own, and an OpenAI-compatible server on loopback."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from inspect_ai.log import read_eval_log
from inspect_ai.model import ModelOutput, ModelUsage, get_model
from run_support import by_task, run, write_suite

USAGE = ModelUsage(input_tokens=70, input_tokens_cache_read=20, output_tokens=10, total_tokens=100)

EDIT = """
import docx, lxml, pptx
document = docx.Document("input.docx")
(text,) = document.element.xpath("//w:t[contains(., 'EUR 12,000')]")
text.text = text.text.replace("EUR 12,000", "a")
document.save("output.docx")
"""


def call(tool, **arguments):
    return ModelOutput.for_tool_call("mockllm", tool, arguments)


COPY = call("bash", command="cp input.docx output.docx")
DONE = call("report", status="done", message="Changed the fee.")


class Scripted:
    """Runs an agent on one task, with a model that takes `steps` and then repeats the last."""

    def __init__(self, tmp_path, monkeypatch, harness="agent"):
        self.suite, self.out = write_suite(tmp_path / "suite", "a"), tmp_path / "out"
        self.harness, self.folder = harness, self.out / f"{Path(harness).name}@mockllm_model"
        self.monkeypatch = monkeypatch
        self.messages, self.tools = [], []

    def run(self, steps, *options, exit_code=0):
        async def answer(messages, tools, *rest):
            self.messages, self.tools = list(messages), [tool.name for tool in tools]
            turn = sum(message.role == "assistant" for message in messages)
            step = steps[min(turn, len(steps) - 1)]
            return await step() if callable(step) else step.model_copy(update={"usage": USAGE})

        model = get_model("mockllm/model", custom_outputs=answer, memoize=False)
        self.monkeypatch.setattr("unscathed.runner.models.open_model", lambda name: model)
        options = ("--model", "mockllm/model", *options)
        self.said = run(self.suite, self.harness, self.out, *options, exit_code=exit_code)
        return by_task(self.folder).get("a")

    def log(self):
        logs = (self.folder / "logs").iterdir()
        return "".join(read_eval_log(log).model_dump_json() for log in logs)


def write_agent(folder, code, **files):
    folder.mkdir()
    manifest = 'description = "For a test."\ntrack = "agent"\nagent = "main.py:new"\n'
    (folder / "harness.toml").write_text(manifest)
    for name, text in {"main": code, **files}.items():
        (folder / f"{name}.py").write_text(text)
    return folder


def everything_in(out):
    """The text of a run folder's files, with the logs unpacked."""
    files = (path for path in out.rglob("*") if path.is_file())
    return "".join(
        read_eval_log(path).model_dump_json()
        if path.suffix == ".eval"
        else path.read_text(errors="replace")
        for path in files
    )


SERVED = "openai-api/scripted/model"
KEY = "sk-loopback-0123456789"


def completion(tool, **arguments):
    function = {"name": tool, "arguments": json.dumps(arguments)}
    calls = [{"id": "call", "type": "function", "function": function}]
    message = {"role": "assistant", "content": None, "tool_calls": calls}
    usage = {
        "prompt_tokens": 900,
        "prompt_tokens_details": {"cached_tokens": 400},
        "completion_tokens": 100,
        "completion_tokens_details": {"reasoning_tokens": 30},
        "total_tokens": 1000,
    }
    choice = {"index": 0, "message": message, "finish_reason": "tool_calls"}
    return 200, {"id": "1", "created": 0, "model": "model", "choices": [choice], "usage": usage}


@contextmanager
def serving(answer, monkeypatch):
    """Serves the model SERVED. `answer` turns a request's messages into a status and a body.

    A body of bytes is sent as it is, and with no status the connection is dropped.
    """

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            assert self.headers["Authorization"] == f"Bearer {KEY}"
            status, body = answer(request["messages"])
            if status is None:
                return
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(body if isinstance(body, bytes) else json.dumps(body).encode())

        def log_message(self, *line):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        monkeypatch.setenv("SCRIPTED_BASE_URL", f"http://127.0.0.1:{server.server_port}/v1")
        monkeypatch.setenv("SCRIPTED_API_KEY", KEY)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=[0.05]).start()
        try:
            yield
        finally:
            server.shutdown()
