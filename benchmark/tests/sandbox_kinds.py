"""Fixtures that start real sandboxes of every kind that this machine can run."""

import contextlib
import os
import shutil
import sys
import tempfile
from pathlib import Path

import pytest

from unscathed.harnesses.manifest import load_harness
from unscathed.limits import Limits
from unscathed.sandboxes.providers import SANDBOXES
from unscathed.sandboxes.selection import obstacle, prepare

UNPRIVILEGED = "unprivileged bubblewrap"
ISOLATING = ["bubblewrap", UNPRIVILEGED, "docker"]
EVERY = [*ISOLATING, "local"]

MANIFEST = 'description = "For a test."\ntrack = "library"\ncommand = ["python", "-V"]\n'


def require(sandbox):
    if reason := obstacle(sandbox):
        if os.environ.get(f"UNSCATHED_REQUIRE_{sandbox.upper()}"):
            pytest.fail(reason)
        pytest.skip(f"{sandbox} does not work here: {reason}")


def write_harness(folder, files=None):
    for name, text in {"harness.toml": MANIFEST, **(files or {})}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="session")
def open_cache():
    """A cache that another user can read, which pytest's own folders are not."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        yield folder


@pytest.fixture
def sandbox_name(kind, open_cache, monkeypatch, tmp_path):
    require(name := kind.split()[-1])
    monkeypatch.setenv("UNSCATHED_CACHE", open_cache)
    if kind == UNPRIVILEGED:
        _start_bubblewrap_as_nobody(monkeypatch, tmp_path / "bin")
    return name


@pytest.fixture
async def start(sandbox_name, tmp_path):
    """Starts a sandbox that lasts until the test ends."""
    async with contextlib.AsyncExitStack() as stack:

        async def start(folder=None, hidden=(), **limits):
            harness = load_harness(folder or write_harness(tmp_path / "plain"))
            config = prepare(harness, sandbox_name, Limits(**limits), hidden).spec.config
            provider = SANDBOXES[sandbox_name]
            started = await provider.sample_init("test", config, {})
            stack.push_async_callback(provider.sample_cleanup, "test", config, started, False)
            return started["default"]

        yield start


async def python(sandbox, code, *arguments, **options):
    return await sandbox.exec(["python", "-c", code, *map(str, arguments)], **options)


async def shell(sandbox, script, **options):
    return await sandbox.exec(["sh", "-c", script], **options)


def _start_bubblewrap_as_nobody(monkeypatch, folder):
    if os.geteuid() != 0:
        pytest.skip("the plain bubblewrap tests are already unprivileged")
    setpriv, system_python = shutil.which("setpriv"), "/usr/bin/python3"
    if not (setpriv and Path(system_python).exists()):
        pytest.skip("becoming another user takes setpriv and the system's Python")
    folder.mkdir()
    (folder / "bwrap").write_text(
        f"#!/bin/sh\nexec {setpriv} --reuid 65534 --regid 65534 --clear-groups "
        f'{shutil.which("bwrap")} "$@"\n'
    )
    (folder / "bwrap").chmod(0o755)
    monkeypatch.setenv("PATH", str(folder), prepend=os.pathsep)
    monkeypatch.setattr(os, "geteuid", lambda: 65534)
    monkeypatch.setattr(sys, "_base_executable", system_python)
