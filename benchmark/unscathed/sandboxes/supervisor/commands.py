"""One running command: its process, its pipes and its deadline."""

# ruff: noqa: PTH113, PTH118, PTH123  (pathlib is slow to import)
from __future__ import annotations

import errno
import os
import resource
import time

from . import wire
from .accounts import Account
from .clock import STRETCH, Clock
from .memory import kills_by_the_kernel
from .processes import SIGPIPE, SIGXFSZ, kill, restore_signal

_CHUNK = 2**16


class Command:
    def __init__(
        self, ticket: int, clock: Clock, stdin: bytes, seconds: float, output_limit: int
    ) -> None:
        self.ticket, self.clock, self.seconds = ticket, clock, seconds
        self.started, self.used_before = time.monotonic(), clock.used
        self.kills_before = kills_by_the_kernel()
        self.unsent = memoryview(stdin)
        self.output_limit = output_limit
        self.ending = wire.DONE
        self.remark = b""
        self.pid = 0

    def start(
        self, argv: list[str], cwd: str, env: dict[str, str], account: Account, processes: int
    ) -> None:
        pipes = [os.pipe() for _ in range(4)]
        theirs = [pipes[0][0], pipes[1][1], pipes[2][1], pipes[3][1]]
        ours = [pipes[0][1], pipes[1][0], pipes[2][0], pipes[3][0]]
        try:
            self.pid = os.fork()
            if self.pid == 0:
                _run_child(theirs, argv, cwd, env, account, processes)
        finally:
            for descriptor in theirs if self.pid else theirs + ours:
                os.close(descriptor)
        for descriptor in ours:
            os.set_blocking(descriptor, False)
        self.stdin, self.stdout, self.stderr, self.refusal = ours
        self.output = {self.stdout: bytearray(), self.stderr: bytearray()}

    def feed(self) -> bool:
        """Sends some input, and says whether there is more."""
        try:
            self.unsent = self.unsent[os.write(self.stdin, self.unsent[:_CHUNK]) :]
        except BlockingIOError:
            pass
        except OSError:
            return False
        return bool(self.unsent)

    def collect(self, descriptor: int, part: bytes) -> None:
        self.output[descriptor] += part
        if len(self.output[descriptor]) > self.output_limit:
            del self.output[descriptor][self.output_limit :]
            self.stop(wire.TOO_LARGE)

    def stop_if_overdue(self) -> None:
        elapsed = time.monotonic() - self.started
        if min(elapsed, self.clock.used - self.used_before) >= self.seconds:
            self.stop(wire.TIMED_OUT)
        elif elapsed >= STRETCH * max(self.seconds, 1):
            self.stop(wire.STARVED)

    def stop(self, ending: int) -> None:
        self.ending = self.ending or ending
        kill(-self.pid)
        kill(self.pid)  # It may not have made its process group yet.

    def reply(self, status: int) -> wire.Reply:
        refused = read_some(self.refusal)
        os.close(self.refusal)
        if refused:
            return wire.os_error(OSError(errno.EACCES, "Permission denied"))
        code = os.waitstatus_to_exitcode(status)
        out, err = bytes(self.output[self.stdout]), bytes(self.output[self.stderr])
        return wire.Reply(self.ending, code if code >= 0 else 128 - code, out, err + self.remark)


def read_some(descriptor: int) -> bytes | None:
    """None when nothing is waiting, and empty at the end."""
    try:
        return os.read(descriptor, 2**20)  # As much as a pipe can hold.
    except BlockingIOError:
        return None


def _run_child(
    pipes: list[int],
    argv: list[str],
    cwd: str,
    env: dict[str, str],
    account: Account,
    processes: int,
) -> None:
    code = 126
    try:
        _detach(pipes[:3], account)
        _confine(account, processes)
        os.chdir(cwd)
        _execute(argv, env)
    except PermissionError:
        os.write(pipes[3], b"!")
    except Exception as error:
        code = 127 if isinstance(error, FileNotFoundError) else 126
        os.write(2, f"cannot run the command: {error}\n".encode(errors="replace"))
    finally:
        os._exit(code)


def _detach(streams: list[int], account: Account) -> None:
    os.setsid()
    for number, descriptor in enumerate(streams):
        os.dup2(descriptor, number)
        if account.is_other:
            os.fchown(number, account.uid, account.gid)  # So that /dev/stdout can be opened.
    restore_signal(SIGPIPE)
    restore_signal(SIGXFSZ)


def _confine(account: Account, processes: int) -> None:
    try:
        # When memory runs out, the kernel should pick the command and spare the supervisor.
        with open("/proc/self/oom_score_adj", "wb", buffering=0) as file:
            file.write(b"1000")
    except OSError:
        pass
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    account.become()
    if processes:
        ceiling = resource.getrlimit(resource.RLIMIT_NPROC)[1]
        allowed = processes if ceiling == resource.RLIM_INFINITY else min(processes, ceiling)
        resource.setrlimit(resource.RLIMIT_NPROC, (allowed, allowed))


def _execute(argv: list[str], env: dict[str, str]) -> None:
    # os.execvpe would import a module, which takes longer than all the rest.
    program = argv[0]
    if "/" not in program:
        paths = (os.path.join(folder, program) for folder in env["PATH"].split(":"))
        program = next((p for p in paths if os.path.isfile(p) and os.access(p, os.X_OK)), "")
    if not program:
        raise FileNotFoundError(errno.ENOENT, "No such program", argv[0])
    os.execve(program, argv, env)
