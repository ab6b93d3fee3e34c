"""Runs a harness's image under Inspect's own Docker provider, or its Kubernetes one."""

import os
from pathlib import Path
from typing import NamedTuple

from inspect_ai.util import SandboxEnvironmentSpec
from jinja2 import Environment, PackageLoader, StrictUndefined

from unscathed.cache import cached_folder, key_of
from unscathed.limits import Limits
from unscathed.sandboxes.config import UID, WRITABLE, Layout, SandboxConfig
from unscathed.sandboxes.engine import client, explained
from unscathed_scoring.errors import UnscathedError

REGISTRY_VARIABLE = "UNSCATHED_REGISTRY"


class Stock(NamedTuple):
    provider: str
    file: str
    is_local: bool
    """If not, the image must be pushed, and the isolation is that of a cluster we cannot see."""

    @property
    def can_get_images(self) -> bool:
        return self.is_local or bool(os.environ.get(REGISTRY_VARIABLE))

    def spec(self, config: SandboxConfig) -> SandboxEnvironmentSpec:
        image = config.image if self.is_local else _pushed(config.image)
        return SandboxEnvironmentSpec(self.provider, str(self.configuration(image, config.limits)))

    def configuration(self, image: str, limits: Limits) -> Path:
        templates = Environment(
            loader=PackageLoader(__package__),
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        env = Layout().env | {"HOME": "/tmp"}
        text = templates.get_template(self.file).render(
            image=image, limits=limits, env=env, uid=UID, writable=WRITABLE
        )

        def write(folder: Path) -> None:
            (folder / self.file).write_text(text, encoding="utf-8")

        return cached_folder("providers", key_of(text), write) / self.file


# By their names on our command line, where `docker` means our own provider.
STOCK = {
    "inspect-docker": Stock("docker", "compose.yaml", is_local=True),
    "k8s": Stock("k8s", "values.yaml", is_local=False),
}


def _pushed(image: str) -> str:
    name, _, tag = image.partition(":")
    repository = f"{os.environ[REGISTRY_VARIABLE].strip().rstrip('/')}/{name}"
    with explained(failure := f"cannot push {image} to {repository}"):
        client().images.get(image).tag(repository, tag)
        for step in client().images.push(repository, tag, stream=True, decode=True):
            if "error" in step:
                raise UnscathedError(f"{failure}: {step['error']}")
    return f"{repository}:{tag}"
