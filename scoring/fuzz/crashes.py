"""Keeps one example of each distinct failure, so that a run need not stop at the first."""

import re
import resource
import signal
import traceback
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import mode

from fuzz.choices import Files
from fuzz.oracle import Wrong

# The files are small: a usual case takes a hundredth of this.
_MOST_CPU_SECONDS = 6
_MOST_MEMORY = 2 * 2**30


class Hang(Exception):
    pass


def _interrupt(*_: object) -> None:
    raise Hang


class Crashes:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.counts = Counter[str]()
        signal.signal(signal.SIGPROF, _interrupt)
        resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))

    @contextmanager
    def watching(self, files: Files) -> Iterator[None]:
        signal.setitimer(signal.ITIMER_PROF, _MOST_CPU_SECONDS)
        try:
            try:
                yield
            finally:
                signal.setitimer(signal.ITIMER_PROF, 0)
        except Exception as error:
            name = _signature(error)
            self.counts[name] += 1
            if self.counts[name] == 1:
                (folder := self._folder / name).mkdir(parents=True, exist_ok=True)
                for file, data in (files | {"error.txt": traceback.format_exc().encode()}).items():
                    (folder / file).write_bytes(data)


def _signature(error: Exception) -> str:
    if isinstance(error, Wrong):
        return re.sub(r"\W+", "-", error.args[0])
    frames = traceback.extract_tb(error.__traceback__)
    ours = [each for each in frames if "unscathed" in each.filename] or frames
    places = [(Path(each.filename).stem, each.name) for each in ours]
    # Where the stack runs out is chance. The function that fills it is not.
    place = mode(places) if isinstance(error, RecursionError) else places[-1]
    return re.sub(r"\W+", "-", " ".join((type(error).__name__, *place)))
