"""Registers our sandboxes with Inspect, under names that leave its own ones alone."""

from inspect_ai.util import sandboxenv

from unscathed.sandboxes import bubblewrap, docker, local
from unscathed.sandboxes.supervised import SupervisedSandbox


class BubblewrapSandbox(SupervisedSandbox):
    provider, backend, isolated = "bubblewrap", bubblewrap, True


class DockerSandbox(SupervisedSandbox):
    provider, backend, isolated = "unscathed-docker", docker, True


class LocalSandbox(SupervisedSandbox):
    provider, backend, isolated = "unscathed-local", local, False


# By their names on our command line, in the order that `auto` tries them.
SANDBOXES: dict[str, type[SupervisedSandbox]] = {
    "bubblewrap": BubblewrapSandbox,
    "docker": DockerSandbox,
    "local": LocalSandbox,
}

for _sandbox in SANDBOXES.values():
    sandboxenv(name=_sandbox.provider)(_sandbox)
