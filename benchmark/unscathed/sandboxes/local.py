"""No isolation: a temporary folder and a clean set of variables, on the host."""

import getpass
import os
import tempfile
from collections.abc import Sequence
from pathlib import Path

from unscathed.harnesses.interpreters import find_interpreter
from unscathed.harnesses.manifest import Harness
from unscathed.limits import Limits
from unscathed.sandboxes.config import SYSTEM_PATH, Box, Layout, SandboxConfig, Settings
from unscathed.sandboxes.process import ProcessBox
from unscathed.sandboxes.staging import stage
from unscathed_scoring.errors import UnscathedError


def check() -> None:
    if os.name != "posix":
        raise UnscathedError("it needs Linux or macOS; on Windows, use WSL")


def configure(harness: Harness | None, limits: Limits, hidden: Sequence[Path]) -> SandboxConfig:
    return stage(harness, find_interpreter(harness.python if harness else None), limits, hidden)


def layout(config: SandboxConfig) -> Layout:
    return Layout(str(config.environment), str(config.files), os.environ.get("PATH", SYSTEM_PATH))


def start(config: SandboxConfig) -> Box:
    return _LocalBox(layout(config), config)


class _LocalBox(ProcessBox):
    def __init__(self, layout: Layout, config: SandboxConfig) -> None:
        self._folder = tempfile.TemporaryDirectory(prefix="unscathed-", ignore_cleanup_errors=True)
        job, home = (str(Path(self._folder.name, name).resolve()) for name in ("job", "tmp"))
        for folder in (job, home):
            Path(folder).mkdir()
        # Without a folder of their own, all attempts would share one server of Inspect's tools.
        env = layout.env | {"TMPDIR": home, "INSPECT_SANDBOX_TOOLS_DIR": f"{home}/.tools"}
        account = (getpass.getuser(), os.getuid(), os.getgid(), home)
        super().__init__(layout.supervisor(config.python), Settings(account, env, [job, home]))

    def release(self) -> None:
        super().release()
        self._folder.cleanup()

    def platform_fault(self) -> str | None:
        """Here nothing stops a harness from killing its parent."""
        return None if self._process.wait() < 0 else super().platform_fault()
