"""The fit of a shape's own text."""

import math

from unscathed_scoring.deck.inheritance import Inheritance, TextStyle
from unscathed_scoring.deck.properties import Properties, child, element_at, overlaid
from unscathed_scoring.drawing.values import amount, is_set, points
from unscathed_scoring.opc.names import A, P
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.textfit.bodies import Body, Case
from unscathed_scoring.textfit.fit import NO_NEED, Fit, Layout, Need, Sizing
from unscathed_scoring.textfit.geometry import Box
from unscathed_scoring.textfit.outlines import text_area

SIDE_INSET, END_INSET = "91440", "45720"
VERTICAL = ("vert", "vert270", "eaVert", "mongolianVert")

_SHARE_ABOVE: dict[object, float] = {"ctr": 0.5, "b": 1}
_SHARE_LEFT: dict[object, float] = {"ctr": 0.5, "r": 1}
_QUARTER_TURN = 5_400_000


class FrameFit(Fit):
    def __init__(
        self, shape: Element, body: Body, frame: Properties, box: Box, inheritance: Inheritance
    ) -> None:
        super().__init__()
        self._shape, self._frame = shape, frame
        self._drawing: Properties = {}
        for each in reversed((shape, *inheritance.ancestors(shape))):
            self._drawing = overlaid(self._drawing, child(each, P.spPr))
        self._body, self.bodies = body, [body]
        self.follows_text = body.autofit is not None and body.autofit.tag == A.spAutoFit
        width, height = text_area(element_at(self._drawing, "geometry"), box.width, box.height)
        if is_set(frame.get("upright")) and box.is_sideways:
            width, height = height, width
        left, right = points(frame.get("lIns", SIDE_INSET)), points(frame.get("rIns", SIDE_INSET))
        top, bottom = points(frame.get("tIns", END_INSET)), points(frame.get("bIns", END_INSET))
        # What an outline takes from the text area is still inside the shape's box.
        across = width - left - right, max(box.width - width, 0) + left + right
        down = height - top - bottom, max(box.height - height, 0) + top + bottom
        is_turned = amount(frame.get("rot")) % (2 * _QUARTER_TURN) == _QUARTER_TURN
        self.is_vertical = (frame.get("vert") in VERTICAL) != is_turned
        self._across, self._down = (down, across) if self.is_vertical else (across, down)
        self._columns = max(int(amount(frame.get("numCol"), 1)), 1)
        self._above = _SHARE_ABOVE.get(frame.get("anchor"), 0)

    @property
    def wrap_width(self) -> float:
        if self._frame.get("wrap") == "none":
            return math.inf
        gaps = points(self._frame.get("spcCol")) * (self._columns - 1)
        return (self._across[0] - gaps) / self._columns

    @property
    def growth(self) -> tuple[float, float] | None:
        if self.is_vertical:
            return None
        alignment = self._body.paragraphs[0].format.alignment
        return _SHARE_LEFT.get(alignment, 0), self._above

    @property
    def sizing(self) -> Sizing:
        kind = None if self._body.autofit is None else self._body.autofit.tag
        if kind == A.normAutofit and self._body.scale == 1:
            return Sizing.SHRINK_PENDING
        # PowerPoint resizes a shape only when someone types in it, so a drawn box stays too small.
        return Sizing.GROWS if self.follows_text and not self._is_drawn() else Sizing.FIXED

    def _lay_out(self, case: Case) -> Layout:
        width = self.wrap_width
        extent = self._body.extent(width, case)
        # Empty lines that spill out do not show.
        room, insets = self._down
        if self._above == 0.5:
            unseen, margin = 2 * min(extent.blank_above, extent.blank_below), insets
        else:
            unseen, margin = extent.blank_above if self._above else extent.blank_below, insets / 2
        down = Need((extent.height - unseen) / self._columns, room, margin + extent.leading)
        across = Need(extent.width, *self._across) if width == math.inf else NO_NEED
        return Layout(down, across, extent.lines)

    def _is_drawn(self) -> bool:
        drawing, style = self._drawing, child(self._shape, P.style)
        line = overlaid({}, element_at(drawing, "ln"))
        return _shows(drawing, child(style, A.fillRef)) or _shows(line, child(style, A.lnRef))


def _shows(own: Properties, from_theme: Element | None) -> bool:
    if (fill := element_at(own, "fill")) is not None:
        return fill.tag != A.noFill
    return from_theme is not None and amount(from_theme.get("idx")) > 0


def is_set_in_lines(style: TextStyle) -> bool:
    """WordArt is bent to fill its shape, or stacked letter by letter."""
    warp = element_at(style.body, "prstTxWarp")
    is_bent = warp is not None and warp.get("prst") != "textNoShape"
    return not is_bent and style.body.get("vert") not in ("wordArtVert", "wordArtVertRtl")
