"""Adapters project a parser's own output into a record. Other packages can add theirs."""

from importlib.metadata import entry_points
from pathlib import Path
from typing import Protocol

import msgspec

from unscathed.parse.record import Record
from unscathed_scoring.errors import UnscathedError

GROUP = "unscathed.parse_adapters"
_BY_SUFFIX = {
    ".json": "docling",
    **dict.fromkeys((".md", ".markdown"), "markdown"),
    **dict.fromkeys((".html", ".htm", ".xhtml"), "html"),
}


class AdapterFault(RuntimeError):
    """The adapter is broken. Unlike a refused output, this says nothing of the parser."""


class Adapter(Protocol):
    """A module will do."""

    def extract(self, path: Path) -> Record:
        """The content of the output. The caller fills in the names and the source's hash."""


def usual_adapter(output: Path) -> str:
    if output.suffix.lower() not in _BY_SUFFIX:
        raise UnscathedError(f"{output}: its name does not tell its format; give --adapter")
    return _BY_SUFFIX[output.suffix.lower()]


def extract(name: str, output: Path) -> Record:
    try:
        record = load_adapter(name).extract(output)
        if not isinstance(record, Record):
            raise UnscathedError(f"the adapter `{name}` returned no Record")
        # A record is not checked as it is built, and a misspelt kind would pass for a loss.
        return msgspec.convert(msgspec.to_builtins(record), Record)
    except (UnscathedError, OSError):
        raise
    except RecursionError as error:
        raise UnscathedError(f"{output} is nested too deeply to be read") from error
    except Exception as error:
        raise AdapterFault(f"the adapter `{name}` failed on {output}: {error!r}") from error


def load_adapter(name: str) -> Adapter:
    installed = entry_points(group=GROUP)
    if name not in installed.names:
        known = ", ".join(sorted(installed.names))
        raise UnscathedError(f"there is no adapter `{name}`; those installed are {known}")
    adapter: Adapter = installed[name].load()
    return adapter
