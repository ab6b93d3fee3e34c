"""Sets environment variables for a while."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

# Without it, a worker process would import modules from the working directory.
SAFE_WORKERS = {"PYTHONSAFEPATH": "1"}


@contextmanager
def environment_with(variables: Mapping[str, str]) -> Iterator[None]:
    before = os.environ.copy()
    os.environ.update(variables)
    try:
        yield
    finally:
        os.environ.clear()
        os.environ.update(before)
