"""Inspect's sandbox interface, over a supervisor. The providers differ only in their backend."""

import errno
import functools
import math
from collections.abc import Callable
from typing import Any, ClassVar, Literal, TypeVar, overload

import anyio
from inspect_ai.util import (
    ExecResult,
    OutputLimitExceededError,
    SandboxEnvironment,
    SandboxEnvironmentConfigType,
    SandboxEnvironmentLimits,
    SandboxTimeoutError,
    SandboxUnavailableError,
    SandboxUserUnsupportedError,
    sandbox,
)

from unscathed.limits import MIB, Limits
from unscathed.sandboxes.channel import PATIENCE, Channel, EndedByHarness
from unscathed.sandboxes.config import Backend, SandboxConfig
from unscathed.sandboxes.supervisor import wire
from unscathed.sandboxes.supervisor.clock import STRETCH
from unscathed_scoring.errors import UnscathedError

T = TypeVar("T")

BUSY_REMEDY = "resume when it is less busy, or with a lower --parallel"
_SHORTAGES = {
    wire.STARVED: f"the machine was too busy to run the harness; {BUSY_REMEDY}",
    wire.NO_MEMORY: f"the machine ran out of memory and killed the harness; {BUSY_REMEDY}",
    wire.NO_DISK: "the disk of temporary files is full; free some space, or set TMPDIR",
}


class SupervisedSandbox(SandboxEnvironment):
    """It has no `default_concurrency`: Inspect would sleep up to a second before each sample."""

    provider: ClassVar[str]
    backend: ClassVar[Backend]

    def __init__(self, config: SandboxEnvironmentConfigType | None) -> None:
        """Blocks until the sandbox is ready."""
        super().__init__()
        resolved = self._resolve(config)
        self._limits = resolved.limits
        self._channel = Channel(self.backend.start(resolved))

    @classmethod
    def _resolve(cls, config: SandboxEnvironmentConfigType | None) -> SandboxConfig:
        if config is None:
            return _plain_config(cls)
        if isinstance(config, SandboxConfig):
            return config
        raise UnscathedError(f"this sandbox takes no configuration file, but was given {config}")

    @classmethod
    def config_deserialize(cls, config: dict[str, Any]) -> SandboxConfig:
        return SandboxConfig.model_validate(config)

    def default_polling_interval(self) -> float:
        return 0.2

    @classmethod
    async def task_init(cls, task_name: str, config: SandboxEnvironmentConfigType | None) -> None:
        await _in_thread(lambda: cls._resolve(config))

    @classmethod
    async def sample_init(
        cls, task_name: str, config: SandboxEnvironmentConfigType | None, metadata: dict[str, str]
    ) -> dict[str, SandboxEnvironment]:
        return {"default": await _in_thread(lambda: cls(config))}

    @classmethod
    async def sample_cleanup(
        cls,
        task_name: str,
        config: SandboxEnvironmentConfigType | None,
        environments: dict[str, SandboxEnvironment],
        interrupted: bool,
    ) -> None:
        with anyio.CancelScope(shield=True):
            for environment in environments.values():
                await _in_thread(environment.as_type(cls)._channel.close)

    async def exec(
        self,
        cmd: list[str],
        input: str | bytes | None = None,
        cwd: str | None = None,
        env: dict[str, str] | None = None,
        user: str | None = None,
        timeout: int | None = None,
        timeout_retry: bool = True,
        concurrency: bool = True,
    ) -> ExecResult[str]:
        seconds = self._limits.seconds if timeout is None else timeout
        request = {
            "argv": list(map(str, cmd)),
            "stdin": _encode(input or b""),
            "env": {name: str(value) for name, value in (env or {}).items()},
            "seconds": seconds,
            "output_limit": SandboxEnvironmentLimits.MAX_EXEC_OUTPUT_SIZE,
        }
        try:
            reply = await self._ask("exec", cwd or ".", user, request, STRETCH * seconds + PATIENCE)
        except EndedByHarness as error:
            return ExecResult(False, wire.KILLED, "", str(error))
        return exec_result(reply, cmd, seconds)

    async def seconds_lost(self) -> int:
        """To waiting for a core, or to standing still, since the sandbox started."""
        try:
            return (await self._ask("lost", ".", None, {}, PATIENCE)).code
        except EndedByHarness:
            return 0

    async def write_file(
        self, file: str, contents: str | bytes, *, user: str | None = None
    ) -> None:
        await self._transfer("write", file, user, {"content": _encode(contents)})

    @overload
    async def read_file(
        self, file: str, text: Literal[True] = True, *, user: str | None = None
    ) -> str: ...

    @overload
    async def read_file(
        self, file: str, text: Literal[False], *, user: str | None = None
    ) -> bytes: ...

    async def read_file(
        self, file: str, text: bool = True, *, user: str | None = None
    ) -> str | bytes:
        limit, described = min(
            (self._limits.output_mb * MIB, f"{self._limits.output_mb} MiB"),
            (
                SandboxEnvironmentLimits.MAX_READ_FILE_SIZE,
                SandboxEnvironmentLimits.MAX_READ_FILE_SIZE_STR,
            ),
        )
        reply = await self._transfer("read", file, user, {"limit": limit})
        if reply.kind == wire.TOO_LARGE:
            raise OutputLimitExceededError(described, None)
        return reply.out.decode() if text else reply.out

    async def _transfer(
        self, operation: str, file: str, user: str | None, request: dict[str, Any]
    ) -> wire.Reply:
        try:
            reply = await self._ask(operation, file, user, request, PATIENCE)
        except EndedByHarness as error:
            raise FileNotFoundError(errno.ENOENT, str(error), file) from error
        if reply.kind == wire.OS_ERROR:
            raise _file_error(reply, file)
        return reply

    async def _ask(
        self, operation: str, path: str, user: str | None, request: dict[str, Any], seconds: float
    ) -> wire.Reply:
        channel, ticket = self._channel, self._channel.ticket()
        request = {**request, "path": str(path), "user": user}
        try:
            reply = await _in_thread(lambda: channel.ask(ticket, operation, request, seconds), True)
        except TimeoutError as error:
            raise SandboxUnavailableError("the sandbox has stopped answering") from error
        except anyio.get_cancelled_exc_class():
            channel.tell(ticket, "cancel", {})
            raise
        if reply.kind == wire.NO_SUCH_USER:
            raise SandboxUserUnsupportedError(reply.err.decode())
        return reply


