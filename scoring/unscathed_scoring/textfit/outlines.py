"""How much of its box a preset shape leaves for text (ECMA-376 Part 1, 20.1.9.18).

A shape that is not listed counts as its whole box, which can only make text fit more easily.
"""

from collections.abc import Callable

from unscathed_scoring.drawing.values import WHOLE, amount
from unscathed_scoring.opc.names import A
from unscathed_scoring.opc.xml import Element

Size = tuple[float, float]
Handle = Callable[[str, int], float]
"""A shape's adjustment as a share, from its name and its default."""

_INSCRIBED = 0.5**0.5
_SHARES = {
    "ellipse wedgeEllipseCallout donut teardrop flowChartConnector": (_INSCRIBED, _INSCRIBED),
    "diamond flowChartDecision triangle": (0.5, 0.5),
    "flowChartDocument": (1, 17322 / 21600),
    "flowChartTerminator": (19564 / 21600, 15274 / 21600),
    "flowChartPredefinedProcess": (0.75, 1),
    "flowChartInputOutput": (0.6, 1),
    "flowChartMagneticDisk": (1, 0.5),
}
_SHARE_OF = {name: share for names, share in _SHARES.items() for name in names.split()}


def _rounded(width: float, height: float, radius: float) -> Size:
    lost = 2 * min(width, height) * min(radius, 0.5) * (1 - _INSCRIBED)
    return width - lost, height - lost


def _arrow(length: float, breadth: float, handle: Handle) -> Size:
    shaft = min(handle("adj1", 50000), 1)
    head = min(min(length, breadth) * handle("adj2", 50000), length)
    return length - head * shaft, breadth * shaft


def _upright_arrow(width: float, height: float, handle: Handle) -> Size:
    return _arrow(height, width, handle)[::-1]


def _chevron(width: float, height: float, handle: Handle) -> Size:
    left = width - 2 * min(width, height) * handle("adj", 50000)
    return left if left > 0 else width, height


_AREAS: dict[str, Callable[[float, float, Handle], Size]] = {
    "roundRect": lambda w, h, handle: _rounded(w, h, handle("adj", 16667)),
    "wedgeRoundRectCallout": lambda w, h, handle: _rounded(w, h, handle("adj3", 16667)),
    "flowChartAlternateProcess": lambda w, h, _: _rounded(w, h, 1 / 6),
    "homePlate": lambda w, h, handle: (w - min(min(w, h) * handle("adj", 50000), w) / 2, h),
    "can": lambda w, h, handle: (w, h - min(min(w, h) * handle("adj", 25000), h / 2) * 1.5),
    "chevron": _chevron,
    "leftArrow": _arrow,
    "rightArrow": _arrow,
    "upArrow": _upright_arrow,
    "downArrow": _upright_arrow,
}


def text_area(outline: Element | None, width: float, height: float) -> Size:
    name = "" if outline is None else outline.get("prst", "")
    if outline is None or name not in _AREAS:
        across, down = _SHARE_OF.get(name, (1, 1))
        return width * across, height * down
    given = {each.get("name"): each.get("fmla", "") for each in outline.iter(A.gd)}

    def handle(name: str, default: int) -> float:
        return max(amount(given.get(name, "").removeprefix("val"), default), 0) / WHOLE

    return _AREAS[name](width, height, handle)
