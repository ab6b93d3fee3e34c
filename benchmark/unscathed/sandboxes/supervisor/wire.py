"""The messages. A request is a marshalled tuple; a reply is plain fields, safe to parse."""

from __future__ import annotations

import marshal
import os

NUMBER = 8  # bytes

DONE, OS_ERROR, TIMED_OUT, TOO_LARGE, NO_SUCH_USER, STARVED, NO_MEMORY, NO_DISK = range(8)
KILLED = 137  # The exit status after SIGKILL.

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Read = Callable[[int], bytes]


class Reply:
    def __init__(self, kind: int, code: int = 0, out: bytes = b"", err: bytes = b"") -> None:
        self.kind, self.code, self.out, self.err = kind, code, out, err


def os_error(error: OSError) -> Reply:
    return Reply(OS_ERROR, error.errno or 0, err=str(error.strerror).encode())


def pack_request(ticket: int, operation: str, arguments: dict[str, Any]) -> bytes:
    body = marshal.dumps((ticket, operation, arguments), 4)
    return _pack(len(body)) + body


def read_request(read: Read) -> tuple[int, str, dict[str, Any]]:
    ticket, operation, arguments = marshal.loads(exactly(read, _number(read)))
    return ticket, operation, arguments


def send_reply(ticket: int, reply: Reply) -> None:
    head = _pack(ticket, reply.kind, reply.code, len(reply.out), len(reply.err))
    rest = memoryview(b"".join((head, reply.out, reply.err)))
    while rest:
        rest = rest[os.write(1, rest) :]


def read_reply(read: Read) -> tuple[int, Reply]:
    ticket, kind, code, out, err = (_number(read) for _ in range(5))
    return ticket, Reply(kind, code, exactly(read, out), exactly(read, err))


def exactly(read: Read, size: int) -> bytes:
    parts = []
    while size:
        part = read(min(size, 2**18))
        if not part:
            raise EOFError
        parts.append(part)
        size -= len(part)
    return b"".join(parts)


def _pack(*numbers: int) -> bytes:
    return b"".join(number.to_bytes(NUMBER, "big") for number in numbers)


def _number(read: Read) -> int:
    return int.from_bytes(exactly(read, NUMBER), "big")
