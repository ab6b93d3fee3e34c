"""A disk to fill, a Docker engine to stop, and runs to kill, each of the test's own."""

import contextlib
import functools
import multiprocessing
import os
import shutil
import subprocess
import sys
import tempfile
import time
import uuid
from pathlib import Path

import docker
import pytest

# What .ci/with-docker keeps.
KEPT = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "unscathed-ci")
ON_CORE = "import os, sys, time; os.sched_setaffinity(0, [int(sys.argv[1])])\n"


def eventually(condition, seconds=600):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@contextlib.contextmanager
def crowded_core():
    core = max(os.sched_getaffinity(0))
    spin = [sys.executable, "-S", "-c", f"{ON_CORE}while True: pass", str(core)]
    rivals = [subprocess.Popen(spin, start_new_session=True) for _ in range(3)]
    try:
        yield core
    finally:
        for rival in rivals:
            rival.kill()
            rival.wait()


class Disk:
    def __init__(self, path):
        self.path, self._ballast = path, path / "ballast"

    def fill(self, leaving=0):
        size = shutil.disk_usage(self.path).free - leaving
        with self._ballast.open("ab", buffering=0) as file, contextlib.suppress(OSError):
            file.write(bytes(max(size, 0)))

    def free(self):
        self._ballast.unlink()


@pytest.fixture
def small_disk(tmp_path):
    (path := tmp_path / "disk").mkdir()
    if (
        os.geteuid()
        or subprocess.run(["mount", "-t", "tmpfs", "-o", "size=8m", "none", path]).returncode
    ):
        pytest.skip("mounting a small disk takes root")
    yield Disk(path)
    subprocess.run(["umount", "--lazy", path], check=True)


@pytest.fixture
def small_machine(monkeypatch):
    """Our containers share a control group of 100 MiB, as if the machine had no more."""
    top, name = Path("/sys/fs/cgroup"), f"unscathed-test-{uuid.uuid4().hex}"
    is_first_version = (top / "memory").is_dir()
    try:
        (group := top / ("memory" if is_first_version else "") / name).mkdir()
    except OSError:
        pytest.skip("making a control group takes root")
    (group / ("memory.limit_in_bytes" if is_first_version else "memory.max")).write_text("100M")
    configure = docker.APIClient.create_host_config
    inside = functools.partialmethod(configure, cgroup_parent=f"/{name}")
    monkeypatch.setattr(docker.APIClient, "create_host_config", inside)
    yield
    eventually(lambda: not any(path.is_dir() for path in group.iterdir()), 120)
    for path in {each.resolve() for each in (group, *top.glob(f"*/{name}"))}:
        path.rmdir()


class Run:
    """The command in a process of its own, forked so as not to import Inspect each time."""

    def __init__(self, arguments, said):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(
            ["hardships", "unscathed.runner.run", "unscathed.inspect_plugin"]
        )
        self._said, is_ready = said, context.Event()
        self.process = context.Process(
            target=_main, args=(arguments, said, dict(os.environ), is_ready)
        )
        self.process.start()
        is_ready.wait()

    def end(self):
        """The exit code, and all that it printed."""
        self.process.join()
        return self.process.exitcode, self._said.read_text()


def _main(arguments, said, environment, is_ready):
    from unscathed.cli import main, run  # noqa: F401

    os.setsid()
    os.environ.update(environment)
    sys.modules["__main__"].__file__ = None  # Grading processes need not import pytest.
    with said.open("w") as file:
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)
    is_ready.set()
    main(arguments)


class Engine:
    def __init__(self, folder, programs):
        self.host, self._folder = f"unix://{folder}/socket", folder
        self._path = f"{programs}/bin:{programs}/sbin:{os.environ['PATH']}:/usr/sbin:/sbin"
        (folder / "daemon.json").write_text("{}")

    def start(self):
        places = {
            "data-root": "data",
            "exec-root": "run",
            "pidfile": "pid",
            "config-file": "daemon.json",
        }
        command = ["dockerd", f"--host={self.host}", "--bridge=none"]
        command += [f"--{name}={self._folder / place}" for name, place in places.items()]
        command += [f"--{name}=false" for name in ("iptables", "ip-forward", "ip-masq")]
        with (self._folder / "log").open("a") as log:
            self.process = subprocess.Popen(
                command, env={"PATH": self._path}, stdout=log, stderr=log
            )
        eventually(self._answers)

    def stop(self):
        self.process.terminate()
        self.process.wait()

    def containers(self):
        return self.api.containers(all=True)

    def _answers(self):
        assert self.process.poll() is None, (self._folder / "log").read_text()
        with contextlib.suppress(docker.errors.DockerException):
            self.api = docker.APIClient(self.host, timeout=600)
            return True
        time.sleep(0.5)
        return False


@pytest.fixture(scope="module")
def engine():
    programs, base = next(KEPT.glob("engine-*/usr"), None), next(KEPT.glob("base-*/base.tar"), None)
    if os.geteuid() or not (programs and base):
        pytest.skip("an engine of our own takes root, and what .ci/with-docker fetches")
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        (ours := Engine(Path(folder), programs)).start()
        try:
            ours.api.import_image(str(base), "base")
            patch.setenv("DOCKER_HOST", ours.host)
            patch.setenv("UNSCATHED_BASE_IMAGE", "base")
            yield ours
        finally:
            ours.stop()
            mounted = (line.split()[1] for line in Path("/proc/mounts").read_text().splitlines())
            for path in sorted(
                (each for each in mounted if each.startswith(folder + "/")), reverse=True
            ):
                subprocess.run(["umount", "--lazy", path], check=True)
