"""The differences from the source that only a deck can have."""

from unscathed_scoring.fidelity.rules import DAMAGED, ERROR, WARNING
from unscathed_scoring.findings import DefectClass as Class
from unscathed_scoring.findings import rule

REORDERED = rule(
    "FID030",
    WARNING,
    Class.SECTIONS_AND_LISTS,
    DAMAGED,
    "Slides are in another order, section or custom show.",
)
PAGE_CHANGED = rule(
    "FID031",
    WARNING,
    Class.FORMATTING,
    DAMAGED,
    "The layout, background, transition or text styles of a slide or master changed.",
)
SHAPE_CHANGED = rule(
    "FID032",
    WARNING,
    Class.FORMATTING,
    DAMAGED,
    "A shape was moved, resized, restyled, or put in front of or behind another.",
)
ANIMATION_CHANGED = rule(
    "FID033",
    ERROR,
    Class.LOST_OBJECT,
    DAMAGED,
    "An animation is gone, was changed, or now plays on another shape or paragraph.",
)
