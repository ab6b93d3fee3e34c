"""Linux namespaces through bubblewrap: no daemon and no image."""

import functools
import os
import platform
import secrets
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import BinaryIO

from unscathed.harnesses.interpreters import find_interpreter
from unscathed.harnesses.manifest import Harness
from unscathed.limits import MIB, Limits
from unscathed.sandboxes import mounts, seccomp
from unscathed.sandboxes.config import (
    CAPABILITIES,
    ENVIRONMENT,
    FILES,
    HOSTNAME,
    UID,
    WRITABLE,
    Box,
    Layout,
    SandboxConfig,
    container_settings,
)
from unscathed.sandboxes.process import ProcessBox
from unscathed.sandboxes.staging import stage
from unscathed_scoring.errors import UnscathedError

_NAMESPACES = [f"--unshare-{name}" for name in ("ipc", "pid", "net", "uts", "cgroup-try")]


def check() -> None:
    if sys.platform != "linux" or platform.machine() not in seccomp.MACHINES:
        raise UnscathedError("it needs Linux on x86-64 or ARM64")
    _program()


def configure(harness: Harness | None, limits: Limits, hidden: Sequence[Path]) -> SandboxConfig:
    python = find_interpreter(harness.python if harness else None)
    shown = mounts.shown_paths(python)
    view = {"shown": shown, "masked": mounts.masked_paths(shown, hidden)}
    return stage(harness, python, limits, hidden).model_copy(update=view)


def layout(config: SandboxConfig) -> Layout:
    return Layout()


def start(config: SandboxConfig) -> Box:
    as_root = os.geteuid() == 0
    # The kernel counts processes by user, so without a user namespace each attempt gets its own.
    uid = 2**30 + secrets.randbelow(2**29) if as_root else UID
    settings = container_settings(uid)._replace(
        memory_bytes=config.limits.memory_mb * MIB, process_limit=config.limits.processes
    )
    with _pipe_holding(seccomp.program(platform.machine())) as rules:
        command = [
            _program(),
            *(*_NAMESPACES, "--as-pid-1", "--hostname", HOSTNAME),
            *("--seccomp", str(rules.fileno())),
            *_file_system(config),
            *(_as_root() if as_root else _as_user()),
            *Layout().supervisor(config.python),
        ]
        return ProcessBox(command, settings, [rules.fileno()])


def _pipe_holding(data: bytes) -> BinaryIO:
    """For less than a page. A file could meet a full disk, and conda's Python has no memfd."""
    reading, writing = os.pipe()
    with os.fdopen(writing, "wb") as pipe:
        pipe.write(data)
    return os.fdopen(reading, "rb")


def _as_root() -> Iterator[str]:
    yield from ("--cap-drop", "ALL")
    for name in (*CAPABILITIES, "SYS_PTRACE"):  # The last one lets it measure memory.
        yield from ("--cap-add", f"CAP_{name}")


def _as_user() -> list[str]:
    # Commands own the root folder here, and could otherwise fill it.
    return ["--unshare-user", "--uid", str(UID), "--gid", str(UID), "--remount-ro", "/"]


def _file_system(config: SandboxConfig) -> Iterator[str]:
    yield from ("--proc", "/proc", "--dev", "/dev", *_tmpfs("/etc", "755", 1))
    yield from ("--dir", "/home", "--dir", "/run")
    for folder in WRITABLE:
        mode = "755" if folder == WRITABLE[0] else "1777"
        yield from _tmpfs(folder, mode, config.limits.disk_mb)
    yield from ("--remount-ro", "/dev")
    yield from _read_only(config.environment, Path(ENVIRONMENT))
    yield from _read_only(config.files, Path(FILES))
    yield from _system(config.shown)
    for path in config.masked:  # Looked at now, since a run folder may be newer than the config.
        if path.is_dir():
            yield from ("--tmpfs", str(path))
            for spared in mounts.spared_in(path):
                yield from _read_only(spared, spared)
            yield from ("--remount-ro", str(path))
        elif path.exists():
            yield from ("--ro-bind", os.devnull, str(path))


@functools.cache
def _system(shown: tuple[Path, ...]) -> list[str]:
    arguments = []
    for path in shown:
        alias = ["--symlink", str(path.resolve()), str(path)]
        arguments += alias if mounts.is_alias(path, shown) else _read_only(path, path)
    return arguments


def _read_only(source: Path, target: Path) -> list[str]:
    # Left to itself, bubblewrap makes the folders above a mount private to their owner.
    return ["--dir", str(target.parent), "--ro-bind", str(source), str(target)]


def _tmpfs(folder: str, mode: str, megabytes: int) -> list[str]:
    size = ["--size", str(megabytes * MIB)] if _can_size_folders() else []
    return ["--perms", mode, *size, "--tmpfs", folder]


@functools.cache
def _can_size_folders() -> bool:
    """Before bubblewrap 0.7, only the memory limit caps the writable folders."""
    return b"--size" in subprocess.run([_program(), "--help"], capture_output=True).stdout


def _program() -> str:
    if program := shutil.which("bwrap"):
        return program
    raise UnscathedError("bwrap is not installed")
