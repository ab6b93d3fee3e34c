"""Lists as they display: how each level is labelled, and which paragraphs count together."""

from collections.abc import Hashable
from functools import cache, cached_property
from typing import NamedTuple

from unscathed_scoring.opc.names import W15, W, is_on
from unscathed_scoring.opc.xml import Element, local_name, tag_of
from unscathed_scoring.word.atoms import Properties
from unscathed_scoring.word.properties import default
from unscathed_scoring.word.resolve import Decision, resolve_format
from unscathed_scoring.word.stories import Model
from unscathed_scoring.word.styles import StyleSheet
from unscathed_scoring.word.values import plain_value

_LEVEL_DEFAULTS = {"numFmt": "decimal", "suff": "tab", "lvlJc": "left", "start": "0", "isLgl": "0"}
_LEVEL_DEFAULTS |= {"lvlText": ""}
_PLAIN_WORDS = {"numFmt": "number format", "lvlText": "label", "start": "first number"}
_LEVELS = frozenset("0123456789")
# Bullets look the same however they are counted.
_UNCOUNTED = {"first number": "1", "lvlRestart": "0", "restart in each section": "0"}


class Level(NamedTuple):
    display: Properties
    paragraph: Properties
    """The indents and tab stops that it gives its paragraphs."""
    counter: Hashable
    """Shared by the paragraphs that count on from one another; None for bullets."""


NOT_A_LIST = Level({}, {}, None)


class Numbering:
    def __init__(self, model: Model, styles: StyleSheet, decide: Decision) -> None:
        self._model = model
        self._styles = styles
        self._decide = decide
        self._part = model.document.part("numbering")
        self.level = cache(self._level)

    @cached_property
    def lists(self) -> dict[str, Element]:
        return self._by_id(W.num, W.numId)

    @cached_property
    def _definitions(self) -> dict[str, Element]:
        return self._by_id(W.abstractNum, W.abstractNumId)

    def _by_id(self, tag: str, attribute: str) -> dict[str, Element]:
        found = self._model.document.children("numbering", tag)
        return {each.get(attribute, ""): each for each in found}

    def definition(self, list_id: str, *, follow: bool = True) -> Element | None:
        instance = self.lists.get(list_id)
        found = self._definitions.get(_value(instance, W.abstractNumId) or "")
        linked_style = _value(found, W.numStyleLink)
        if linked_style is None or not follow:
            return found
        style = self._styles.resolved("paragraph", self._model.style_name(linked_style))
        target = self.definition(str(style.get("numPr.numId")), follow=False)
        return found if target is None else target

    def _level(self, list_id: str, depth: str) -> Level:
        element, first = self._find(list_id, depth)
        definition = self.definition(list_id)
        if element is None or definition is None or list_id not in self.lists:
            return NOT_A_LIST
        display = self._display(element)
        display["level"] = depth
        if first is not None:
            display["first number"] = first
        # It counts levels from 1, and says nothing unless it passes over the level just above.
        if (after := str(display.pop("lvlRestart", depth))) in _LEVELS and after < depth:
            display["lvlRestart"] = "never" if after == "0" else f"after level {after}"
        if is_on(definition.get(W15.restartNumberingAfterBreak, "0")):
            display["restart in each section"] = "1"
        for outer in range(int(depth) if depth in _LEVELS else 0):
            if f"%{outer + 1}" in str(display.get("label")):
                shown = self.level(list_id, str(outer)).display
                display[f"level {outer}"] = (shown.get("number format"), shown.get("first number"))
        paragraph = self._properties("paragraph", element)
        if display["number format"] == "bullet":
            return Level(display | _UNCOUNTED, paragraph, None)
        restarts = any(each.find(W.startOverride) is not None for each in self.lists[list_id])
        counter = (definition.get(W.abstractNumId), list_id if restarts else None)
        return Level(display, paragraph, counter)

    def _find(self, list_id: str, depth: str) -> tuple[Element | None, str | None]:
        override = _at_depth(self.lists.get(list_id), W.lvlOverride, depth)
        element = None if override is None else override.find(W.lvl)
        if element is None:
            element = _at_depth(self.definition(list_id), W.lvl, depth)
        return element, _value(override, W.startOverride)

    def _display(self, level: Element) -> dict[str, Hashable]:
        assert self._part is not None
        display: dict[str, Hashable] = dict(_LEVEL_DEFAULTS)
        for child in level:
            if child.tag not in (W.pPr, W.rPr, W.pStyle):
                display[local_name(tag_of(child))] = self._setting(child)
        if "lvlPicBulletId" in display:
            pictures = self._by_id(W.numPicBullet, W.numPicBulletId)
            if (picture := pictures.get(str(display["lvlPicBulletId"]))) is not None:
                display["lvlPicBulletId"] = self._model.canonical.node(picture, self._part).children
        named = {_PLAIN_WORDS.get(key, key): value for key, value in display.items()}
        return named | self._label_format(level)

    def _setting(self, element: Element) -> Hashable:
        assert self._part is not None
        if len(element) == 0 and element.keys() in ([], [W.val]):
            return plain_value(tag_of(element), W.val, element.get(W.val, "1"))
        return self._model.canonical.node(element, self._part)

    def _label_format(self, level: Element) -> dict[str, Hashable]:
        """A label starts from its paragraph's look, so a setting may be there to undo that."""
        style = _value(level, W.pStyle)
        text = self._styles.inherited("run", None, style and self._model.style_name(style), None)
        return {
            f"label's {key}": "off" if setting == "0" else setting
            for key, setting in self._properties("run", level).items()
            if key != "rFonts.hint" and not setting == default(key) == text.get(key, setting)
        }

    def _properties(self, kind: str, level: Element) -> Properties:
        assert self._part is not None
        block = level.find(W.pPr if kind == "paragraph" else W.rPr)
        found = self._model.formats.read(kind, block, self._part)
        return resolve_format(found, self._decide).properties


def _value(parent: Element | None, tag: str) -> str | None:
    child = None if parent is None else parent.find(tag)
    return None if child is None else child.get(W.val)


def _at_depth(parent: Element | None, tag: str, depth: str) -> Element | None:
    children = () if parent is None else parent.iterchildren(tag)
    return next((child for child in children if child.get(W.ilvl) == depth), None)
