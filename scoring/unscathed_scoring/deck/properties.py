"""DrawingML properties as flat dictionaries, so that one layer can be laid over another."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import TypeAlias

from lxml import etree

from unscathed_scoring.opc.names import A
from unscathed_scoring.opc.xml import Element, local_name

Properties: TypeAlias = dict[str, str | Element]
"""An attribute's value by its name, and a child by its local name or that of its choice."""

_CHOICES = {
    "fill": "noFill solidFill gradFill blipFill pattFill grpFill",
    "effect": "effectLst effectDag",
    "geometry": "prstGeom custGeom",
    "dash": "prstDash custDash",
    "autofit": "noAutofit normAutofit spAutoFit",
    "bullet": "buNone buAutoNum buChar buBlip",
    "buClr": "buClrTx buClr",
    "buSz": "buSzTx buSzPct buSzPts",
    "buFont": "buFontTx buFont",
    "uLn": "uLnTx uLn",
    "uFill": "uFillTx uFill",
}
_KEYS = {tag: key for key, names in _CHOICES.items() for tag in A.all(names)}


@lru_cache(maxsize=256)
def key_of(tag: str) -> str:
    return _KEYS.get(tag) or local_name(tag)


def overlaid(base: Properties, layer: Element | None) -> Properties:
    if layer is None:
        return base
    merged = base.copy()
    merged.update(layer.items())
    for each in layer[:]:
        merged[key_of(str(each.tag))] = each
    return merged


def child(parent: Element | None, tag: str) -> Element | None:
    """Several times as fast as `find`."""
    if parent is not None:
        for each in parent:
            if each.tag == tag:
                return each
    return None


def markup(element: Element | None) -> Hashable:
    """A key that two elements of one kind share only if they say the same."""
    if element is None:
        return None
    return etree.tostring(element) if len(element) else tuple(element.items())


def element_at(properties: Properties, key: str) -> Element | None:
    found = properties.get(key)
    return None if isinstance(found, str) else found


class Levels:
    """List styles, each laid over the one below it. A level is worked out when it is asked for."""

    def __init__(
        self, below: "Levels | None", style: Element | None, runs: Properties | None = None
    ) -> None:
        self._below, self._style, self._runs = below, style, runs
        self._known: dict[int, tuple[Properties, Properties]] = {}
        self._variants: dict[Hashable, Levels] = {}

    def with_runs(self, source: Hashable, runs: Callable[[], Properties]) -> "Levels":
        """With more defaults for runs, which are read once for each source."""
        if source not in self._variants:
            self._variants[source] = Levels(self, None, runs())
        return self._variants[source]

    def under(self, style: Element | None) -> "Levels":
        return self if style is None or not len(style) else Levels(self, style)

    def at(self, level: int) -> tuple[Properties, Properties]:
        """The properties of the paragraphs at this level, from 0, and of their runs."""
        if level not in self._known:
            paragraph, run = self._below.at(level) if self._below else ({}, {})
            run = run | self._runs if self._runs else run
            # Office takes no formatting from `a:defPPr`, but keeps the deck's language there.
            common = child(child(self._style, A.defPPr), A.defRPr)
            if common is not None and (language := common.get("lang")):
                run = run | {"lang": language}
            own = child(self._style, f"{A.braced}lvl{level + 1}pPr")
            self._known[level] = with_defaults(paragraph, run, own)
        return self._known[level]


def with_defaults(
    paragraph: Properties, run: Properties, layer: Element | None
) -> tuple[Properties, Properties]:
    """Lays paragraph properties, which may hold defaults for runs, over both."""
    if layer is None:
        return paragraph, run
    merged = overlaid(paragraph, layer)
    defaults = merged.pop("defRPr", None)
    return merged, run if isinstance(defaults, str) else overlaid(run, defaults)
