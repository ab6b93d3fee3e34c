"""Serves the host's requests on standard input and output, until the host goes away."""

# ruff: noqa: PTH118  (pathlib is slow to import)
from __future__ import annotations

import errno
import os
import select
import time

from . import accounts, files, memory, processes, wire
from .clock import Clock
from .commands import Command, read_some

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_TICK = 0.05  # seconds
_LEAST_ROOM = 2**20  # bytes


class Server:
    def __init__(
        self,
        account: tuple[str, int, int, str],
        env: dict[str, str],
        writable: list[str],
        memory_bytes: int,
        process_limit: int,
    ) -> None:
        """The first writable folder is the working directory. A limit of 0 is not kept here."""
        self.account = accounts.Account(*account)
        self.env, self.writable = env, writable
        self.memory_bytes, self.process_limit = memory_bytes, process_limit
        self.running: dict[int, Command] = {}
        self.inputs: dict[int, Command] = {}
        self.outputs: dict[int, Command] = {}
        self.poller = select.poll()
        self.clock = Clock()
        self.disk = os.open(writable[0], os.O_RDONLY)  # A command may remove its folder.
        self.next_tick = time.monotonic() + _TICK

    def serve(self) -> None:
        child_ended = processes.watch_children()
        self.poller.register(0, select.POLLIN)
        self.poller.register(child_ended, select.POLLIN)
        while True:
            ready = [descriptor for descriptor, _ in self.poller.poll(_TICK * 1000)]
            for descriptor in ready:
                self._pump(descriptor)
            if child_ended in ready:
                read_some(child_ended)
                self._reap()
            if 0 in ready:
                self._answer(*_next_request())
            if time.monotonic() >= self.next_tick:
                self._enforce_limits()

    def _answer(self, ticket: int, operation: str, arguments: dict[str, Any]) -> None:
        try:
            reply = self._perform(ticket, operation, arguments)
        except accounts.UnknownUser as error:
            reply = wire.Reply(wire.NO_SUCH_USER, err=str(error).encode())
        except OSError as error:
            reply = wire.os_error(error)
        except ValueError:
            reply = wire.os_error(OSError(errno.ENOENT, "Is not a valid file name"))
        if reply:
            wire.send_reply(ticket, reply)

    def _perform(self, ticket: int, operation: str, arguments: dict[str, Any]) -> wire.Reply | None:
        if operation == "cancel":
            for command in self.running.values():
                if command.ticket == ticket:
                    command.stop(wire.TIMED_OUT)
            return None
        if operation == "lost":
            self.clock.advance()
            return wire.Reply(wire.DONE, round(self.clock.lost))
        account = accounts.look_up(arguments.pop("user"), self.account)
        path = os.path.join(self.writable[0], arguments.pop("path"))
        if operation == "exec":
            argv, env = arguments.pop("argv"), arguments.pop("env")
            return self._start(Command(ticket, self.clock, **arguments), argv, path, env, account)
        with account:
            if operation == "read":
                return files.read(path, arguments["limit"], self.writable)
            return files.write(path, arguments["content"], self.writable)

    def _start(
        self,
        command: Command,
        argv: list[str],
        cwd: str,
        env: dict[str, str],
        account: accounts.Account,
    ) -> wire.Reply | None:
        env = {**self.env, "HOME": account.home, "USER": account.name, **env}
        try:
            command.start(argv, cwd, env, account, self.process_limit)
        except OSError as error:  # Earlier commands have used up the processes or the memory.
            return wire.Reply(wire.DONE, 126, err=f"cannot run the command: {error}\n".encode())
        self.running[command.pid] = self.inputs[command.stdin] = command
        self.poller.register(command.stdin, select.POLLOUT)
        for descriptor in command.output:
            self.outputs[descriptor] = command
            self.poller.register(descriptor, select.POLLIN)
        return None

    def _pump(self, descriptor: int) -> None:
        if descriptor in self.inputs and not self.inputs[descriptor].feed():
            self._close(descriptor, self.inputs)
        elif descriptor in self.outputs:
            command, part = self.outputs[descriptor], read_some(descriptor)
            if part == b"":
                self._close(descriptor, self.outputs)
            # What a background process prints later is dropped, so that it can go on.
            elif part and self.running.get(command.pid) is command:
                command.collect(descriptor, part)

    def _close(self, descriptor: int, owners: dict[int, Command]) -> None:
        del owners[descriptor]
        self.poller.unregister(descriptor)
        os.close(descriptor)

    def _reap(self) -> None:
        while True:
            try:
                pid, status = os.waitpid(-1, os.WNOHANG)
            except ChildProcessError:
                return
            if not pid:
                return
            if pid in self.running:
                self._finish(self.running[pid], status)

    def _finish(self, command: Command, status: int) -> None:
        for descriptor in command.output:
            if self.outputs.get(descriptor) is command:
                self._pump(descriptor)
        if self.inputs.get(command.stdin) is command:
            self._close(command.stdin, self.inputs)
        del self.running[command.pid]
        reply = command.reply(status)
        if reply.kind == wire.DONE and reply.code:
            reply.kind = self._shortage(command, reply.code)
        wire.send_reply(command.ticket, reply)
        command.output.clear()

    def _shortage(self, command: Command, code: int) -> int:
        """What the machine had run out of when a command failed, if anything."""
        was_killed = code == wire.KILLED and memory.kills_by_the_kernel() > command.kills_before
        if was_killed and self._is_within_its_memory(command):
            return wire.NO_MEMORY
        return wire.NO_DISK if not _is_contained() and _is_full(self.disk) else wire.DONE

    def _is_within_its_memory(self, command: Command) -> bool:
        if self.memory_bytes:  # We keep the limit, so the kernel never kills for its sake.
            return not command.remark
        return _is_contained() and memory.is_within_its_control_group()

    def _enforce_limits(self) -> None:
        in_memory = [*self.writable, "/etc"]
        out_of_memory = self.memory_bytes and memory.enforce(self.memory_bytes, in_memory)
        self.next_tick = time.monotonic() + _TICK
        self.clock.advance()
        for command in self.running.values():
            if out_of_memory:
                command.remark = b"\nA process was killed: the sandbox ran out of memory.\n"
            command.stop_if_overdue()


def _is_contained() -> bool:
    return os.getpid() == 1


def _is_full(folder: int) -> bool:
    disk = os.fstatvfs(folder)
    return disk.f_blocks > 0 and disk.f_bavail * disk.f_frsize < _LEAST_ROOM


def _next_request() -> tuple[int, str, dict[str, Any]]:
    return wire.read_request(lambda size: os.read(0, size))


def main() -> None:
    ticket, _, settings = _next_request()
    server, contained = Server(**settings), _is_contained()
    os.umask(0o022)
    processes.shield(shares_its_user=not server.account.is_other)
    if contained:
        accounts.register(server.account)
        os.chown(server.writable[0], server.account.uid, server.account.gid)
    try:
        wire.send_reply(ticket, wire.Reply(wire.DONE))
        server.serve()
    except (EOFError, ConnectionError):
        if not contained:
            for command in (*server.running.values(), *server.outputs.values()):
                processes.kill(-command.pid)
            processes.end_descendants()
        os._exit(0)
