"""LibreOffice in a sandbox, proved on each format before it is believed."""

from collections.abc import Iterable
from pathlib import Path

from unscathed.outside_tools.instrument import Fault, instrument
from unscathed.rendering.files import File, steadied
from unscathed.rendering.probe import probes, require_painting
from unscathed_scoring.errors import UnscathedError

REFUSED = Fault("LibreOffice cannot open the file")
_PROGRAMS = {".docx": "Writer", ".pptx": "Impress"}


class Renderer:
    def __init__(self, sandbox: str) -> None:
        self._instrument = instrument("libreoffice", sandbox)
        self.version = self._instrument.versions["soffice"]

    def pdfs(self, files: Iterable[File]) -> dict[File, Path | Fault]:
        unique = list(dict.fromkeys(files))
        for suffix in _PROGRAMS.keys() & {each.suffix for each in unique}:
            self._prove(suffix)
        return dict(zip(unique, self._convert(unique), strict=True))

    def _prove(self, suffix: str) -> None:
        made = self._convert(probes(suffix))
        for fault in (each for each in made if isinstance(each, Fault)):
            raise UnscathedError(
                f"a test page was not drawn; is {_PROGRAMS[suffix]} installed? {fault.reason}"
            )
        require_painting([each for each in made if isinstance(each, Path)])

    def _convert(self, files: list[File]) -> list[Path | Fault]:
        answers = self._instrument.answers([{f"file{f.suffix}": steadied(f).data} for f in files])
        return [REFUSED if isinstance(a, Path) and not a.stat().st_size else a for a in answers]
