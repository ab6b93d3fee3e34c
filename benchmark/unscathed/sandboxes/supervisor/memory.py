"""Caps memory where no control group does.

It counts the pages in use, because a cap on address space would stop pandoc and node at once.
"""

# ruff: noqa: PTH115, PTH116, PTH208  (pathlib is slow to import)
from __future__ import annotations

import os

from .processes import figures, kill, others, read

_INODE_BYTES = 1024
_NEARLY_FULL = 0.95  # The request that fails is not counted.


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
    return int(read("/proc/vmstat").partition(b"\noom_kill ")[2].partition(b"\n")[0] or 0)


def is_within_its_control_group() -> bool:
    """Whether a container is known never to have met its cap, under either version of cgroups."""
    if events := read("/sys/fs/cgroup/memory.events"):
        return b"\noom 0\n" in events
    peak = read("/sys/fs/cgroup/memory/memory.max_usage_in_bytes")
    cap = read("/sys/fs/cgroup/memory/memory.limit_in_bytes")
    return bool(peak and cap) and int(peak) < _NEARLY_FULL * int(cap)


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
    heading, *rows = map(bytes.split, read("/proc/sysvipc/shm").splitlines() or [b""])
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
