"""Finds a Python that suits a harness."""

import functools
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import uv
from packaging.specifiers import SpecifierSet
from packaging.version import Version
from pydantic import BaseModel

from unscathed_scoring.errors import UnscathedError

OLDEST = ">=3.9"  # The sandbox's supervisor runs on the harness's Python.

DESCRIBE = """
import json, os, platform, sys
print(json.dumps({
    "executable": os.path.realpath(sys.executable),
    "prefix": os.path.realpath(sys.base_prefix),
    "version": "%d.%d.%d" % sys.version_info[:3],
    "abi": getattr(sys, "abiflags", ""),
    "machine": platform.machine(),
    "libc": platform.libc_ver(),
}))
"""


class Interpreter(BaseModel, frozen=True):
    executable: str
    prefix: str
    version: str
    abi: str
    machine: str
    libc: tuple[str, str]
    in_image: bool = False
    """It is in a container image, so it cannot be run on this machine."""

    @property
    def site_packages(self) -> str:
        minor = self.version.rpartition(".")[0]
        return f"lib/python{minor}{'t' if 't' in self.abi else ''}/site-packages"

    def suits(self, wanted: str | None) -> bool:
        return self.version in SpecifierSet(OLDEST) & SpecifierSet(wanted or "")

    def precompile(self, folder: Path) -> None:
        """Nothing can be cached inside a sandbox, so every attempt would compile again."""
        if not self.in_image:
            # A file that does not compile is reported by whoever imports it.
            command = [self.executable, "-I", "-S", "-m", "compileall", "-qq", "-j0", str(folder)]
            subprocess.run(command, capture_output=True, check=False)


def find_interpreter(wanted: str | None) -> Interpreter:
    """The running Python if it suits, else an installed one, else one that uv downloads."""
    if found := installed_interpreter(wanted):
        return found
    download = run_uv("python", "install", "--no-bin", wanted or OLDEST)
    if found := installed_interpreter(wanted):
        return found
    raise UnscathedError(
        f"Python {wanted} is needed, but none is installed and uv could not download one. "
        f"Install it and put it on PATH. uv said: {download.stderr.strip()}"
    )


def installed_interpreter(wanted: str | None) -> Interpreter | None:
    return next((found for found in _candidates(wanted) if found.suits(wanted)), None)


def run_uv(*arguments: str, cwd: Path | None = None) -> subprocess.CompletedProcess[str]:
    command = [uv.find_uv_bin(), "--color=never", *arguments]
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True, errors="replace")


def _candidates(wanted: str | None) -> Iterator[Interpreter]:
    yield from _describe(getattr(sys, "_base_executable", sys.executable))
    found = run_uv("python", "find", "--system", "--no-project", wanted or OLDEST)
    yield from _describe(found.stdout.strip())
    # pyenv's shims answer only for its selected versions, so uv misses the others.
    pyenv = Path(os.environ.get("PYENV_ROOT") or Path.home() / ".pyenv")
    others = (one for path in pyenv.glob("versions/3*/bin/python3") for one in _describe(str(path)))
    yield from sorted(others, key=lambda one: Version(one.version))


@functools.cache
def _describe(executable: str) -> list[Interpreter]:
    """Empty if it does not run."""
    try:
        answer = subprocess.run([executable, "-I", "-S", "-c", DESCRIBE], capture_output=True)
        return [Interpreter.model_validate_json(answer.stdout)]
    except (OSError, ValueError):
        return []
