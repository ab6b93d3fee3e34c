"""The connection to a Docker engine."""

import contextlib
import functools
import os
import socket
from collections.abc import Iterator
from datetime import datetime

import docker
from docker.errors import DockerException

from unscathed_scoring.errors import UnscathedError

# The SDK lets the errors of its HTTP library through, and those are OSErrors.
ENGINE_ERRORS = (DockerException, OSError)
LABEL = "unscathed.sandbox"

_ABANDONED_AFTER = 600  # seconds


@functools.cache
def client() -> docker.DockerClient:
    """The engine that the `docker` command would use."""
    with explained("no Docker engine answers"):
        return docker.from_env(max_pool_size=4 * (os.cpu_count() or 1) + 4)


@contextlib.contextmanager
def explained(failure: str) -> Iterator[None]:
    try:
        yield
    except ENGINE_ERRORS as error:
        raise UnscathedError(f"{failure}: {error}") from error


def engine_time() -> int:
    """An engine in a virtual machine may lag by hours after the host has slept."""
    return int(datetime.fromisoformat(client().api.info()["SystemTime"]).timestamp())


def labels() -> dict[str, str]:
    return {LABEL: f"{socket.gethostname()}:{os.getpid()}"}


def remove_abandoned() -> None:
    """The engine removes only what has run. A kill may come before a start, or a removal."""
    api = client().api
    filters = {"label": LABEL, "status": ["created", "exited"]}
    with contextlib.suppress(*ENGINE_ERRORS):
        for each in api.containers(all=True, filters=filters):
            is_old = each["Created"] < engine_time() - _ABANDONED_AFTER
            if is_old or _has_ended(each["Labels"][LABEL]):
                with contextlib.suppress(*ENGINE_ERRORS):  # Another run may be at it too.
                    api.remove_container(each["Id"])


def _has_ended(owner: str) -> bool:
    host, _, pid = owner.rpartition(":")
    try:
        if host == socket.gethostname():
            os.kill(int(pid), 0)
    except OSError as error:
        return isinstance(error, ProcessLookupError)
    return False
