"""Reads and writes files that a harness may have replaced with anything."""

# ruff: noqa: PTH103, PTH120  (pathlib is slow to import)
from __future__ import annotations

import errno
import os
import stat

from . import wire


def read(path: str, limit: int, writable: list[str]) -> wire.Reply:
    with open(_open_regular(path, os.O_RDONLY, writable), "rb") as file:
        if os.fstat(file.fileno()).st_size > limit:
            return wire.Reply(wire.TOO_LARGE)
        # The size is not the last word: the file may be growing, or be one of /proc's.
        content = bytearray()
        while len(content) <= limit and (part := file.read(2**20)):
            content += part
    if len(content) > limit:
        return wire.Reply(wire.TOO_LARGE)
    return wire.Reply(wire.DONE, out=bytes(content))


def write(path: str, content: bytes, writable: list[str]) -> wire.Reply:
    os.makedirs(os.path.dirname(path), exist_ok=True)
    with open(_open_regular(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, writable), "wb") as file:
        file.write(content)
    return wire.Reply(wire.DONE)


def _open_regular(path: str, flags: int, writable: list[str]) -> int:
    if _is_under(os.path.normpath(path), writable) and not _is_under(_resolve(path), writable):
        raise OSError(errno.EACCES, "Is a link that leads out of the writable folders")
    descriptor = os.open(path, flags | os.O_NONBLOCK | os.O_NOCTTY, 0o644)
    mode = os.fstat(descriptor).st_mode
    if stat.S_ISREG(mode):
        return descriptor
    os.close(descriptor)
    if stat.S_ISDIR(mode):
        raise OSError(errno.EISDIR, "Is a directory")
    raise OSError(errno.EACCES, "Is not a regular file")


def _resolve(path: str) -> str:
    try:
        return os.path.realpath(path)
    except RecursionError:
        raise OSError(errno.ELOOP, "Too many levels of symbolic links") from None


def _is_under(path: str, folders: list[str]) -> bool:
    return any((path + "/").startswith(folder + "/") for folder in folders)
