"""One Docker container per attempt, through the SDK, with the supervisor as its first process."""

import contextlib
import socket
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from docker.types import LogConfig
from inspect_ai.util import SandboxUnavailableError

from unscathed.harnesses.manifest import Harness
from unscathed.limits import MIB, Limits
from unscathed.sandboxes import images
from unscathed.sandboxes.config import (
    CAPABILITIES,
    HOSTNAME,
    UID,
    WRITABLE,
    Box,
    Layout,
    SandboxConfig,
    container_settings,
)
from unscathed.sandboxes.engine import (
    ENGINE_ERRORS,
    client,
    engine_time,
    explained,
    labels,
    remove_abandoned,
)
from unscathed.sandboxes.staging import stage
from unscathed.sandboxes.supervisor.wire import exactly
from unscathed_scoring.errors import UnscathedError

_STDOUT = 1
_REMEDY = "see that it is running, and resume"


def check() -> None:
    with explained("no Docker engine answers"):
        engine = client().info()
    if engine["OSType"] != "linux":
        raise UnscathedError("the Docker engine must run Linux containers")
    if not (engine["MemoryLimit"] and engine["PidsLimit"]):
        raise UnscathedError("this Docker engine cannot limit memory and processes")


def configure(harness: Harness | None, limits: Limits, hidden: Sequence[Path]) -> SandboxConfig:
    python = images.base_interpreter(images.base_image())
    if not python.suits(wanted := harness.python if harness else None):
        raise UnscathedError(
            f"Python {wanted or 'of a later version'} is needed, but {images.base_image()} has "
            f"{python.version}; set {images.BASE_VARIABLE} to another image"
        )
    config = stage(harness, python, limits, hidden)
    remove_abandoned()
    return config.model_copy(update={"image": images.build_image(config)})


def layout(config: SandboxConfig) -> Layout:
    return Layout()


def start(config: SandboxConfig) -> Box:
    try:
        return _Container(config)
    except ENGINE_ERRORS as error:
        cause = f"Docker cannot start a container; {_REMEDY}: {error}"
        raise SandboxUnavailableError(cause) from error


class _Container:
    """It ends, and the engine removes it, when our connection to its input closes."""

    def __init__(self, config: SandboxConfig) -> None:
        self.settings = container_settings(UID)
        self._api = client().api
        self._unread, self._complaints = 0, b""
        self._id = _create(config)
        try:
            streams = dict.fromkeys(("stdin", "stdout", "stderr", "stream"), 1)
            self._attached: Any = self._api.attach_socket(self._id, streams)
            self._socket = getattr(self._attached, "_sock", self._attached)
            self._socket.settimeout(None)
            self._api.start(self._id)
        except BaseException:
            self.kill()
            raise

    def send(self, data: bytes) -> None:
        self._socket.sendall(data)

    def receive(self, size: int) -> bytes:
        # The engine interleaves both output streams, in frames of a number and a length.
        while not self._unread:
            header = exactly(self._socket.recv, 8)
            length = int.from_bytes(header[4:], "big")
            if header[0] == _STDOUT:
                self._unread = length
            else:
                self._complaints += exactly(self._socket.recv, length)
        part: bytes = self._socket.recv(min(size, self._unread))
        self._unread -= len(part)
        return part

    def hang_up(self) -> None:
        self._socket.shutdown(socket.SHUT_WR)

    def kill(self) -> None:
        with contextlib.suppress(*ENGINE_ERRORS):
            self._api.remove_container(self._id, force=True)

    def release(self) -> None:
        self._attached.close()
        self._socket.close()

    def platform_fault(self) -> str | None:
        try:
            if self._ran_out_of_memory():
                return None
        except ENGINE_ERRORS as error:
            return f"the Docker engine has stopped answering; {_REMEDY}: {error}"
        return self._complaints.decode(errors="replace").strip() or "the container was stopped"

    def _ran_out_of_memory(self) -> bool:
        filters = {"container": self._id, "event": "oom"}
        # The engine answers once its own clock reaches `until`.
        return any(self._api.events(since=1, until=engine_time() + 1, filters=filters))


def _create(config: SandboxConfig) -> str:
    api, limits = client().api, config.limits
    tmpfs = f"exec,size={limits.disk_mb}m,mode="
    host_config = api.create_host_config(
        auto_remove=True,
        init=False,
        network_mode="none",
        cap_drop=["ALL"],
        cap_add=list(CAPABILITIES),
        security_opt=["no-new-privileges"],
        mem_limit=limits.memory_mb * MIB,
        memswap_limit=limits.memory_mb * MIB,
        pids_limit=limits.processes,
        tmpfs={path: tmpfs + ("755" if path == WRITABLE[0] else "1777") for path in WRITABLE},
        log_config=LogConfig(type="none"),
    )
    created = api.create_container(
        config.image,
        entrypoint=Layout().supervisor(config.python),
        stdin_open=True,
        hostname=HOSTNAME,
        working_dir="/",
        environment={"LANG": Layout().env["LANG"]},
        labels=labels(),
        healthcheck={"test": ["NONE"]},
        network_disabled=True,  # Leaves only a loopback, and skips the engine's network set-up.
        use_config_proxy=False,
        host_config=host_config,
    )
    return str(created["Id"])
