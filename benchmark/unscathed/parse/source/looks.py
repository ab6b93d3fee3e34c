"""What styles and numbering make of a paragraph or a run."""

import re
from collections.abc import Hashable
from functools import cache

from unscathed.parse.record import Block, Kind
from unscathed_scoring.opc.names import W, is_on
from unscathed_scoring.word.atoms import Atom, Properties
from unscathed_scoring.word.list_labels import ListLabels
from unscathed_scoring.word.numbering import Numbering
from unscathed_scoring.word.resolve import leave_all
from unscathed_scoring.word.stories import Model
from unscathed_scoring.word.styles import StyleSheet

_HEADING_STYLE = re.compile(r"heading ?([1-9])")
# These look like headings and are not in the outline, so a parser may take them either way.
_TITLE_STYLE = re.compile(r"title|heading")
_SETTINGS = {"style": "", "outlineLvl": "9", "numPr.numId": "0", "numPr.ilvl": "0"}


class Looks:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._styles = StyleSheet(model, leave_all)
        self._numbering = Numbering(model, self._styles, leave_all)
        self._labels = ListLabels(model, self._styles)
        self._is_hidden = cache(self._find_hidden)
        self._role = cache(self._find_role)

    def is_hidden(self, run: Properties, paragraph_style: Hashable) -> bool:
        return self._is_hidden(paragraph_style, run.get("style"), run.get("vanish"))

    def _find_hidden(self, paragraph_style: Hashable, style: Hashable, own: Hashable) -> bool:
        inherited = self._styles.inherited("run", None, paragraph_style, style)
        return is_on(str(own or inherited.get("vanish", "0")))

    def block(self, mark: Atom) -> Block:
        """The paragraph that ends in this mark, without its text."""
        kind, level, is_labelled = self._role(*map(mark.formats[0].properties.get, _SETTINGS))
        label = self._labels.of(mark.node).strip() if is_labelled else ""
        return Block(kind, "", level, label)

    def _find_role(self, *own: Hashable) -> tuple[Kind, int, bool]:
        inherited = self._styles.inherited("paragraph", None, own[0], None)
        style, outline, list_id, depth = (
            str(value or inherited.get(key, default))
            for value, (key, default) in zip(own, _SETTINGS.items(), strict=True)
        )
        kind, level = self._kind(style, outline)
        if not (display := self._numbering.level(list_id, depth).display):
            return kind, level, False
        is_labelled = bool(str(display.get("label", "")).strip())
        if kind == "paragraph":
            return "list_item", int(depth) + 1 if re.fullmatch("[0-8]", depth) else 1, is_labelled
        if kind == "heading" and not any(map(_HEADING_STYLE.fullmatch, self._lineage(style))):
            # A numbered clause with an outline level is as much a list item as a heading.
            return "title", 0, is_labelled
        return kind, level, is_labelled

    def _kind(self, style: str, outline: str) -> tuple[Kind, int]:
        if named := _HEADING_STYLE.fullmatch(style):
            return "heading", int(named[1])
        if re.fullmatch("[0-8]", outline) and style not in ("title", "subtitle", "caption"):
            return "heading", int(outline) + 1
        lineage = self._lineage(style)
        if "caption" in lineage:
            return "caption", 0
        return ("title" if any(map(_TITLE_STYLE.search, lineage)) else "paragraph"), 0

    def _lineage(self, style: str) -> list[str]:
        ancestors = (each.get(W.styleId, "") for each in self._styles.chain(style))
        return [style.lower(), *map(self._model.style_name, ancestors)]
