"""What a harness can see and touch."""
# ruff: noqa: F401, F811  (fixtures are imported)

import errno
import io
import platform
import socket
import uuid

import pytest
from sandbox_kinds import (
    EVERY,
    ISOLATING,
    anyio_backend,
    open_cache,
    python,
    sandbox_name,
    shell,
    start,
    write_harness,
)

import unscathed_scoring
from unscathed.sandboxes import images, mounts, seccomp
from unscathed.sandboxes.engine import client

pytestmark = pytest.mark.anyio
isolating = pytest.mark.parametrize("kind", ISOLATING)
every = pytest.mark.parametrize("kind", EVERY)

CONNECT = "import socket, sys; socket.create_connection(('127.0.0.1', int(sys.argv[1])), 2)"
TASK = "id: fee\ndocument: contract.docx\nrequest: Raise the fee.\n"


@every
async def test_a_server_on_the_host_is_reached_only_without_isolation(start, kind):
    with socket.create_server(("127.0.0.1", 0)) as server:
        result = await python(await start(), CONNECT, server.getsockname()[1])
    assert result.success if kind == "local" else "ConnectionRefusedError" in result.stderr


@isolating
async def test_the_only_network_is_a_loopback_of_its_own(start):
    code = """
import socket
server = socket.create_server(("localhost", 0))
socket.create_connection(server.getsockname())
print({line.split()[0] for line in open("/proc/net/route")})
"""
    assert (await python(await start(), code)).stdout == "{'Iface'}\n"


@every
async def test_the_hosts_variables_stay_outside(start, monkeypatch):
    monkeypatch.setenv("SOME_API_KEY", key := uuid.uuid4().hex)
    result = await shell(await start(), "env; cat /proc/$PPID/environ /proc/$PPID/cmdline")
    assert "PATH=" in result.stdout
    assert key not in result.stdout


@isolating
async def test_commands_have_no_privileges(start):
    status = (await shell(await start(), "id -u; cat /proc/self/status")).stdout
    assert int(status.split()[0]) != 0
    assert "CapEff:\t0000000000000000" in status
    assert "NoNewPrivs:\t1" in status


@isolating
async def test_two_attempts_share_no_files_and_no_processes(start):
    first, second = await start(), await start()
    await shell(first, "touch mark /tmp/mark /var/tmp/mark /dev/shm/mark; sleep 987 &")
    look = "find /job /tmp /var/tmp /dev/shm -name mark; ps -e -o comm="
    assert (await shell(first, look)).stdout.count("mark") == 4
    assert len((await shell(second, look)).stdout.split()) == 3  # The supervisor, sh and ps.


@isolating
async def test_only_the_capped_folders_can_be_written(start):
    find = "find / -maxdepth 3 -path /proc -prune -o -type d -writable -print"
    writable = set((await shell(await start(), find)).stdout.split())
    assert writable - {"/etc", "/dev/mqueue", "/dev/pts"} == {
        "/job",
        "/tmp",
        "/var/tmp",
        "/dev/shm",
    }


@isolating
async def test_the_grader_and_other_host_files_are_not_there(start, tmp_path):
    (tmp_path / "note").write_text("of the host")
    sandbox = await start()
    for path in (tmp_path / "note", unscathed_scoring.__file__):
        with pytest.raises(FileNotFoundError):
            await sandbox.read_file(str(path))
    code = "import sys; print(sys._base_executable)"
    base = (await python(sandbox, code)).stdout.strip()
    assert "No module" in (await sandbox.exec([base, "-c", "import unscathed_scoring"])).stderr


@pytest.mark.parametrize("kind", ["bubblewrap"])
async def test_what_is_installed_among_system_files_is_masked(start, monkeypatch, tmp_path):
    library = tmp_path / "system" / "lib"
    names = ["libz.so", "python3.9/site-packages/unscathed_scoring/grade.py", "suite/task.yaml"]
    write_harness(library, dict.fromkeys([*names, "contract.docx", "app/answers"], "content"))
    monkeypatch.setattr(mounts, "_SYSTEM", (*mounts._SYSTEM, str(library)))
    monkeypatch.setattr(mounts, "DATA", library / "app")
    (tmp_path / "link").symlink_to(library / "suite")
    sandbox = await start(hidden=[tmp_path / "link", library / "contract.docx"])
    assert (await shell(sandbox, f"grep -rl content {library}")).stdout == f"{library}/libz.so\n"


