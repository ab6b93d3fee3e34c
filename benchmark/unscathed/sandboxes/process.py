"""A supervisor that is a child process of ours."""

import contextlib
import os
import signal
import socket
import subprocess
import tempfile
from collections.abc import Sequence

from unscathed.sandboxes.config import Settings


class ProcessBox:
    def __init__(self, command: list[str], settings: Settings, fds: Sequence[int] = ()) -> None:
        self.settings = settings
        # Unlike a pipe, a socket cannot be opened again through /proc.
        self._socket, theirs = socket.socketpair()
        self._complaints = tempfile.TemporaryFile()  # noqa: SIM115
        with theirs:
            self._process = subprocess.Popen(
                command,
                stdin=theirs.fileno(),
                stdout=theirs.fileno(),
                stderr=self._complaints,
                cwd="/",
                env={"LANG": settings.env["LANG"]},
                pass_fds=fds,
                start_new_session=True,  # Away from the terminal, and from its Ctrl-C.
            )

    def send(self, data: bytes) -> None:
        self._socket.sendall(data)

    def receive(self, size: int) -> bytes:
        return self._socket.recv(size)

    def hang_up(self) -> None:
        self._socket.shutdown(socket.SHUT_WR)

    def kill(self) -> None:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self._process.pid, signal.SIGKILL)

    def release(self) -> None:
        self._process.wait()
        self._socket.close()
        self._complaints.close()

    def platform_fault(self) -> str | None:
        status = self._process.wait()
        said = b"" if self._complaints.closed else os.pread(self._complaints.fileno(), 4096, 0)
        return said.decode(errors="replace").strip() or f"the sandbox ended with status {status}"
