"""A system call filter for what namespaces leave open. Docker's own filter is stricter."""

import errno
import struct
from typing import NamedTuple


class _Calls(NamedTuple):
    architecture: int
    keyring: tuple[int, int, int]  # add_key, request_key, keyctl
    clone: int
    unshare: int
    prlimit: int
    clone3: int = 435


MACHINES = {
    "x86_64": _Calls(0xC000003E, (248, 249, 250), clone=56, unshare=272, prlimit=302),
    "aarch64": _Calls(0xC00000B7, (217, 218, 219), clone=220, unshare=97, prlimit=261),
}

# Classic BPF, over the kernel's `struct seccomp_data`.
_LOAD, _IF_EQUAL, _IF_ANY_BIT, _RETURN = 0x20, 0x15, 0x45, 0x06
_NUMBER, _ARCHITECTURE, _FIRST_ARGUMENT = 0, 4, 16
_ALLOW, _FAIL = 0x7FFF0000, 0x00050000
_X32_CALL, _CLONE_NEWUSER = 0x40000000, 0x10000000


def program(machine: str) -> bytes:
    calls = MACHINES[machine]
    steps = [
        _step(_LOAD, _ARCHITECTURE),
        _step(_IF_EQUAL, calls.architecture, skip_if_true=1),
        _step(_RETURN, _FAIL | errno.ENOSYS),
        _step(_LOAD, _NUMBER),
        *_fail_if(_IF_ANY_BIT, _X32_CALL, errno.ENOSYS),
        # The host's session keyring is inherited across namespaces.
        *(step for call in calls.keyring for step in _fail_if(_IF_EQUAL, call, errno.ENOSYS)),
        # In a user namespace of its own, a harness could mount storage that nobody counts.
        # A filter cannot read clone3's flags; without it, the C library uses clone.
        *_fail_if(_IF_EQUAL, calls.clone3, errno.ENOSYS),
        *_refuse(calls.clone, _IF_ANY_BIT, _CLONE_NEWUSER),
        *_refuse(calls.unshare, _IF_ANY_BIT, _CLONE_NEWUSER),
        # A harness that shares the supervisor's user could lower the supervisor's limits.
        *_refuse(calls.prlimit, _IF_EQUAL, 1),
        _step(_RETURN, _ALLOW),
    ]
    return b"".join(steps)


def _refuse(call: int, test: int, first_argument: int) -> list[bytes]:
    body = [
        _step(_LOAD, _FIRST_ARGUMENT),
        *_fail_if(test, first_argument, errno.EPERM),
        _step(_RETURN, _ALLOW),
    ]
    return [_step(_IF_EQUAL, call, skip_if_false=len(body)), *body]


def _fail_if(test: int, value: int, error: int) -> list[bytes]:
    return [_step(test, value, skip_if_false=1), _step(_RETURN, _FAIL | error)]


def _step(code: int, value: int, skip_if_true: int = 0, skip_if_false: int = 0) -> bytes:
    return struct.pack("=HBBI", code, skip_if_true, skip_if_false, value)
