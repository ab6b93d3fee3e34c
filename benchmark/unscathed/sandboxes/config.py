"""What a provider needs to start a sandbox, and what it gives back."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

from pydantic import BaseModel

from unscathed.harnesses.interpreters import Interpreter
from unscathed.harnesses.manifest import Harness
from unscathed.limits import Limits

ISOLATING = ("bubblewrap", "docker", "inspect-docker")
"""The values of `--sandbox` for which we vouch."""

# Inside a container, of either kind.
ENVIRONMENT = "/opt/unscathed/env"
FILES = "/opt/unscathed/files"
WRITABLE = ("/job", "/tmp", "/var/tmp", "/dev/shm")
SYSTEM_PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"
HOSTNAME = "sandbox"
UID = 54321
# What the supervisor needs to act for other users. Commands get none of it.
CAPABILITIES = ("CHOWN", "DAC_OVERRIDE", "FOWNER", "KILL", "SETGID", "SETUID")


class SandboxConfig(BaseModel, frozen=True):
    python: Interpreter
    limits: Limits
    environment: Path
    """The host's copy of the pinned packages."""
    files: Path
    """The host's copy of the harness, the kit and the supervisor."""
    image: str = ""
    shown: tuple[Path, ...] = ()
    masked: tuple[Path, ...] = ()


class Layout(NamedTuple):
    """Where things are, as a command sees them."""

    environment: str = ENVIRONMENT
    files: str = FILES
    system_path: str = SYSTEM_PATH

    @property
    def env(self) -> dict[str, str]:
        own = f"{self.files}/harness/bin:{self.files}/node_modules/.bin"
        return {
            "PATH": f"{self.environment}/bin:{own}:{self.system_path}",
            "PYTHONPATH": f"{self.files}/kit",
            "NODE_PATH": f"{self.files}/kit",
            "PYTHONDONTWRITEBYTECODE": "1",
            "LANG": "C.UTF-8",
            "TZ": "UTC",
        }

    def command(self, words: Sequence[str]) -> list[str]:
        """A command of harness.toml, with its folders filled in."""
        folder, prepared = f"{self.files}/harness", f"{self.files}/prepared"
        return [word.replace("{harness}", folder).replace("{prepared}", prepared) for word in words]

    def supervisor(self, python: Interpreter) -> list[str]:
        start = f"import sys; sys.path.append({self.files!r}); from supervisor.server import main"
        return [python.executable, "-I", "-S", "-B", "-c", f"{start}; main()"]


class Settings(NamedTuple):
    """The arguments of the supervisor's `Server`."""

    account: tuple[str, int, int, str]
    env: dict[str, str]
    writable: list[str]
    memory_bytes: int = 0
    process_limit: int = 0


def container_settings(uid: int) -> Settings:
    return Settings(("harness", uid, uid, "/tmp"), Layout().env, list(WRITABLE))


class Box(Protocol):
    """A started supervisor. Every method blocks."""

    settings: Settings

    def send(self, data: bytes) -> None: ...

    def receive(self, size: int) -> bytes:
        """Up to `size` bytes, and none once the supervisor has ended."""

    def hang_up(self) -> None:
        """Closes the supervisor's input, which ends it."""

    def kill(self) -> None: ...

    def release(self) -> None:
        """Frees what the host holds, once the supervisor has ended."""

    def platform_fault(self) -> str | None:
        """Why the supervisor ended unasked, or None if the harness brought that about."""


class Backend(Protocol):
    """A way to run a supervisor. The modules bubblewrap, docker and local are the three."""

    def check(self) -> None:
        """Raises UnscathedError if something that it needs is missing."""

    def configure(
        self, harness: Harness | None, limits: Limits, hidden: Sequence[Path]
    ) -> SandboxConfig: ...

    def layout(self, config: SandboxConfig) -> Layout: ...

    def start(self, config: SandboxConfig) -> Box: ...
