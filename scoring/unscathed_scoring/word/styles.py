"""Styles, by name, resolved through what they are based on."""

from collections.abc import Hashable
from functools import cache, cached_property
from typing import NamedTuple

from unscathed_scoring.opc.names import A, W, is_on
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.word.atoms import Format, Properties
from unscathed_scoring.word.document import Document
from unscathed_scoring.word.resolve import Decision, resolve_format
from unscathed_scoring.word.stories import Model

# Set by styles of two types, these cancel out (ECMA-376 Part 1, 17.7.3).
_TOGGLES = {"b", "bCs", "i", "iCs", "caps", "smallCaps", "strike", "vanish"}
_TOGGLES |= {"outline", "shadow", "emboss", "imprint"}
BLOCKS = {"paragraph": W.pPr, "run": W.rPr, "table": W.tblPr, "row": W.trPr, "cell": W.tcPr}
_THEME_SCRIPTS = {"Ascii": A.latin, "HAnsi": A.latin, "EastAsia": A.ea, "Bidi": A.cs}
_DEPENDS_ON_POSITION = "as its place in the table decides"


class Style(NamedTuple):
    type: str
    element: Element


class StyleSheet:
    def __init__(self, model: Model, decide: Decision) -> None:
        self._model = model
        self._decide = decide
        self._part = model.document.part("styles")
        self.resolved = cache(self._resolved)
        self.inherited = cache(self._inherited)

    @cached_property
    def styles(self) -> dict[str, Style]:
        named = self._model.styles.items()
        return {name: Style(each.get(W.type, "paragraph"), each) for name, each in named}

    @cached_property
    def default_names(self) -> dict[str, str]:
        """The default style of each type."""
        return {
            style.type: self._model.style_names[style.element.get(W.styleId, "")]
            for style in self.styles.values()
            if is_on(style.element.get(W.default, "0"))
        }

    def format(self, kind: str, owner: Element) -> Format:
        assert self._part is not None
        found = self._model.formats.read(kind, owner.find(BLOCKS[kind]), self._part)
        return resolve_format(found, self._decide)

    def chain(self, name: str) -> list[Element]:
        """A style's ancestors and then itself. A base of another type is no ancestor."""
        chain: list[Element] = []
        first = style = self.styles.get(name)
        while first and style and style.type == first.type and style.element not in chain:
            chain.insert(0, style.element)
            based_on = chain[0].find(W.basedOn)
            name = "" if based_on is None else self._model.style_name(based_on.get(W.val, ""))
            style = self.styles.get(name)
        return chain

    def document_defaults(self, kind: str) -> Properties:
        path = f"{W.docDefaults}/{BLOCKS[kind]}Default"
        holder = None if self._part is None else self._part.root.find(path)
        return {} if holder is None else self.format(kind, holder).properties

    def _resolved(self, kind: str, name: str) -> Properties:
        """What a style sets, itself or through its ancestors."""
        properties: dict[str, Hashable] = {}
        for element in self.chain(name):
            properties |= self.format(kind, element).properties
        return properties

    def conditional(self, kind: str, name: str) -> dict[str, Hashable]:
        """What a table style sets for its first row, its bands and the like."""
        return {
            f"{key} in {region.get(W.type)}": value
            for element in self.chain(name)
            for region in element.iterchildren(W.tblStylePr)
            for key, value in self.format(kind, region).properties.items()
        }

    def _inherited(
        self, kind: str, table: str | None, paragraph: str | None, character: str | None
    ) -> Properties:
        """What a run or paragraph with these styles has before its direct formatting."""
        usual = self.document_defaults(kind)
        properties, levels = dict(usual), []
        if table is not None:
            table = self._applied("table", table)
            levels.append(self.resolved(kind, table))
            properties |= levels[0]
            for key in self.conditional(kind, table):
                properties[key.rpartition(" in ")[0]] = _DEPENDS_ON_POSITION
        of_paragraph = self.resolved(kind, self._applied("paragraph", paragraph))
        properties |= of_paragraph
        if kind == "paragraph":
            return properties | {"style": paragraph or self.default_names.get("paragraph", "")}
        of_character = self.resolved(kind, character or "")
        properties |= of_character
        levels += (of_paragraph, of_character)
        for toggle in _TOGGLES.intersection([*of_paragraph, *of_character]):
            properties[toggle] = _toggled(usual.get(toggle), [each.get(toggle) for each in levels])
        return properties | {"style": character or self.default_names.get("character", "0")}

    def _applied(self, style_type: str, name: str | None) -> str:
        """The default style stands in for one that is not named or not defined."""
        return name if name and name in self.styles else self.default_names.get(style_type, "")


def _toggled(usual: Hashable, levels: list[Hashable]) -> str:
    """Each level of style that differs from the document's default flips it ([MS-OI29500])."""
    is_usually_on = usual == "1"
    flips = levels.count("0" if is_usually_on else "1")
    return str((is_usually_on + flips) % 2)


def theme_fonts(document: Document) -> dict[str, str]:
    """The typeface behind each name that `w:rFonts` can use, such as `minorHAnsi`."""
    theme = document.part("theme")
    return {
        f"{weight}{name}": font.get("typeface", "")
        for weight in ("major", "minor")
        for fonts in ([] if theme is None else theme.root.iter(f"{A.braced}{weight}Font"))
        for name, script in _THEME_SCRIPTS.items()
        for font in fonts.iterchildren(script)
    }
