"""Picks a sandbox that works here, and prepares a harness to run in it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path

from inspect_ai.util import SandboxEnvironmentSpec
from inspect_ai.util._sandbox.registry import registry_find_sandboxenv

from unscathed.cache import cached_folder, key_of
from unscathed.harnesses.environments import versions_in
from unscathed.harnesses.manifest import Harness
from unscathed.limits import Limits
from unscathed.sandboxes.config import ISOLATING, SandboxConfig
from unscathed.sandboxes.errands import Errands
from unscathed.sandboxes.providers import SANDBOXES
from unscathed.sandboxes.stock import REGISTRY_VARIABLE, STOCK
from unscathed.sandboxes.supervised import SupervisedSandbox
from unscathed_scoring.errors import UnscathedError

REMEDIES = {
    "bubblewrap": "Install the bubblewrap package (as in `sudo apt-get install bubblewrap`); "
    "the system must let it make namespaces.",
    "docker": "Install Docker and start it, or point DOCKER_HOST at an engine.",
    "local": "",
}


@dataclass(frozen=True)
class Prepared:
    spec: SandboxEnvironmentSpec
    command: list[str]
    env: dict[str, str]
    isolated: bool
    versions: dict[str, str]


def choose_sandbox(requested: str) -> str:
    if requested == "auto":
        return _first_that_isolates()
    if requested not in SANDBOXES:
        _require_provider(STOCK[requested].provider if requested in STOCK else requested)
    if (builder := _builder(requested)) and obstacle(builder):
        raise UnscathedError(f"this machine cannot run {_explain(builder)}")
    return requested


@cache
def obstacle(sandbox: str) -> str | None:
    """Why one of our sandboxes does not work here, found by running a command in it."""
    try:
        Errands(SANDBOXES[sandbox], None).require("python")
    except (UnscathedError, OSError) as error:
        return str(error)
    return None


def prepare(harness: Harness, sandbox: str, limits: Limits, hidden: Sequence[Path]) -> Prepared:
    if not (builder := _builder(sandbox)):
        return _pass_through(harness, sandbox)
    kind = SANDBOXES[builder]
    config = kind.backend.configure(harness, limits, hidden)
    versions = versions_in(config.environment, harness, config.python)
    try:
        versions |= {name: Errands(kind, config).version_of(name) for name in harness.programs}
        if harness.setup:
            prepared = _set_up(kind, config, harness.setup, versions)
            config = kind.backend.configure(replace(harness, prepared=prepared), limits, hidden)
        layout = kind.backend.layout(config)
        command = layout.command(harness.command or ())
        # Otherwise a program that is missing here would count against the harness on every task.
        Errands(kind, config).require(command[0] if command else "python")
    except UnscathedError as error:
        raise UnscathedError(f"harness {harness.name} cannot run in {sandbox}: {error}") from error
    stock = STOCK.get(sandbox)
    spec = stock.spec(config) if stock else SandboxEnvironmentSpec(kind.provider, config)
    return Prepared(spec, command, layout.env, sandbox in ISOLATING, versions)


def _builder(sandbox: str) -> str | None:
    """Which of our sandboxes makes a harness ready for this one."""
    if sandbox in STOCK and STOCK[sandbox].can_get_images:
        return "docker"
    return sandbox if sandbox in SANDBOXES else None


def _set_up(
    kind: type[SupervisedSandbox],
    config: SandboxConfig,
    setup: Sequence[str],
    versions: dict[str, str],
) -> Path:
    command = kind.backend.layout(config).command(setup)
    key = key_of(kind.provider, config.files, config.environment, config.image, versions)
    try:
        return cached_folder("prepared", key, partial(Errands(kind, config).set_up, command))
    except UnscathedError as error:
        raise UnscathedError(f"its setup failed: {error}") from error


def _first_that_isolates() -> str:
    candidates = [name for name in SANDBOXES if name in ISOLATING]
    for name in candidates:
        if not obstacle(name):
            return name
    raise UnscathedError(
        "no sandbox works on this machine.\n"
        + "".join(f"- {_explain(name)}\n" for name in candidates)
        + "`--sandbox local` runs harnesses with no isolation, and marks the results so."
    )


def _explain(sandbox: str) -> str:
    return f"{sandbox}: {obstacle(sandbox)}. {REMEDIES[sandbox]}".strip()


def _require_provider(name: str) -> None:
    try:
        registry_find_sandboxenv(name)
    except ValueError as error:
        choices = ", ".join(["auto", *SANDBOXES, "inspect-docker"])
        raise UnscathedError(f"{error} Built in are: {choices}.") from error
    for ours, kind in SANDBOXES.items():
        if kind.provider == name:
            raise UnscathedError(f"{name} is Inspect's name for it; here, use --sandbox {ours}")


def _pass_through(harness: Harness, provider: str) -> Prepared:
    """Another provider's own image is used as it is, and we cannot vouch for its isolation."""
    if harness.command or harness.requirements:
        remedy = f"set {REGISTRY_VARIABLE}" if provider in STOCK else "use bubblewrap or docker"
        raise UnscathedError(
            f"harness {harness.name} needs its files and packages in the sandbox, and they cannot "
            f"be put into a {provider} sandbox yet; {remedy}"
        )
    return Prepared(SandboxEnvironmentSpec(provider), [], {}, isolated=False, versions={})
