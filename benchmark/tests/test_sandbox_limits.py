"""What a harness may use, and what is left when it ends."""
# ruff: noqa: F401, F811  (fixtures are imported)

import subprocess
import sys
import time
import uuid

import anyio
import psutil
import pytest
from inspect_ai.util import OutputLimitExceededError, SandboxUnavailableError
from sandbox_kinds import (
    EVERY,
    ISOLATING,
    anyio_backend,
    open_cache,
    python,
    sandbox_name,
    shell,
    start,
)

from unscathed.sandboxes.engine import client
from unscathed.sandboxes.providers import SANDBOXES

pytestmark = pytest.mark.anyio
isolating = pytest.mark.parametrize("kind", ISOLATING)
every = pytest.mark.parametrize("kind", EVERY)

HOLD = "import sys, time; held = b'x' * (int(sys.argv[1]) << 20); time.sleep(float(sys.argv[2]))"
LINGER = 'setsid sh -c "sleep 600; : {mark}" >/dev/null 2>&1 &'


def running(mark):
    commands = (process.info["cmdline"] or [] for process in psutil.process_iter(["cmdline"]))
    return any(command[-1:] == [f"sleep 600; : {mark}"] for command in commands)


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@every
async def test_a_command_with_no_timeout_gets_the_limit(start):
    sandbox = await start(seconds=1)
    with pytest.raises(TimeoutError) as caught:
        await shell(sandbox, "echo so far; trap '' TERM; sleep 600")
    assert caught.value.truncated_output == "so far\n"


@every
async def test_a_flood_of_output_is_cut_off(start):
    sandbox = await start()
    with pytest.raises(OutputLimitExceededError):
        await sandbox.exec(["yes"])
    assert (await shell(sandbox, "echo next >/dev/stdout")).stdout == "next\n"


@every
async def test_a_file_past_the_limit_is_not_read(start):
    sandbox = await start(output_mb=1)
    await shell(sandbox, "truncate -s 1M fits; truncate -s 1T sparse")
    assert len(await sandbox.read_file("fits", text=False)) == 2**20
    with pytest.raises(OutputLimitExceededError, match="1 MiB"):
        await sandbox.read_file("sparse")


@isolating
async def test_memory_is_capped_for_all_processes_together(start):
    sandbox = await start(memory_mb=128)
    assert (await python(sandbox, HOLD, 70, 0.2)).success
    both = f'hold() {{ python -c "{HOLD}" 70 $1; }}; hold 2 & hold 2 && wait $!'
    assert (await shell(sandbox, both)).returncode == 137
    assert (await sandbox.exec(["true"])).success


@isolating
@pytest.mark.parametrize("place", ["'/tmp/held'", "os.memfd_create('held')"])
async def test_files_count_as_memory(start, place):
    code = f"import os; f = open({place}, 'wb'); [f.write(bytes(2**20)) for _ in range(70)]; {HOLD}"
    assert (await python(await start(memory_mb=128), code, 70, 20)).returncode == 137


@isolating
async def test_reserved_and_shared_pages_are_not_held_against_a_harness(start):
    code = """
import mmap, os, time
reserved = mmap.mmap(-1, 2**40, flags=mmap.MAP_PRIVATE, prot=0)
shared = b"x" * (60 << 20)
for _ in range(3):
    if not os.fork():
        time.sleep(0.3)
        os._exit(0)
assert not any(os.wait()[1] for _ in range(3))
"""
    assert (await python(await start(memory_mb=128), code)).success


@isolating
async def test_files_that_fill_the_memory_are_the_harnesss_failure(start):
    sandbox = await start(memory_mb=64)
    assert not (await shell(sandbox, "head -c 200M /dev/zero >/tmp/big && sleep 20")).success
    with pytest.raises(FileNotFoundError):
        await sandbox.read_file("output.docx")


@isolating
async def test_each_writable_folder_is_capped(start):
    sandbox = await start(disk_mb=2)
    for folder in ("/job", "/tmp", "/var/tmp", "/dev/shm"):
        assert "No space" in (await shell(sandbox, f"head -c 3M /dev/zero >{folder}/big")).stderr


@isolating
async def test_using_up_the_processes_harms_neither_the_output_nor_another_attempt(start):
    code = """
import os, time
open("out", "w").write("kept")
for count in range(100):
    try:
        if not os.fork():
            time.sleep(600)
    except BlockingIOError:
        break
print(count)
"""
    greedy, other = await start(processes=16), await start(processes=16)
    assert 10 <= int((await python(greedy, code)).stdout) < 16
    assert await greedy.read_file("out") == "kept"
    assert (await shell(other, "true | true | true | true")).success


@every
async def test_commands_run_side_by_side_and_a_cancelled_one_is_killed(start):
    sandbox, mark = await start(), uuid.uuid4().hex
    async with anyio.create_task_group() as group:
        group.start_soon(shell, sandbox, f"sleep 600; : {mark}")
        await anyio.to_thread.run_sync(eventually, lambda: running(mark))
        assert (await sandbox.exec(["true"])).success
        group.cancel_scope.cancel()
    eventually(lambda: not running(mark))


@every
async def test_a_background_process_lives_until_the_sample_ends(start, sandbox_name):
    sandbox, mark = await start(), uuid.uuid4().hex
    await shell(sandbox, LINGER.format(mark=mark))
    await shell(sandbox, "(until [ -e go ]; do sleep 0.01; done; echo late; touch done) &")
    assert (await shell(sandbox, "touch go; until [ -e done ]; do sleep 0.01; done")).success
    eventually(lambda: running(mark))
    await SANDBOXES[sandbox_name].sample_cleanup("test", None, {"default": sandbox}, False)
    assert not running(mark)


@pytest.mark.parametrize("kind", ["bubblewrap", "docker", "local"])
def test_nothing_outlives_a_killed_runner(sandbox_name):
    mark = uuid.uuid4().hex
    code = f"""
import anyio, sys
from unscathed.sandboxes.providers import SANDBOXES
sandbox = SANDBOXES[{sandbox_name!r}](None)
anyio.run(sandbox.exec, ["sh", "-c", {LINGER.format(mark=mark)!r}])
print(getattr(sandbox._channel._box, "_id", ""), flush=True)
sys.stdin.read()
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", code], text=True, **pipes) as runner:
        container = runner.stdout.readline().strip()
        eventually(lambda: running(mark))
        runner.kill()
    eventually(lambda: not running(mark))
    if sandbox_name == "docker":
        assert container
        eventually(lambda: not client().api.containers(all=True, filters={"id": container}))


@isolating
async def test_a_sandbox_stopped_from_outside_is_not_the_harnesss_failure(start):
    sandbox = await start()
    sandbox._channel._box.kill()
    with pytest.raises(SandboxUnavailableError):
        await sandbox.exec(["sleep", "20"])


@pytest.mark.parametrize("kind", ["local"])
async def test_a_harness_that_kills_its_parent_has_failed(start):
    sandbox = await start()
    assert (await shell(sandbox, "kill -9 $PPID")).returncode == 137
    with pytest.raises(FileNotFoundError):
        await sandbox.read_file("output.docx")
