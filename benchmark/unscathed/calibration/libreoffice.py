"""Has LibreOffice render a deck with the pinned fonts, and with no others."""

import logging
import os
import shutil
import subprocess
from functools import cached_property
from pathlib import Path

from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

from unscathed.cache import cached_folder, key_of
from unscathed.outside_tools.libreoffice.convert import Converter
from unscathed_scoring.errors import UnscathedError
from unscathed_scoring.textfit.fonts import TWINS, Family, family_for

_STYLES = {
    "Regular": (False, False),
    "Bold": (True, False),
    "Italic": (False, True),
    "Bold Italic": (True, True),
}


def typeface_for(declared: str) -> str:
    """The font that text fit measures with, without the ligatures that PowerPoint does not form."""
    return f"{family_for(declared)[0].name}:-liga&-clig"


class LibreOffice:
    def __init__(self) -> None:
        program = shutil.which("soffice") or shutil.which("libreoffice")
        if program is None:
            raise UnscathedError("calibration needs LibreOffice, and `soffice` is not on the PATH")
        self._program = program

    @cached_property
    def version(self) -> str:
        done = subprocess.run([self._program, "--version"], capture_output=True, text=True)
        return " ".join(done.stdout.split()[:2])

    def pdf_of(self, deck: bytes) -> Path:
        """Rendered once, and then kept in the cache."""

        def render(folder: Path) -> None:
            (source := folder / "deck.pptx").write_bytes(deck)
            environment = os.environ | {"FONTCONFIG_FILE": str(self._fonts / "fonts.conf")}
            converter = Converter(folder / "profile", environment, self._program)
            for _, reason in converter.convert([source]):
                raise UnscathedError(f"LibreOffice made no PDF: {reason}")
            if not (folder / "deck.pdf").stat().st_size:
                raise UnscathedError("LibreOffice cannot open the deck; is Impress installed?")
            shutil.rmtree(folder / "profile")
            source.unlink()

        key = key_of(deck, self.version, self._fonts.name)
        return cached_folder("renders", key, render) / "deck.pdf"

    @cached_property
    def _fonts(self) -> Path:
        files = [each.path(*style).read_bytes() for each in TWINS for style in _STYLES.values()]
        return cached_folder("fonts", key_of(*files), _install_fonts)


def _install_fonts(folder: Path) -> None:
    # It warns of harmless oddities in the fonts' dates.
    logging.getLogger("fontTools").setLevel(logging.ERROR)
    for family in TWINS:
        for style in _STYLES:
            _install(family, style, folder)
    places = '<dir prefix="relative">.</dir><cachedir prefix="xdg">fontconfig</cachedir>'
    (folder / "fonts.conf").write_text(f"<fontconfig>{places}</fontconfig>")


def _install(family: Family, style: str, folder: Path) -> None:
    """LibreOffice embeds only the default weight of a variable font, so each gets its own file."""
    bold, italic = _STYLES[style]
    path = family.path(bold, italic)
    font = TTFont(path, recalcTimestamp=False)
    if "fvar" in font:
        axes = {axis.axisTag: None for axis in font["fvar"].axes} | {"wght": 700 if bold else 400}
        font = instantiateVariableFont(font, axes, updateFontNames=True)
    for record in font["name"].names:
        if record.nameID in (1, 16):
            record.string = family.name
    font.save(folder / f"{family.name} {style}{path.suffix}")
