"""Starts LibreOffice with a profile of its own, and opens and saves files through UNO.

Run as a program, it leaves a profile in the working directory, which spares later starts a restart.
"""

import os
import shutil
import signal
import subprocess
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

from harness_kit import Job, Report, run

try:
    import uno
except ImportError:
    sys.exit(f"{sys.executable} cannot import LibreOffice's `uno`; install python3-uno")

PROFILE = "profile"
_OPTIONS = ("--headless", "--norestore", "--nologo", "--nodefault", "--nolockcheck")


class Office:
    def __init__(self, context: Any, process: subprocess.Popen[bytes]) -> None:
        self._context, self.process = context, process
        self.desktop = self.service("frame.Desktop")

    def service(self, name: str) -> Any:
        manager = self._context.ServiceManager
        return manager.createInstanceWithContext(f"com.sun.star.{name}", self._context)

    def configure(self, node: str, **settings: object) -> None:
        access = self.service("configuration.ConfigurationProvider").createInstanceWithArguments(
            "com.sun.star.configuration.ConfigurationUpdateAccess", properties(nodepath=node)
        )
        for name, value in settings.items():
            access.setPropertyValue(name, value)
        access.commitChanges()

    def open(self, file: str) -> Any:
        options = properties(Hidden=True)
        document = self.desktop.loadComponentFromURL(_address(file), "_blank", 0, options)
        if not document:
            raise RuntimeError("LibreOffice could not open the file")
        return document

    def dispatch(self, document: Any, command: str, **arguments: object) -> None:
        """What a menu does, for which the API has no call of its own."""
        frame, helper = document.CurrentController.Frame, self.service("frame.DispatchHelper")
        helper.executeDispatch(frame, f".uno:{command}", "", 0, properties(**arguments))


def run_in_office(adapter: Callable[[Office, Job], Report]) -> None:
    """Like `run`. The first argument is the folder that holds the prepared profile."""
    shutil.copytree(Path(sys.argv[1], PROFILE), PROFILE, copy_function=shutil.copyfile)
    with _started() as office:
        run(partial(adapter, office))


def _prepare_profile(application: str) -> None:
    with _started() as office:
        blank = f"private:factory/{application}"
        if not (document := office.desktop.loadComponentFromURL(blank, "_blank", 0, ())):
            raise RuntimeError(f"LibreOffice is installed without {application}")
        document.close(True)
        office.desktop.terminate()
        office.process.wait()


@contextmanager
def _started() -> Iterator[Office]:
    """Ends this process too, and at once: the bridge can crash while Python tidies up."""
    pipe, status = f"pipe,name=unscathed-{os.getpid()};urp", 1
    command = ["soffice", *_OPTIONS, f"-env:UserInstallation={_address(PROFILE)}"]
    process = subprocess.Popen([*command, f"--accept={pipe}"], start_new_session=True)
    try:
        yield Office(_connect(process, pipe), process)
        status = 0
    except Exception:
        traceback.print_exc()
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        os._exit(status)


def _connect(process: subprocess.Popen[bytes], pipe: str) -> Any:
    local = uno.getComponentContext()
    resolver = local.ServiceManager.createInstance("com.sun.star.bridge.UnoUrlResolver")
    while process.poll() is None:
        with suppress(uno.getClass("com.sun.star.connection.NoConnectException")):
            return resolver.resolve(f"uno:{pipe};StarOffice.ComponentContext")
        time.sleep(0.05)
    raise RuntimeError(f"soffice ended with status {process.returncode}")


def save(document: Any, filter_name: str, file: str) -> None:
    document.storeToURL(_address(file), properties(FilterName=filter_name))


def properties(**values: object) -> tuple[Any, ...]:
    kind = "com.sun.star.beans.PropertyValue"
    return tuple(uno.createUnoStruct(kind, name, 0, value, 0) for name, value in values.items())


def _address(file: str) -> str:
    return Path(file).resolve().as_uri()


if __name__ == "__main__":
    _prepare_profile(sys.argv[1])
