"""Registers our sandboxes with Inspect, under names that leave its own ones alone."""

from typing import ClassVar

from inspect_ai.util import sandboxenv

from unscathed.sandboxes import bubblewrap, docker, local
from unscathed.sandboxes.config import Backend
from unscathed.sandboxes.supervised import SupervisedSandbox


class BubblewrapSandbox(SupervisedSandbox):
    provider = "bubblewrap"
    backend: ClassVar[Backend] = bubblewrap


class DockerSandbox(SupervisedSandbox):
    provider = "unscathed-docker"
    backend: ClassVar[Backend] = docker


class LocalSandbox(SupervisedSandbox):
    provider = "unscathed-local"
    backend: ClassVar[Backend] = local


# By their names on our command line, in the order that `auto` tries them.
SANDBOXES: dict[str, type[SupervisedSandbox]] = {
    "bubblewrap": BubblewrapSandbox,
    "docker": DockerSandbox,
    "local": LocalSandbox,
}

for _sandbox in SANDBOXES.values():
    sandboxenv(name=_sandbox.provider)(_sandbox)