def current_supervised() -> SupervisedSandbox | None:
    """The running attempt's sandbox, if it is one of ours."""
    try:
        return sandbox().as_type(SupervisedSandbox)
    except TypeError:
        return None


@functools.cache
def _plain_config(kind: type[SupervisedSandbox]) -> SandboxConfig:
    kind.backend.check()
    return kind.backend.configure(None, Limits(), ())


async def _in_thread(call: Callable[[], T], abandon_on_cancel: bool = False) -> T:
    # These threads only wait, so they must not use up the ones that the rest of the run shares.
    limiter = anyio.CapacityLimiter(math.inf)
    return await anyio.to_thread.run_sync(
        call, abandon_on_cancel=abandon_on_cancel, limiter=limiter
    )


def _encode(content: str | bytes) -> bytes:
    return content.encode() if isinstance(content, str) else content


def exec_result(reply: wire.Reply, cmd: list[str], seconds: int) -> ExecResult[str]:
    out, err = reply.out.decode(errors="replace"), reply.err.decode(errors="replace")
    if reply.kind == wire.OS_ERROR:
        raise _file_error(reply, cmd[0])
    if reply.kind in _SHORTAGES:
        raise SandboxUnavailableError(_SHORTAGES[reply.kind])
    if reply.kind == wire.TIMED_OUT:
        message = f"Command timed out after {seconds} seconds"
        raise SandboxTimeoutError(message, out + err, reason="command")
    if reply.kind == wire.TOO_LARGE:
        raise OutputLimitExceededError(SandboxEnvironmentLimits.MAX_EXEC_OUTPUT_SIZE_STR, out + err)
    return ExecResult(reply.code == 0, reply.code, out, err)


def _file_error(reply: wire.Reply, file: str) -> OSError:
    """One of the three that Inspect expects; any other would end the sample as our fault."""
    kind = {errno.ENOENT: FileNotFoundError, errno.EISDIR: IsADirectoryError}
    return kind.get(reply.code, PermissionError)(reply.code, reply.err.decode(), file)
