"""What the machine keeps from a harness, be it a core, memory or disk, is not held against it."""
# ruff: noqa: F401, F811  (fixtures are imported)

import contextlib
import sys
import tempfile
import time

import anyio
import psutil
import pytest
from hardships import ON_CORE, crowded_core, small_disk, small_machine
from inspect_ai.util import SandboxTimeoutError, SandboxUnavailableError
from sandbox_kinds import (
    EVERY,
    anyio_backend,
    open_cache,
    python,
    sandbox_name,
    shell,
    start,
)

from unscathed.sandboxes import bubblewrap, channel, engine
from unscathed.sandboxes.images import base_image
from unscathed.sandboxes.supervisor import memory
from unscathed.sandboxes.supervisor.clock import STRETCH

pytestmark = [
    pytest.mark.anyio,
    pytest.mark.skipif(sys.platform != "linux", reason="only Linux shows who waits for a core"),
]
in_bubblewrap = pytest.mark.parametrize("kind", ["bubblewrap"])

WORK = "while time.process_time() < 0.4: pass"
# Each of these lives for less than the time between two looks at the clock.
SHORT_LIVES = "while sum(os.times()[:4]) < 0.4: os.system('true')"


async def stand_still(sandbox, seconds):
    """As a laptop does when its lid is shut."""
    await anyio.sleep(0.3)
    first = psutil.Process(sandbox._channel._box._process.pid)
    first.suspend()
    everyone = [first, *first.children(recursive=True)]
    try:
        for each in everyone:
            with contextlib.suppress(psutil.NoSuchProcess):
                each.suspend()
        await anyio.sleep(seconds)
    finally:
        for each in reversed(everyone):
            with contextlib.suppress(psutil.NoSuchProcess):
                each.resume()


@pytest.mark.parametrize(
    ("kind", "work"),
    [
        ("bubblewrap", WORK),
        pytest.param("bubblewrap", SHORT_LIVES, marks=pytest.mark.sweep),
        *(pytest.param(kind, WORK, marks=pytest.mark.sweep) for kind in EVERY[1:]),
    ],
)
async def test_waiting_for_a_core_does_not_count(start, work):
    sandbox = await start(seconds=1)
    with crowded_core() as core:
        started = time.monotonic()
        assert (await python(sandbox, ON_CORE + work, core)).success
    assert time.monotonic() - started > 1, "it was not kept waiting, so this shows nothing"


@pytest.mark.sweep
@in_bubblewrap
@pytest.mark.parametrize(
    "idling",
    [
        "time.sleep(600)",
        "while True: pass",
        "while True: os.system('true')",
        "[os.fork() for _ in range(4)]\nwhile True: pass",
        "[os.fork() for _ in range(5)]; time.sleep(600)",
        "os.kill(os.getpid(), 19)",
    ],
)
async def test_a_crowded_machine_is_no_excuse_for_sleeping_or_spinning(start, idling):
    sandbox = await start(seconds=1)
    with crowded_core() as core, pytest.raises(SandboxTimeoutError):
        await python(sandbox, ON_CORE + idling, core)


@in_bubblewrap
async def test_time_in_which_everything_stood_still_does_not_count(start):
    sandbox = await start(seconds=3)
    async with anyio.create_task_group() as group:
        group.start_soon(stand_still, sandbox, 4)
        assert (await shell(sandbox, "sleep 0.5; sleep 0.5")).success
    assert await sandbox.seconds_lost() >= 2


@pytest.mark.sweep
@in_bubblewrap
async def test_a_command_that_is_held_up_for_too_long_is_given_up_without_blame(start):
    sandbox = await start(seconds=2)
    async with anyio.create_task_group() as group:
        group.start_soon(stand_still, sandbox, 2 * STRETCH)
        with pytest.raises(SandboxUnavailableError, match="too busy"):
            await shell(sandbox, "sleep 600")


@in_bubblewrap
async def test_a_sandbox_that_hangs_is_found_out_long_before_the_limit(start, monkeypatch):
    sandbox = await start(seconds=600)
    monkeypatch.setattr(channel, "PATIENCE", 0.3)
    async with anyio.create_task_group() as group:
        group.start_soon(stand_still, sandbox, 600)
        with pytest.raises(SandboxUnavailableError, match="stopped answering"):
            await shell(sandbox, "sleep 600")
        group.cancel_scope.cancel()


@in_bubblewrap
async def test_a_kill_for_the_machines_want_of_memory_is_not_the_harnesss_failure(
    start, monkeypatch, tmp_path
):
    """The kernel's count of such kills is replaced by one that the command can raise."""
    (count := tmp_path / "vmstat").write_text("pgfault 1\noom_kill 7\n")
    count.chmod(0o666)
    mounts, ours = bubblewrap._file_system, ("--bind", str(count), "/proc/vmstat")
    monkeypatch.setattr(bubblewrap, "_file_system", lambda config: [*mounts(config), *ours])
    sandbox = await start()
    assert (await shell(sandbox, "kill -9 $$")).returncode == 137
    with pytest.raises(SandboxUnavailableError, match="machine ran out of memory"):
        await shell(sandbox, r"printf 'pgfault 1\noom_kill 8\n' >/proc/vmstat; kill -9 $$")


@pytest.mark.sweep
@pytest.mark.parametrize("kind", ["docker"])
async def test_under_docker_only_a_kill_at_its_own_limit_is_the_harnesss(small_machine, start):
    greedy = "x = b'x' * 200 * 2**20"
    assert (await python(await start(memory_mb=50), greedy)).returncode == 137
    with pytest.raises(SandboxUnavailableError, match="machine ran out of memory"):
        await python(await start(memory_mb=1000), greedy)


@pytest.mark.parametrize(
    ("events", "is_within"),
    [(b"max 0\noom 0\noom_kill 1\n", True), (b"max 9\noom 1\noom_kill 1\n", False), (b"", False)],
)
def test_the_second_version_of_control_groups_tells_them_apart_too(monkeypatch, events, is_within):
    monkeypatch.setattr(memory, "read", lambda path: events if path.endswith("events") else b"")
    assert memory.is_within_its_control_group() is is_within


@pytest.mark.sweep
@pytest.mark.parametrize("kind", ["docker"])
async def test_an_engine_whose_clock_lags_holds_up_nothing_and_loses_nothing(start, monkeypatch):
    sandbox, api, now = await start(), engine.client().api, time.time
    monkeypatch.setattr(time, "time", lambda: now() + 3 * 3600)
    starting = api.create_container(base_image(), "true", labels=engine.labels())
    engine.remove_abandoned()
    api.remove_container(starting)  # This fails if it was taken for an old one.
    api.kill(sandbox._channel._box._id)
    with anyio.fail_after(300), pytest.raises(SandboxUnavailableError, match="was stopped"):
        await shell(sandbox, "true")


@pytest.mark.parametrize("kind", ["local"])
async def test_a_full_disk_of_the_hosts_is_not_the_harnesss_failure(start, small_disk, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(small_disk.path))
    sandbox = await start()
    assert (await shell(sandbox, "false")).returncode == 1
    small_disk.fill()
    with pytest.raises(SandboxUnavailableError, match="is full"):
        await shell(sandbox, "echo result >output.docx")
