"""A harness's Node packages, installed exactly as its package-lock.json pins them."""

import json
import platform
import shutil
import subprocess
import sys
from pathlib import Path

from unscathed.cache import cache_path, cached_folder, key_of
from unscathed.harnesses.manifest import Harness
from unscathed_scoring.errors import UnscathedError

MODULES = "node_modules"
_FILES = ("package.json", "package-lock.json")
# An install script would run on the host, outside any sandbox.
_INSTALL = ("ci", "--ignore-scripts", "--omit=dev", "--no-audit", "--no-fund")


def build_modules(harness: Harness) -> Path:
    def build(folder: Path) -> None:
        for name in _FILES:
            shutil.copy(harness.folder / name, folder)
        _install(harness, folder)
        (folder / MODULES).mkdir(exist_ok=True)

    return cached_folder("node", _key(harness), build) / MODULES


def are_built(harness: Harness) -> bool:
    return cache_path("node", _key(harness)).is_dir()


def has_modules(harness: Harness) -> bool:
    """Whether there are any to install. A folder that brings its own keeps them."""
    is_pinned = all((harness.folder / name).is_file() for name in _FILES)
    return is_pinned and not (harness.folder / MODULES).exists()


def module_version(harness: Harness, name: str) -> str | None:
    modules = build_modules(harness) if has_modules(harness) else harness.folder / MODULES
    described = modules / name / "package.json"
    return json.loads(described.read_bytes()).get("version") if described.is_file() else None


def _key(harness: Harness) -> str:
    pins = [(harness.folder / name).read_bytes() for name in _FILES]
    return key_of(pins, sys.platform, platform.machine())


def _install(harness: Harness, folder: Path) -> None:
    if not (npm := shutil.which("npm")):
        raise UnscathedError(
            f"harness {harness.name} has Node packages, but npm is not on PATH; install Node.js"
        )
    done = subprocess.run(
        [npm, *_INSTALL], cwd=folder, capture_output=True, text=True, errors="replace"
    )
    if done.returncode:
        raise UnscathedError(f"cannot install {harness.folder / _FILES[1]}:\n{done.stderr.strip()}")
