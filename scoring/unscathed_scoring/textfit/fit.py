"""How the text of one shape compares with the room that it has."""

import math
from abc import ABC, abstractmethod
from enum import Enum, auto
from typing import NamedTuple

from unscathed_scoring.textfit.bodies import WIDE, Body, Case
from unscathed_scoring.textfit.fonts import Font

# Renderers disagree about text that is this close to the size of its box.
TOLERANCE = 0.05


class Sizing(Enum):
    FIXED = auto()
    SHRINK_PENDING = auto()
    """The text is set to shrink, but no scale is stored."""
    GROWS = auto()
    """Nothing marks the edge of the box, or the edge follows the text, as a table's does."""


class Need(NamedTuple):
    """Along one direction, in points."""

    needed: float
    room: float
    margin: float
    """How far the text can spill before its ink leaves the shape."""

    @property
    def excess(self) -> float:
        return self.needed - self.room

    @property
    def sure_excess(self) -> float:
        return self.excess - max(self.margin, TOLERANCE * self.needed, 1)


class Layout(NamedTuple):
    down: Need
    across: Need
    lines: int

    @property
    def is_past_tolerance(self) -> bool:
        return self.down.sure_excess > 0 or self.across.sure_excess > 0


class Fit(ABC):
    bodies: list[Body]
    follows_text = True
    """Its size was set from its text when it was last edited."""

    def __init__(self) -> None:
        self._layouts: dict[Case, Layout] = {}

    @property
    @abstractmethod
    def sizing(self) -> Sizing: ...

    @property
    @abstractmethod
    def growth(self) -> tuple[float, float] | None:
        """The shares of any growth that go to the left and upward, if that is known."""

    @abstractmethod
    def _lay_out(self, case: Case) -> Layout: ...

    def at(self, case: Case) -> Layout:
        if case not in self._layouts:
            self._layouts[case] = self._lay_out(case)
        return self._layouts[case]

    @property
    def lines(self) -> int:
        return self.at(Case.MEASURED).lines

    @property
    def needed(self) -> float:
        return self.at(Case.MEASURED).down.needed

    @property
    def room(self) -> float:
        return self.at(Case.MEASURED).down.room

    @property
    def fonts(self) -> set[Font]:
        return {font for body in self.bodies for font in body.fonts}

    @property
    def is_estimate(self) -> bool:
        return any(font.is_estimate for font in self.fonts)

    @property
    def fits(self) -> bool:
        """Even if its glyphs are a little wider than measured."""
        down, across, _ = self.at(WIDE)
        return down.needed <= down.room and across.needed <= across.room

    @property
    def overflows(self) -> bool:
        """Beyond the tolerance, even if its glyphs are as narrow as they could be."""
        return self.at(WIDE).is_past_tolerance and self.at(Case.NARROW).is_past_tolerance


NO_NEED = Need(0, math.inf, 0)