@pytest.mark.parametrize("kind", ["docker"])
async def test_a_grader_installed_in_the_base_image_is_removed(start, monkeypatch):
    grader = "/usr/src/app/unscathed_scoring/grade.py"
    dockerfile = f"FROM {images.base_image()}\nRUN install -D /etc/passwd {grader}"
    base, _ = client().images.build(
        fileobj=io.BytesIO(dockerfile.encode()), network_mode="none", forcerm=True
    )
    monkeypatch.setenv(images.BASE_VARIABLE, base.id)
    assert (await shell(await start(), "find /usr/src/app")).stdout == "/usr/src/app\n"


@pytest.mark.parametrize("kind", ["bubblewrap"])
async def test_the_kernels_keyrings_are_closed(start):
    keyctl = seccomp.MACHINES[platform.machine()].keyring[2]
    code = "import ctypes as c; c.CDLL(None, use_errno=True).syscall(%d, -1); print(c.get_errno())"
    assert int((await python(await start(), code % keyctl)).stdout) == errno.ENOSYS


@isolating
@pytest.mark.parametrize("suite", [".", "suite"])
async def test_tasks_runs_and_keys_in_a_harness_folder_stay_outside(start, tmp_path, suite):
    files = {
        f"{suite}/fee.yaml": TASK,
        f"{suite}/contract.docx": "",
        "other-suite/fee.yml": TASK,
        "out/notes.txt": "",
        "old/mine/run.json": "{}",
        "old/mine/attempts.jsonl": "",
        ".env": "KEY=1",
        "lib/unscathed_scoring/grade.py": "",
        "settings.yaml": "retries: 2",
    }
    folder = write_harness(tmp_path / "mine", files)
    hidden = [folder / suite, folder / suite / "contract.docx", folder / "out"]
    result = await shell(await start(folder, hidden), "ls -A /opt/unscathed/files/harness")
    assert result.stdout.split() == ["harness.toml", "settings.yaml"]


@every
@pytest.mark.parametrize(
    "leave",
    [f"ln -s {to} out" for to in ("{host}", "/etc/passwd", "/dev/zero", "/proc/self/fd/0", "out")]
    + ["mkfifo out"],
)
async def test_an_output_that_is_no_file_is_refused_at_once(start, tmp_path, leave):
    (tmp_path / "host").write_text("of the host")
    sandbox = await start()
    assert (await shell(sandbox, leave.format(host=tmp_path / "host"))).success
    with pytest.raises((PermissionError, FileNotFoundError)):
        await sandbox.read_file("out")
    with pytest.raises((PermissionError, FileNotFoundError)):
        await sandbox.write_file("out", "overwritten")
    assert (tmp_path / "host").read_text() == "of the host"


@isolating
async def test_the_supervisor_is_out_of_a_commands_reach(start):
    code = """
import os, resource, signal
for number in (signal.SIGINT, signal.SIGTERM, signal.SIGSTOP, signal.SIGKILL):
    try: os.kill(1, number)
    except PermissionError: pass
for name, attempt in dict(
    channel=lambda: os.readlink("/proc/1/fd/1"),
    memory=lambda: open("/proc/1/mem"),
    limits=lambda: resource.prlimit(1, resource.RLIMIT_NOFILE, (0, 0)),
).items():
    try: attempt()
    except PermissionError: print(name)
"""
    sandbox = await start()
    assert (await python(sandbox, code)).stdout.split() == ["channel", "memory", "limits"]
    assert (await shell(sandbox, "ls /proc/$$/fd")).stdout.split() == ["0", "1", "2"]
    assert "not permitted" in (await sandbox.exec(["unshare", "--user", "true"])).stderr
