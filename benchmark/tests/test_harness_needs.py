"""What a harness needs besides Python packages: Node packages, programs, a setup, a harness."""
# ruff: noqa: F401, F811  (fixtures are imported)

import base64
import hashlib
import io
import json
import shutil
import subprocess
import tarfile
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from sandbox_kinds import (
    MANIFEST,
    anyio_backend,
    open_cache,
    require,
    sandbox_name,
    shell,
    start,
    write_harness,
)

from unscathed.harnesses import files
from unscathed.harnesses.manifest import builtin_harnesses, load_harness
from unscathed.limits import Limits
from unscathed.sandboxes.selection import prepare
from unscathed_scoring.errors import UnscathedError


@pytest.fixture(autouse=True)
def own_cache(open_cache, monkeypatch):
    monkeypatch.setenv("UNSCATHED_CACHE", open_cache)


def declaring(folder, lines, **others):
    return write_harness(folder, {"harness.toml": MANIFEST + lines, **others})


def prepared(folder, sandbox="bubblewrap"):
    require(sandbox)
    return prepare(load_harness(folder), sandbox, Limits(), [])


@pytest.fixture
def registry(tmp_path, monkeypatch):
    """Serves one package, whose install script would fail. Gives the package's hash."""
    if not shutil.which("npm"):
        pytest.skip("npm is not installed")
    described = {"name": "greeter", "version": "1.2.3", "scripts": {"install": "exit 1"}}
    package = tmp_path / "registry" / "greeter" / "-" / "greeter-1.2.3.tgz"
    package.parent.mkdir(parents=True)
    with tarfile.open(package, "w:gz") as archive:
        for name, text in (("package.json", json.dumps(described)), ("index.js", "console.log(7)")):
            entry = tarfile.TarInfo(f"package/{name}")
            entry.size = len(text)
            archive.addfile(entry, io.BytesIO(text.encode()))
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path / "registry")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        address = f"http://127.0.0.1:{server.server_port}"
        (package.parents[1] / "index.html").write_text(
            json.dumps(_listing(described, f"{address}/greeter/-/{package.name}"))
        )
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        settings = {"registry": address, "cache": tmp_path, "fetch_retries": 0}
        for name, value in (settings | {"update_notifier": "false"}).items():
            monkeypatch.setenv(f"npm_config_{name}", str(value))
        yield hashlib.sha512(package.read_bytes()).digest()
        server.shutdown()


def _listing(described, tarball):
    return {"name": "greeter", "versions": {"1.2.3": described | {"dist": {"tarball": tarball}}}}


def node_harness(folder, digest):
    wanted = {"dependencies": {"greeter": "1.2.3"}}
    integrity = f"sha512-{base64.b64encode(digest).decode()}"
    pin = {"version": "1.2.3", "integrity": integrity, "hasInstallScript": True}
    lock = {"lockfileVersion": 3, "packages": {"": wanted, "node_modules/greeter": pin}}
    others = {
        "package.json": json.dumps(wanted),
        "package-lock.json": json.dumps(lock),
        "adapter.mjs": "import 'greeter'",
    }
    return declaring(folder, 'tool = "greeter"\nprograms = ["node"]', **others)


def test_node_packages_are_installed_without_their_scripts(registry, tmp_path):
    ready = prepared(node_harness(tmp_path / "mine", registry), "local")
    assert ready.versions["greeter"] == "1.2.3"
    assert int(ready.versions["node"].split(".")[0]) >= 12
    adapter = ready.spec.config.files / "harness" / "adapter.mjs"
    assert subprocess.check_output(["node", adapter]) == b"7\n"


def test_a_node_package_with_another_hash_is_refused(registry, tmp_path):
    with pytest.raises(UnscathedError, match=r"(?s)package-lock\.json.*integrity"):
        prepared(node_harness(tmp_path / "mine", registry[::-1]), "local")


def test_built_in_node_packages_are_pinned_by_hash_and_not_by_address():
    locks = (each.folder / "package-lock.json" for each in builtin_harnesses())
    pins = [
        pin
        for lock in locks
        if lock.exists()
        for name, pin in json.loads(lock.read_bytes())["packages"].items()
        if name
    ]
    assert pins
    assert all("integrity" in pin and "resolved" not in pin for pin in pins)


@pytest.mark.parametrize(
    ("sandbox", "remedy"),
    [("bubblewrap", "/usr"), pytest.param("docker", "BASE_IMAGE", marks=pytest.mark.sweep)],
)
def test_a_missing_program_is_named_with_the_remedy(tmp_path, sandbox, remedy):
    with pytest.raises(UnscathedError, match=f"no-such-office is not.*{remedy}"):
        prepared(declaring(tmp_path, 'programs = ["no-such-office"]'), sandbox)


@pytest.mark.anyio
@pytest.mark.parametrize("kind", ["bubblewrap", pytest.param("docker", marks=pytest.mark.sweep)])
async def test_setup_runs_once_in_the_sandbox_and_its_files_are_kept(start, tmp_path):
    script = "mkdir bin; echo echo $(uname -n) $(date +%N) > bin/say; chmod +x bin/say"
    folder = declaring(tmp_path, f'setup = ["sh", "-c", "{script}"]')
    sandboxes = [await start(folder), await start(folder)]
    said = [await shell(each, "/opt/unscathed/files/prepared/bin/say") for each in sandboxes]
    assert said[0].stdout.startswith("sandbox ")
    assert said[0].stdout == said[1].stdout


def test_a_setup_that_fails_stops_the_harness_with_its_words(tmp_path):
    with pytest.raises(UnscathedError, match="setup failed: no profile"):
        prepared(declaring(tmp_path, 'setup = ["sh", "-c", "echo no profile >&2; false"]'))


def test_a_harness_that_is_used_lies_beside_its_user(tmp_path):
    ready = prepared(declaring(tmp_path, 'uses = ["noop"]'))
    assert (ready.spec.config.files / "harness" / ".." / "noop" / "adapter.py").is_file()


@pytest.mark.parametrize(
    ("changed", "counts"),
    [("kit/harness_a.py", True), ("kit/harness_b.py", True), ("kit/harness_c.py", False), ("used/a.py", True)],
)  # fmt: skip
def test_the_digest_follows_only_what_the_harness_uses(tmp_path, monkeypatch, changed, counts):
    monkeypatch.setattr(files, "KIT", tmp_path / "kit")
    contents = dict.fromkeys(("kit/harness_b.py", "kit/harness_c.py", "used/a.py"), "")
    contents |= {"kit/harness_a.py": "import harness_b", "mine/a.py": "import harness_a"}
    digests = set()
    for written in (contents, {changed: "import harness_b  # Changed."}):
        write_harness(tmp_path, written)
        digests.add(files.harness_digest(tmp_path / "mine", [tmp_path / "used"]))
    assert len(digests) == 1 + counts
