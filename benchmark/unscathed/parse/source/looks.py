"""What styles and numbering make of a paragraph or a run."""

import re
from functools import cache

from unscathed.parse.record import Block, Kind
from unscathed_leaderboard.drawing.list_labels import ListLabels
from unscathed_scoring.word.atoms import Atom, Properties
from unscathed_scoring.word.names import W, is_on
from unscathed_scoring.word.numbering import Numbering
from unscathed_scoring.word.resolve import leave_all
from unscathed_scoring.word.stories import Model
from unscathed_scoring.word.styles import StyleSheet

_HEADING_STYLE = re.compile(r"heading ?([1-9])")
# These look like headings and are not in the outline, so a parser may take them either way.
_TITLE_STYLE = re.compile(r"title|heading")


class Looks:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._styles = StyleSheet(model, leave_all)
        self._numbering = Numbering(model, self._styles, leave_all)
        self._labels = ListLabels(model, self._styles)
        self._lineage = cache(self._find_lineage)
        self._kind = cache(self._find_kind)

    def is_hidden(self, run: Properties, paragraph_style: object) -> bool:
        inherited = self._styles.inherited("run", None, paragraph_style, run.get("style"))
        return is_on(str(run.get("vanish", inherited.get("vanish", "0"))))

    def block(self, mark: Atom) -> Block:
        """The paragraph that ends in this mark, without its text."""
        own = mark.formats[0].properties
        inherited = self._styles.inherited("paragraph", None, own.get("style"), None)

        def setting(key: str, default: str) -> str:
            return str(own.get(key, inherited.get(key, default)))

        kind, level = self._kind(str(inherited["style"]), setting("outlineLvl", ""))
        depth = setting("numPr.ilvl", "0")
        if not self._numbering.level(setting("numPr.numId", "0"), depth).display:
            return Block(kind, level=level)
        if kind == "paragraph":
            kind, level = "list_item", int(depth) + 1 if depth.isdecimal() else 1
        return Block(kind, level=level, label=self._labels.of(mark.node).strip())

    def _find_kind(self, style: str, outline: str) -> tuple[Kind, int]:
        if named := _HEADING_STYLE.fullmatch(style):
            return "heading", int(named[1])
        if re.fullmatch("[0-8]", outline) and style not in ("title", "subtitle", "caption"):
            return "heading", int(outline) + 1
        lineage = self._lineage(style)
        if "caption" in lineage:
            return "caption", 0
        return ("title" if any(map(_TITLE_STYLE.search, lineage)) else "paragraph"), 0

    def _find_lineage(self, style: str) -> list[str]:
        ancestors = (each.get(W.styleId, "") for each in self._styles.chain(style))
        return [style.lower(), *map(self._model.style_name, ancestors)]
