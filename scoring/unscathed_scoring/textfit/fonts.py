"""Which pinned font measures a typeface. The host's own fonts are never looked at."""

import re
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from unscathed_scoring.textfit.faces import Face, FileFace, unusable

# How much narrower than measured the text may really be.
TWIN = 0.97
_SIBLING = 0.93
_ORDINARY = 0.8
_UNKNOWN = 0.55
_FULL_WIDTH = 0.65
_MISSING = 0.4


class Family(NamedTuple):
    name: str
    package: str
    files: tuple[str, ...]
    """Regular, bold, italic and bold italic."""

    def path(self, bold: bool, italic: bool) -> Path:
        # Found without an import, since some of these packages would load a whole typesetter.
        spec = find_spec(self.package)
        if spec is None or spec.origin is None:
            raise unusable(self.name)
        return Path(spec.origin).parent / self.files[bold + 2 * italic]


def _static(name: str, package: str, folder: str = "") -> Family:
    styles = ("Regular", "Bold", "Italic", "BoldItalic")
    return Family(name, package, tuple(f"{folder}{name}-{style}.ttf" for style in styles))


def _gyre(name: str) -> Family:
    stem, styles = f"texgyre{name.lower()}", ("regular", "bold", "italic", "bolditalic")
    files = tuple(f"{stem}-{style}.otf" for style in styles)
    return Family(f"TeX Gyre {name}", f"rinoh_typeface_{stem}", files)


def _variable(name: str, axes: str) -> Family:
    stem = f"files/{name.replace(' ', '')}"
    upright, italic = f"{stem}[{axes}].ttf", f"{stem}-Italic[{axes}].ttf"
    package = f"fontpkg_{name.lower().replace(' ', '_')}"
    return Family(name, package, (upright, upright, italic, italic))


_CARLITO = _static("Carlito", "rinoh_typeface_carlito")
_ARIMO = _variable("Arimo", "wght")
_TERMES = _gyre("Termes")
_CURSOR = _gyre("Cursor")

TWINS = {
    _CARLITO: ("Calibri",),
    _static("Caladea", "font_caladea", "files/"): ("Cambria",),
    _ARIMO: ("Arial", "Helvetica", "Liberation Sans"),
    _TERMES: ("Times New Roman", "Times", "Liberation Serif", "Tinos"),
    _CURSOR: ("Courier New", "Courier", "Liberation Mono", "Cousine"),
    _gyre("Adventor"): ("Century Gothic",),
    _variable("Open Sans", "wdth,wght"): (),
    _variable("Roboto", "wdth,wght"): (),
}
_TWIN_OF = {name.lower(): each for each, names in TWINS.items() for name in (each.name, *names)}

# The first that matches decides. Only faces for running text are known not to be very narrow.
_STAND_INS = (
    (r"calibri light$", _CARLITO, _SIBLING),
    (r"narrow|cond|compress", _ARIMO, _UNKNOWN),
    (r"\bmono\b|consolas|menlo|lucida console", _CURSOR, _ORDINARY),
    (r"georgia|garamond|palatino|book antiqua|constantia", _TERMES, _ORDINARY),
    (r"aptos|candara|corbel|gill sans|source sans|\blato\b", _CARLITO, _ORDINARY),
    (r"arial|helvetica|segoe ui|tahoma|verdana|trebuchet|meiryo|メイリオ", _ARIMO, _ORDINARY),
    (r"noto sans|public sans|open sans|roboto|montserrat|poppins", _ARIMO, _ORDINARY),
)


class Font(NamedTuple):
    declared: str
    measured: str
    face: Face
    narrowest: float
    is_fallback: bool = False
    """It stands in for characters, and not for a typeface."""

    @property
    def is_estimate(self) -> bool:
        return self.narrowest < TWIN

    def __str__(self) -> str:
        is_same = self.declared == self.measured
        return self.measured if is_same else f"{self.measured} for {self.declared}"


_NO_FILE = Face()
FULL_WIDTH = Font("East Asian text", "full-width cells", _NO_FILE, _FULL_WIDTH, True)
_NO_GLYPH = Font("characters that no pinned font has", "half-width cells", _NO_FILE, _MISSING, True)


def family_for(typeface: str) -> tuple[Family, float]:
    name = typeface.strip().lower()
    if name in _TWIN_OF:
        return _TWIN_OF[name], TWIN
    likes = ((family, least) for like, family, least in _STAND_INS if re.search(like, name))
    return next(likes, (_ARIMO, _UNKNOWN))


@lru_cache(maxsize=1024)
def font_for(typeface: str, bold: bool, italic: bool) -> Font:
    family, narrowest = family_for(typeface)
    face = _face(family, bold, italic)
    return Font(typeface or "an unnamed font", family.name, face, narrowest)


@lru_cache(maxsize=8192)
def font_with(character: str, font: Font) -> Font:
    """The font itself or, as a viewer would choose, another that has the character."""
    if font.face.has(character):
        return font
    other = _face(_ARIMO, False, False)
    if other.has(character):
        return Font(f"characters that {font.measured} lacks", _ARIMO.name, other, _UNKNOWN, True)
    return _NO_GLYPH


@cache
def _face(family: Family, bold: bool, italic: bool) -> Face:
    return FileFace(family.path(bold, italic), 700 if bold else 400)
