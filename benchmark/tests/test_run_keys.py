"""No key reaches a log, a run folder, published rows or the site, wherever it was planted."""
# ruff: noqa: F401  (fixtures are imported)

import base64
import gzip
import io
import json
import os
import subprocess
import sys
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import quote

import pytest
from agent_support import completion, write_agent
from run_support import needs_bubblewrap, write_command, write_suite
from submission_support import unscathed

from unscathed.paths import cache_dir
from unscathed.runner.keys import without_keys

# Each secret has this in it, so that a part of one is found too.
MARK = "Pl4nted"
PASSWORD = f"in/the-url-{MARK}"
SECRETS = {
    "SCRIPTED_API_KEY": f"sk-{MARK}+key/0123==",
    "OTHER_CREDENTIAL": f"credential-{MARK}",
    "GATEWAY_CUSTOM_HEADERS": f"X-Gateway: header-{MARK}",
}

AGENT = """
import os
from inspect_ai.model import get_model
from inspect_ai.util import sandbox

async def act(state):
    request = state.messages[0].text.split()[0]
    await sandbox().exec(["sh", "-c", "env; cat /opt/unscathed/files/harness/.env"])
    if request == "crashes":
        raise ValueError({k: v for k, v in os.environ.items() if "Pl4" + "nted" in v})
    state.output = await get_model().generate(request)
    raise ValueError(state.output.completion)

def new(): return act
"""
PRINTS = "sys.exit(str(os.environ) + os.popen('cat ' + sys.path[0] + '/.env').read())"


class Echo(BaseHTTPRequestHandler):
    """Answers with the status that it is asked for, and quotes all that it knows."""

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        status, key = int(request["messages"][-1]["content"]), SECRETS["SCRIPTED_API_KEY"]
        said = f"{self.headers['Authorization']} {key} {quote(key, safe='')} {PASSWORD}"
        _, body = completion("none")
        body["choices"][0]["message"] = {"role": "assistant", "content": said}
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("X-Should-Retry", "false")
        self.end_headers()
        self.wfile.write(
            json.dumps(body if status == 200 else {"error": {"message": said}}).encode()
        )

    def log_message(self, *line):
        pass


@pytest.fixture
def base_url():
    with ThreadingHTTPServer(("127.0.0.1", 0), Echo) as server:
        threading.Thread(target=server.serve_forever, args=[0.05]).start()
        yield f"http://me:{quote(PASSWORD, safe='')}@127.0.0.1:{server.server_port}/v1"
        server.shutdown()


def unpacked(data):
    """With the members of an archive. Importing Inspect has taught `zipfile` its compression."""
    if data.startswith(b"\x1f\x8b"):
        return gzip.decompress(data)
    if not zipfile.is_zipfile(io.BytesIO(data)):
        return data
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return data + b"".join(unpacked(archive.read(each)) for each in archive.infolist())


@pytest.mark.parametrize(
    ("name", "value", "said"),
    [
        ("A_KEY", " a+key/0123456789\n", "a+key/0123456789"),
        ("A_KEY", "a+key/0123456789", "a%2Bkey%2F0123456789"),
        ("A_URL", "https://me:pw@host/v1", "me:pw@"),
        ("A_URL", "https://me:a%20long%20password@host", "a long password"),
        ("A_URL", "https://me:password@host", "bWU6cGFzc3dvcmQ="),
        ("A_URL", "https://a-token-as-the-user@host", "a-token-as-the-user"),
        ("A_URL", "https://host/v1?api-version=1&api-key=0123456789ab", "0123456789ab"),
        ("A_HEADERS", "X-Team: legal\nAuthorization: Bearer 0123456789ab", "0123456789ab"),
    ],
)
def test_a_secret_is_known_in_each_form_that_a_request_gives_it(monkeypatch, name, value, said):
    monkeypatch.delenv("PYTEST_CURRENT_TEST")  # It quotes the value too.
    monkeypatch.setenv(name, value)
    ordinary = "Authorization for me, of legal, at host:"
    assert without_keys(f"{ordinary} {said}") == f"{ordinary} [{name}]"


@pytest.mark.sweep
def test_no_planted_key_is_in_any_byte_that_is_written(tmp_path, base_url):
    (mine := tmp_path / "mine").mkdir()
    for task in write_suite(mine / "suite", "s200", "s400", "s401", "scrashes").iterdir():
        task.write_text(json.dumps(json.loads(task.read_text()) | {"request": task.stem[1:]}))
    harnesses = write_agent(mine / "asks", AGENT), write_command(mine / "prints", PRINTS)
    for folder in (mine, *harnesses):
        (folder / ".env").write_text(f"DOTENV_API_KEY=dotenv-{MARK}\n")
    git = "git init -q && git -c user.name=a -c user.email=a commit -qm a --allow-empty"
    remote = f"git remote add origin https://me:git-{MARK}@example.invalid/mine"
    subprocess.run(f"{git} && {remote}", shell=True, cwd=mine, check=True)
    (written := tmp_path / "written").mkdir()
    env = os.environ | SECRETS | {"SCRIPTED_BASE_URL": base_url, "no_proxy": "127.0.0.1"}
    env |= dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "TMPDIR"], str(written))
    command = [Path(sys.executable).with_name("unscathed"), "run", "--out", written / "run"]
    command += ["--suite=suite", "--harness=asks", "--harness=prints"]
    command += ["--model=openai-api/scripted/model", "--sandbox=bubblewrap"]
    env["UNSCATHED_CACHE"] = str(cache_dir())
    del env["PYTEST_CURRENT_TEST"]  # With it, Inspect would not record the repository.
    with (written / "terminal").open("w") as terminal:
        subprocess.run(command, cwd=mine, env=env, stdout=terminal, stderr=terminal)
    unscathed("publish", written / "run", "--out", written / "rows")
    unscathed("board", written / "run", "--private", "--out", written / "site")

    found = {path: unpacked(path.read_bytes()) for path in written.rglob("*") if path.is_file()}
    for place in (
        "terminal",
        "run/asks*/attempts.jsonl",
        "run/asks*/logs/*",
        "inspect_ai/traces/*",
    ):
        assert any(b"[SCRIPTED_API_KEY]" in found[path] for path in written.glob(place)), place
    assert b"PYTHONPATH" in found[written / "run/prints/attempts.jsonl"]
    signs = MARK.encode(), base64.b64encode(f"me:{PASSWORD}".encode())
    assert [(path, sign) for path, data in found.items() for sign in signs if sign in data] == []
