"""Where real documents come from: their pinned commits, or a mirror folder."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from unscathed.corpus.manifest import RealDocument
from unscathed.corpus.store import Unavailable, file_sha256, is_stored, store
from unscathed_scoring.errors import UnscathedError

GITHUB_FILES = "https://raw.githubusercontent.com"
MIRROR_VARIABLE = "UNSCATHED_MIRROR"

_TIMEOUT_SECONDS = 30


class Source(Protocol):
    def read(self, document: RealDocument) -> Iterable[bytes]: ...


def fetch(documents: Iterable[RealDocument], source: Source) -> dict[str, str]:
    """Stores those not yet stored, and returns why each of the rest failed, by name."""
    failures = {}
    for document in documents:
        try:
            if not is_stored(document):
                store(document, source.read(document))
        except Unavailable as error:
            failures[document.name] = str(error)
    return failures


@dataclass(frozen=True)
class Host:
    url: str

    def read(self, document: RealDocument) -> Iterator[bytes]:
        # Imported here because every task that is loaded comes through this module.
        import httpx

        url = f"{self.url}/{document.address}"
        try:
            with httpx.stream("GET", url, follow_redirects=True, timeout=_TIMEOUT_SECONDS) as reply:
                if not reply.is_success:
                    raise Unavailable(f"{url} answered {reply.status_code} {reply.reason_phrase}")
                yield from reply.iter_bytes()
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError) as error:
            # Not `Unavailable`: every other document would wait and fail in the same way.
            raise UnscathedError(
                f"cannot reach {self.url} ({error}); without a network, use --mirror DIR"
            ) from error
        except httpx.HTTPError as error:
            raise Unavailable(f"the download of {url} failed: {error}") from error


class Mirror:
    """A folder with the files anywhere below it, under any names."""

    def __init__(self, folder: Path) -> None:
        if not folder.is_dir():
            raise UnscathedError(f"the mirror {folder} is not a folder")
        self._folder = folder
        self._by_size: dict[int, list[Path]] = defaultdict(list)
        for path in folder.rglob("*"):
            with suppress(OSError):  # What cannot be read may be nothing of ours.
                if path.is_file():
                    self._by_size[path.stat().st_size].append(path)

    def read(self, document: RealDocument) -> Iterable[bytes]:
        for path in self._by_size[document.size]:
            with suppress(OSError):
                if file_sha256(path) == document.sha256:
                    return [path.read_bytes()]
        raise Unavailable(f"no file that can be read in {self._folder} has its SHA-256")
