"""Commands that run in a sandbox of their own, outside any attempt."""

import io
import re
import zipfile
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from anyio.from_thread import start_blocking_portal
from inspect_ai.util import OutputLimitExceededError, SandboxEnvironment, SandboxUnavailableError

from unscathed.sandboxes.config import SandboxConfig
from unscathed.sandboxes.images import BASE_VARIABLE
from unscathed.sandboxes.supervised import SupervisedSandbox
from unscathed_scoring.errors import UnscathedError

_SECONDS = 600
_FIND = (
    'python -S -c "" || exit; found=$(command -v "$0") && test -x "$found" || '
    '{ echo "$0 is not an executable program there" >&2; exit 1; }'
)
_PACK = (
    "import shutil, tempfile; "
    "print(shutil.make_archive(tempfile.mkdtemp() + '/prepared', 'zip'), end='')"
)
_REMEDIES = {
    "bubblewrap": "Install it under /usr, as the system's package manager does",
    "unscathed-docker": f"Set {BASE_VARIABLE} to an image that has it, or use bubblewrap",
}

Answer = TypeVar("Answer")


class Errands(NamedTuple):
    kind: type[SupervisedSandbox]
    config: SandboxConfig | None

    def require(self, program: str) -> None:
        self._inside(lambda sandbox: _run(sandbox, ["sh", "-c", _FIND, program]))

    def version_of(self, program: str) -> str:
        try:
            self.require(program)
        except UnscathedError as error:
            remedy = _REMEDIES.get(self.kind.provider, "Install it and put it on PATH")
            raise UnscathedError(f"{error}. {remedy}") from error
        said = self.output_of([program, "--version"])
        if not (version := re.search(r"\d+(\.\d+)+", said)):
            raise UnscathedError(f"`{program} --version` printed no version")
        return version[0]

    def output_of(self, command: Sequence[str]) -> str:
        return self._inside(lambda sandbox: _run(sandbox, command))

    def exchange(
        self, command: list[str], given: Mapping[str, bytes], wanted: Sequence[str], seconds: int
    ) -> tuple[dict[str, bytes], str]:
        """Runs a command among the given files: the wanted ones that it left, and its stderr."""

        async def work(sandbox: SandboxEnvironment) -> tuple[dict[str, bytes], str]:
            for name, data in given.items():
                await sandbox.write_file(name, data)
            result = await sandbox.exec(command, timeout=seconds, timeout_retry=False)
            left = {}
            for name in wanted:
                with suppress(FileNotFoundError, OutputLimitExceededError):
                    left[name] = await sandbox.read_file(name, False)
            return left, result.stderr

        return self._inside(work)

    def set_up(self, command: Sequence[str], folder: Path) -> None:
        """Fills `folder` with what the command leaves in its working directory."""

        async def work(sandbox: SandboxEnvironment) -> bytes:
            await _run(sandbox, command)
            return await sandbox.read_file(await _run(sandbox, ["python", "-Ic", _PACK]), False)

        with zipfile.ZipFile(io.BytesIO(self._inside(work))) as archive:
            for entry in archive.infolist():
                Path(archive.extract(entry, folder)).chmod(entry.external_attr >> 16 & 0o777)

    def _inside(self, work: Callable[[SandboxEnvironment], Awaitable[Answer]]) -> Answer:
        async def run() -> Answer:
            started = await self.kind.sample_init("", self.config, {})
            try:
                return await work(started["default"])
            finally:
                await self.kind.sample_cleanup("", self.config, started, False)

        try:
            # The caller's thread may have an event loop. Ctrl-C there cancels the work.
            with start_blocking_portal() as portal:
                return portal.call(run)
        except (SandboxUnavailableError, OutputLimitExceededError, TimeoutError) as error:
            raise UnscathedError(str(error)) from error


async def _run(sandbox: SandboxEnvironment, command: Sequence[str]) -> str:
    result = await sandbox.exec(list(command), timeout=_SECONDS, timeout_retry=False)
    if not result.success:
        raise UnscathedError(result.stderr.strip() or f"exit status {result.returncode}")
    return result.stdout
