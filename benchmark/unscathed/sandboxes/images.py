"""A harness's image: the base image, and copies of what was prepared on the host."""

import functools
import io
import os
import tarfile
import tempfile
from typing import IO

from docker.errors import ImageNotFound
from docker.types import LogConfig
from filelock import FileLock

from unscathed.cache import key_of
from unscathed.harnesses.interpreters import DESCRIBE, Interpreter
from unscathed.sandboxes.config import ENVIRONMENT, FILES, SandboxConfig
from unscathed.sandboxes.engine import client, explained, labels
from unscathed_scoring.errors import UnscathedError

BASE_VARIABLE = "UNSCATHED_BASE_IMAGE"

# The packages come first, so that editing an adapter rebuilds only the last layers.
# Only the size-capped folders may be writable, and no copy of the product may stay.
# A folder's mode passes to the tmpfs that is mounted on it.
_DOCKERFILE = r"""
FROM {base}
USER root
RUN find / -xdev \( -name 'unscathed' -o -name 'unscathed_scoring' \) -type d -prune \
    -exec rm -rf {{}} + && find / -xdev ! -type l -perm -o+w -exec chmod o-w {{}} + \
    && mkdir -p /tmp /var/tmp && chmod 1777 /tmp /var/tmp
RUN {compile} $({python} -I -S -c 'import os; print(os.path.dirname(os.__file__))') || true
COPY environment {environment}
RUN {compile} {environment}/lib || true
COPY files {files}
RUN {compile} {files} || true
"""


def base_image() -> str:
    return os.environ.get(BASE_VARIABLE) or "python:3.12-slim"


@functools.cache
def base_interpreter(name: str) -> Interpreter:
    with explained(f"the base image {name} (set by {BASE_VARIABLE}) cannot run python3"):
        described = client().containers.run(
            _base_id(name),
            entrypoint=["python3", "-I", "-S", "-c", DESCRIBE],
            network_mode="none",
            remove=True,
            labels=labels(),
            use_config_proxy=False,
            log_config=LogConfig(type="json-file"),
        )
    return Interpreter.model_validate_json(described).model_copy(update={"in_image": True})


def build_image(config: SandboxConfig) -> str:
    """Its tag, which changes whenever its content would."""
    dockerfile = _DOCKERFILE.format(
        base=_base_id(base_image()),
        python=config.python.executable,
        compile=f"{config.python.executable} -I -S -m compileall -qq",
        environment=ENVIRONMENT,
        files=FILES,
    )
    tag = f"unscathed-harness:{key_of(dockerfile, config.environment.name, config.files.name)}"
    with explained(f"cannot build {tag}"), FileLock(config.files.with_suffix(".lock")):
        if not client().images.list(tag):
            with tempfile.TemporaryFile() as context:
                _pack(context, dockerfile, config)
                client().images.build(
                    fileobj=context,
                    custom_context=True,
                    tag=tag,
                    network_mode="none",
                    forcerm=True,
                    use_config_proxy=False,
                )
    return tag


def _base_id(name: str) -> str:
    with explained(f"cannot get the base image {name} (set {BASE_VARIABLE} to use another)"):
        try:
            image = client().images.get(name)
        except ImageNotFound:
            image = client().images.pull(name)
    if image.attrs["Config"].get("Volumes"):
        raise UnscathedError(f"the base image {name} declares volumes, whose size has no cap")
    return str(image.id)


def _pack(context: IO[bytes], dockerfile: str, config: SandboxConfig) -> None:
    with tarfile.open(fileobj=context, mode="w") as archive:
        entry = tarfile.TarInfo("Dockerfile")
        entry.size = len(content := dockerfile.encode())
        archive.addfile(entry, io.BytesIO(content))
        archive.add(config.environment, "environment")
        archive.add(config.files, "files")
    context.seek(0)
