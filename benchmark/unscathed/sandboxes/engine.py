"""The connection to a Docker engine."""

import contextlib
import functools
import os
from collections.abc import Iterator

import docker
from docker.errors import DockerException

from unscathed_scoring.errors import UnscathedError

# The SDK lets the errors of its HTTP library through, and those are OSErrors.
ENGINE_ERRORS = (DockerException, OSError)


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
