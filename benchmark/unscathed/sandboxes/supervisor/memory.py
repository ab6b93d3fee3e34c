"""Caps memory where no control group does.

It counts the pages in use, because a cap on address space would stop pandoc and node at once.
"""

# ruff: noqa: PTH115, PTH116, PTH123, PTH208  (pathlib is slow to import)
from __future__ import annotations

import os

from .processes import figures, kill, others

_INODE_BYTES = 1024


def enforce(limit: int, folders: list[str]) -> bool:
    """Kills the largest processes until the rest fit, and says whether it had to."""
    pids = others()
    room = limit - sum(map(_stored, folders)) - _shared_segments() - _memory_files(pids)
    sizes = {pid: _resident(pid) for pid in pids}
    if sum(sizes.values()) > room:
        # Forked processes share pages. Finding each one's share is slow, so it comes second.
        sizes = {pid: _share(pid) or _resident(pid) for pid in pids}
    killed = False
    while sizes and sum(sizes.values()) > room:
        largest = max(sizes, key=sizes.__getitem__)
        kill(largest)
        del sizes[largest]
        killed = True
    return killed


def kills_by_the_kernel() -> int:
    """For want of memory, anywhere on the machine."""
    try:
        with open("/proc/vmstat", "rb", buffering=0) as file:
            return int(file.read().partition(b"\noom_kill ")[2].partition(b"\n")[0] or 0)
    except OSError:
        return 0


def _resident(pid: int) -> int:
    return _total(figures(pid, "status"), b"RssAnon:", b"RssShmem:", b"VmSwap:")


def _share(pid: int) -> int:
    return _total(figures(pid, "smaps_rollup"), b"Pss_Anon:", b"Pss_Shmem:", b"SwapPss:")


def _total(kilobytes: dict[bytes, int], *names: bytes) -> int:
    return 1024 * sum(kilobytes.get(name, 0) for name in names)


def _stored(folder: str) -> int:
    usage = os.statvfs(folder)
    blocks, inodes = usage.f_blocks - usage.f_bfree, usage.f_files - usage.f_ffree
    return blocks * usage.f_frsize + inodes * _INODE_BYTES


def _shared_segments() -> int:
    try:
        with open("/proc/sysvipc/shm", "rb") as file:
            heading, *rows = (line.split() for line in file)
    except OSError:
        return 0
    return sum(int(row[heading.index(b"rss")]) for row in rows)


def _memory_files(pids: list[int]) -> int:
    sizes = {}
    for pid in pids:
        try:
            for name in os.listdir(f"/proc/{pid}/fd"):
                if os.readlink(link := f"/proc/{pid}/fd/{name}").startswith("/memfd:"):
                    status = os.stat(link)
                    sizes[status.st_ino] = status.st_blocks * 512
        except OSError:
            continue
    return sum(sizes.values())
