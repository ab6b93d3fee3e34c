"""What this machine can run, as rows of a name and its state. No harness is installed."""

import os
import shutil
from collections.abc import Iterator

from unscathed.harnesses.environments import is_built
from unscathed.harnesses.interpreters import Interpreter, installed_interpreter
from unscathed.harnesses.manifest import Harness, builtin_harnesses
from unscathed.paths import cache_dir
from unscathed.sandboxes import images
from unscathed.sandboxes.config import ISOLATING
from unscathed.sandboxes.providers import SANDBOXES
from unscathed.sandboxes.selection import REMEDIES, choose_sandbox, obstacle
from unscathed_scoring.errors import UnscathedError

Rows = Iterator[tuple[str, str]]


def automatic_sandbox() -> str | None:
    try:
        return choose_sandbox("auto")
    except UnscathedError:
        return None


def sandboxes() -> Rows:
    for name in SANDBOXES:
        if reason := obstacle(name):
            yield name, f"does not work: {reason}. {REMEDIES[name]}"
        else:
            yield name, "works" if name in ISOLATING else "works, with no isolation"
    yield "auto", f"picks {automatic_sandbox() or 'nothing, so a run would stop'}"


def pythons() -> Rows:
    for wanted in dict.fromkeys([None, *(harness.python for harness in builtin_harnesses())]):
        found = installed_interpreter(wanted)
        yield wanted or "default", f"{found.version} at {found.executable}" if found else "missing"
    if not obstacle("docker"):
        yield "in Docker", f"{_image_python().version} in {images.base_image()}"


def harnesses() -> Rows:
    for harness in builtin_harnesses():
        yield harness.name, _state(harness) + ("; needs --model" if harness.agent else "")


def cache() -> Rows:
    yield "folder", str(cache_dir())
    yield "size", f"{(_bytes_in(cache_dir()) if cache_dir().is_dir() else 0) / 1e6:,.0f} MB"


def _bytes_in(folder: os.PathLike[str]) -> int:
    with os.scandir(folder) as entries:
        return sum(
            _bytes_in(each) if each.is_dir(follow_symlinks=False) else os.lstat(each).st_size
            for each in entries
        )


def _state(harness: Harness) -> str:
    if automatic_sandbox() == "docker":
        python: Interpreter | None = _image_python()
        remedy = f"set {images.BASE_VARIABLE} to an image that has it"
    else:
        python = installed_interpreter(harness.python)
        remedy = "its first run will try to download it"
    if python is None or not python.suits(harness.python):
        return f"needs Python {harness.python}: {remedy}"
    if automatic_sandbox() != "docker" and (absent := _absent_programs(harness)):
        return f"needs {absent}, which is not on PATH"
    if not is_built(harness, python):
        return "its first run will install its packages"
    return "ready"


def _absent_programs(harness: Harness) -> str:
    return " and ".join(each for each in harness.programs if not shutil.which(each))


def _image_python() -> Interpreter:
    return images.base_interpreter(images.base_image())
