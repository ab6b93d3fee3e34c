"""A harness's pinned packages, as a cached virtual environment that works at any path."""

import importlib.metadata
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

from unscathed.cache import cache_path, cached_folder, key_of
from unscathed.harnesses import node
from unscathed.harnesses.files import harness_files
from unscathed.harnesses.interpreters import Interpreter, run_uv
from unscathed.harnesses.manifest import Harness
from unscathed.user_files.text import read_text
from unscathed_scoring.errors import UnscathedError

_LAYOUT = 1
_NAMES_A_FILE = re.compile(r"^\s*(-[rcf]|--(req|con|find)|[^#\n]*(/|\.whl|\.tar\.gz)|\.)", re.M)
_EDITABLE = re.compile(r"^\s*(-e|--editable)\b", re.M)
_PATH = re.compile(r"^(?:[^@#\n]*@)?\s*(?:file:(?://)?)?([^#;\[\n]*[./][^#;\[\n]*)", re.M)
# The second form is what uv writes when the interpreter's path is long or has a space.
_SHEBANG = re.compile(rb"\A#!(.*python.*|/bin/sh\n'''exec' .*\n' ''')\n")


def build_environment(harness: Harness | None, python: Interpreter) -> Path:
    def build(folder: Path) -> None:
        _link_interpreter(folder, python)
        if harness and harness.requirements:
            _install(harness, python, folder / python.site_packages)
            _gather_scripts(folder / python.site_packages / "bin", folder / "bin")
            python.precompile(folder / "lib")

    return cached_folder("environments", _key(harness, python), build)


def is_built(harness: Harness, python: Interpreter) -> bool:
    """Whether there is nothing left to install."""
    if node.has_modules(harness) and not node.are_built(harness):
        return False
    return not harness.requirements or cache_path("environments", _key(harness, python)).is_dir()


def versions_in(environment: Path, harness: Harness, python: Interpreter) -> dict[str, str]:
    versions = {"python": python.version}
    if harness.tool:
        path = [str(environment / python.site_packages)]
        found = next(iter(importlib.metadata.distributions(name=harness.tool, path=path)), None)
        if not (version := found.version if found else node.module_version(harness, harness.tool)):
            pins = "package-lock.json" if node.has_modules(harness) else "requirements.txt"
            raise UnscathedError(
                f"harness {harness.name}: its {pins} does not install its tool, {harness.tool}"
            )
        versions[harness.tool] = version
    return versions


def _key(harness: Harness | None, python: Interpreter) -> str:
    pins = _pins(harness)
    # Requirements that name other files change when those do.
    sources = harness.digest if harness and _NAMES_A_FILE.search(pins) else None
    return key_of(_LAYOUT, pins, sources, python)


def _pins(harness: Harness | None) -> str:
    if harness is None or harness.requirements is None:
        return ""
    pins = read_text(harness.requirements)
    if _EDITABLE.search(pins):
        raise UnscathedError(
            f"{harness.requirements}: an editable package stays outside the sandbox; remove the -e"
        )
    for source in _source_folders(harness, pins):
        if not source.is_relative_to(harness.folder):
            raise UnscathedError(
                f"{harness.requirements}: {source} is outside the harness, so a change to it would "
                "go unnoticed; put it, or a wheel of it, in the harness's folder"
            )
    return pins


def _source_folders(harness: Harness, pins: str) -> list[Path]:
    named = (harness.folder / path.strip() for path in _PATH.findall(pins))
    return [path.resolve() for path in filter(os.path.isdir, named)]


def _link_interpreter(folder: Path, python: Interpreter) -> None:
    (folder / python.site_packages).mkdir(parents=True)
    (folder / "bin").mkdir()
    for name in ("python", "python3"):
        (folder / "bin" / name).symlink_to(python.executable)
    home = PurePosixPath(python.executable).parent
    settings = f"home = {home}\ninclude-system-site-packages = false\n"
    (folder / "pyvenv.cfg").write_text(settings, encoding="utf-8")


def _install(harness: Harness, python: Interpreter, target: Path) -> None:
    options = ["--quiet", "--link-mode=copy", f"--target={target}", *_target_options(python)]
    if "--hash" in _pins(harness):
        options.append("--require-hashes")
    with _place_to_build(harness) as folder:
        done = run_uv("pip", "install", *options, "-r", "requirements.txt", cwd=folder)
    if done.returncode:
        raise UnscathedError(
            f"cannot install {harness.requirements} for Python {python.version}:\n"
            + done.stderr.strip()
        )
    if (target / "unscathed_scoring").exists():
        raise UnscathedError(
            f"{harness.requirements} installs the grader, which no harness may see"
        )


@contextmanager
def _place_to_build(harness: Harness) -> Iterator[Path]:
    """A build writes among its sources, which would make the harness another one."""
    if not _source_folders(harness, _pins(harness)):
        yield harness.folder
        return
    with tempfile.TemporaryDirectory() as copy:
        for name, path in harness_files(harness.folder).items():
            Path(copy, name).parent.mkdir(parents=True, exist_ok=True)
            if path.is_file():
                shutil.copy(path, Path(copy, name))
        if (history := harness.folder / ".git").exists():  # A version may be worked out from it.
            Path(copy, ".git").symlink_to(history)
        yield Path(copy)


def _target_options(python: Interpreter) -> list[str]:
    if not python.in_image:
        return [f"--python={python.executable}"]
    return [
        f"--python={sys.executable}",
        f"--python-version={python.version}",
        f"--python-platform={python.machine}-{_wheel_platform(*python.libc)}",
    ]


def _wheel_platform(libc: str, version: str) -> str:
    if libc != "glibc":
        return "unknown-linux-musl"
    known_to_uv = (17, 28, *range(31, 41))
    return f"manylinux_2_{max(n for n in known_to_uv if n <= int(version.split('.')[1]))}"


def _gather_scripts(installed: Path, on_path: Path) -> None:
    """Puts the packages' programs on PATH, with no tie to where they were installed."""
    for script in installed.glob("*"):
        if script.is_file() and not (on_path / script.name).is_symlink():
            script.write_bytes(_SHEBANG.sub(b"#!/usr/bin/env python3\n", script.read_bytes()))
            (on_path / script.name).symlink_to(".." / script.relative_to(on_path.parent))
