"""Pinned environments, built from a wheel made here so that no registry is needed."""
# ruff: noqa: F401, F811  (fixtures are imported)

import hashlib
import os
import subprocess
import sys
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest
from sandbox_kinds import (
    MANIFEST,
    anyio_backend,
    open_cache,
    python,
    sandbox_name,
    start,
    write_harness,
)

from unscathed.cache import cached_folder
from unscathed.harnesses.environments import build_environment, versions_in
from unscathed.harnesses.interpreters import find_interpreter
from unscathed.harnesses.manifest import load_harness
from unscathed_scoring.errors import UnscathedError


@pytest.fixture(autouse=True)
def offline(tmp_path, monkeypatch):
    monkeypatch.setenv("UNSCATHED_CACHE", str(tmp_path / "a cache"))
    monkeypatch.setenv("UV_CACHE_DIR", str(tmp_path / "uv"))
    monkeypatch.setenv("UV_FIND_LINKS", str(tmp_path))
    monkeypatch.setenv("UV_OFFLINE", "1")
    monkeypatch.setenv("UV_PYTHON_DOWNLOADS", "never")


def pinned_harness(folder, version="1.0", digest=None, module="greeter"):
    wheel, info = folder.parent / f"greeter-{version}-py3-none-any.whl", f"greeter-{version}"
    with zipfile.ZipFile(wheel, "w") as archive:
        archive.writestr(f"{module}/__init__.py", f"def main(): print('hello', {version})")
        for name, text in {
            "METADATA": f"Metadata-Version: 2.1\nName: greeter\nVersion: {version}\n",
            "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
            "entry_points.txt": "[console_scripts]\ngreet = greeter:main\n",
            "RECORD": "",
        }.items():
            archive.writestr(f"{info}.dist-info/{name}", text)
    digest = digest or hashlib.sha256(wheel.read_bytes()).hexdigest()
    pins = f"greeter=={version} --hash=sha256:{digest}\n"
    files = {"requirements.txt": pins, "harness.toml": MANIFEST + 'tool = "greeter"'}
    return load_harness(write_harness(folder, files))


@pytest.mark.anyio
@pytest.mark.parametrize("kind", ["bubblewrap", "docker", "local"])
async def test_packages_their_scripts_and_the_kit_work_inside(start, tmp_path):
    umask = os.umask(0o077)
    try:
        sandbox = await start(pinned_harness(tmp_path / "mine").folder)
    finally:
        os.umask(umask)
    assert (await sandbox.exec(["greet"])).stdout == "hello 1.0\n"
    trace = (await sandbox.exec(["python3", "-v", "-c", "import greeter, harness_kit"])).stderr
    compiled = [line for line in trace.splitlines() if ".pyc matches" in line]
    assert all(any(name in line for line in compiled) for name in ("greeter", "harness_kit"))
    assert not (await python(sandbox, "import pytest")).success


def test_an_environment_is_shared_by_equal_pins_and_renewed_by_others(tmp_path):
    interpreter = find_interpreter(None)
    first = pinned_harness(tmp_path / "first")
    built = build_environment(first, interpreter)
    twin = write_harness(tmp_path / "twin", {"requirements.txt": first.requirements.read_text()})
    next(tmp_path.glob("*.whl")).unlink()
    assert build_environment(load_harness(twin), interpreter) == built
    newer = pinned_harness(tmp_path / "first", "2.0")
    versions = versions_in(build_environment(newer, interpreter), newer, interpreter)
    assert versions == {"python": interpreter.version, "greeter": "2.0"}


@pytest.mark.parametrize(
    ("fault", "cause"),
    [({"digest": "0" * 64}, "Hash mismatch"), ({"module": "unscathed_scoring"}, "the grader")],
)
def test_a_refused_install_leaves_nothing(tmp_path, fault, cause):
    with pytest.raises(UnscathedError, match=cause):
        build_environment(pinned_harness(tmp_path / "mine", **fault), find_interpreter(None))
    assert not any(path.is_dir() for path in (tmp_path / "a cache/environments").iterdir())


def test_a_python_that_cannot_be_had_is_named():
    with pytest.raises(UnscathedError, match=r"Python >=3\.99 is needed"):
        find_interpreter(">=3.99")


def test_a_killed_build_is_done_again():
    code = """
import os
from unscathed.cache import cached_folder
cached_folder("things", "key", lambda folder: ((folder / "half").touch(), os.kill(os.getpid(), 9)))
"""
    assert subprocess.run([sys.executable, "-c", code]).returncode == -9
    folder = cached_folder("things", "key", lambda folder: (folder / "whole").touch())
    assert [path.name for path in folder.parent.glob("*/**/*")] == ["whole"]


def test_builders_at_the_same_time_build_once():
    builds = []

    def build(folder):
        builds.append(folder)
        time.sleep(0.1)

    with ThreadPoolExecutor() as pool:
        folders = set(pool.map(lambda _: cached_folder("things", "key", build), range(4)))
    assert len(builds) == len(folders) == 1


BACKEND = """
import pathlib, shutil
def build_wheel(folder, *settings, **more):
    pathlib.Path("left by the build").touch()
    return pathlib.Path(shutil.copy(next(pathlib.Path().glob("*.whl")), folder)).name
"""
PROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'


def test_a_package_in_the_harnesss_folder_is_built_without_writing_there(tmp_path):
    source = write_harness(
        tmp_path / "mine/src", {"pyproject.toml": PROJECT, "backend.py": BACKEND}
    )
    pinned_harness(source / "unused")
    harness = load_harness(write_harness(source.parent, {"requirements.txt": "./src  # mine"}))
    assert (build_environment(harness, find_interpreter(None)) / "bin/greet").exists()
    assert load_harness(harness.folder) == harness


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(
    ("pin", "cause"),
    [("-e ./src", "editable"), ("../", "outside"), ("tool[all] @ file://{}", "outside")],
)
def test_sources_whose_changes_would_go_unnoticed_are_refused(tmp_path, pin, cause, encoding):
    folder = write_harness(tmp_path / "mine")
    (folder / "requirements.txt").write_text(f"# Mine\n{pin.format(tmp_path)}\n", encoding)
    with pytest.raises(UnscathedError, match=cause):
        build_environment(load_harness(folder), find_interpreter(None))
