"""Which of the host's files bubblewrap shows: programs and libraries, and nothing of ours."""

import importlib.metadata
import importlib.util
import json
import sys
import urllib.parse
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from unscathed.harnesses.interpreters import Interpreter
from unscathed.paths import DATA, cache_dir
from unscathed_scoring.errors import UnscathedError

_LIBRARIES = ("lib", "lib32", "lib64")
_PROGRAMS = ("bin", "sbin", *_LIBRARIES)
# Named one by one, because people also keep projects in /usr/src, /usr/app and /usr/local.
_SYSTEM = (
    *(f"/{name}" for name in _PROGRAMS),
    *(f"/usr/{name}" for name in (*_PROGRAMS, "libexec", "share", "include")),
    *(f"/usr/local/{name}" for name in ("bin", "lib")),
    *(f"/etc/{name}" for name in ("alternatives", "fonts", "ld.so.cache", "os-release")),
    "/etc/libreoffice",  # Debian keeps a part of the program here.
)
_PACKAGES = ("unscathed", "unscathed_scoring", "unscathed_leaderboard")


def shown_paths(python: Interpreter) -> tuple[Path, ...]:
    own = [Path(python.executable), *(Path(python.prefix, name) for name in _LIBRARIES)]
    return _outermost(path for path in (*map(Path, _SYSTEM), *own) if path.exists())


def masked_paths(shown: Sequence[Path], hidden: Sequence[Path]) -> tuple[Path, ...]:
    """What lies within the shown paths and must not be seen, by its path inside."""
    real = {path: path.resolve() for path in shown if not is_alias(path, shown)}
    if exposed := {path.resolve() for path in hidden} & set(real.values()):
        raise UnscathedError(
            f"{min(exposed)} holds programs that the sandbox needs, so it cannot be hidden; "
            "keep tasks and runs in a folder of their own"
        )
    secrets = {path.resolve() for path in (*hidden, *_product(), *_installed_packages(shown))}
    return _outermost(
        inside / secret.relative_to(source)
        for inside, source in real.items()
        for secret in secrets
        if source in secret.parents
    )


def spared_in(masked: Path) -> list[Path]:
    """LibreOffice's bridge to Python is part of that program, though it lies among the packages."""
    bridge = masked / "uno.py"
    return [bridge] if masked.name.endswith("-packages") and bridge.is_file() else []


def is_alias(path: Path, shown: Sequence[Path]) -> bool:
    """Whether it is a link into another shown path, as /bin is to /usr/bin."""
    return path.is_symlink() and any(path.resolve().is_relative_to(other) for other in shown)


def _installed_packages(shown: Sequence[Path]) -> Iterator[Path]:
    for folder in shown:
        if folder.name in _LIBRARIES:
            yield from folder.glob("python*/*-packages")


def _product() -> Iterator[Path]:
    yield from (DATA, cache_dir(), Path.home())
    if sys.prefix != sys.base_prefix:
        yield Path(sys.prefix)
    for name in _PACKAGES:
        spec = importlib.util.find_spec(name)
        yield from map(Path, (spec and spec.submodule_search_locations) or ())
    # The checkout or wheel that it was installed from has the grader and the tasks too.
    for installed in importlib.metadata.distributions(name="unscathed"):
        origin = json.loads(installed.read_text("direct_url.json") or "{}").get("url", "")
        if origin.startswith("file:"):
            yield Path(urllib.parse.unquote(urllib.parse.urlsplit(origin).path))


def _outermost(paths: Iterable[Path]) -> tuple[Path, ...]:
    unique = set(paths)
    return tuple(sorted(path for path in unique if unique.isdisjoint(path.parents)))
