"""Inspect's own checks of a sandbox provider."""
# ruff: noqa: F401, F811  (fixtures are imported)

import os

import pytest
from inspect_ai.util import SandboxUserUnsupportedError
from inspect_ai.util._sandbox.self_check import *  # noqa: F403
from sandbox_kinds import ISOLATING, anyio_backend, open_cache, sandbox_name, start

pytestmark = [pytest.mark.anyio, pytest.mark.parametrize("kind", ISOLATING)]

SWITCH_USERS = {"test_exec_as_user", "test_read_file_as_user", "test_write_file_as_user"}


@pytest.fixture
async def sandbox_env(request, start, sandbox_name):
    if request.node.originalname in SWITCH_USERS and sandbox_name != "docker" and os.geteuid():
        reason = "an unprivileged user cannot become another"
        request.applymarker(
            pytest.mark.xfail(reason=reason, raises=SandboxUserUnsupportedError, strict=True)
        )
    return await start()
