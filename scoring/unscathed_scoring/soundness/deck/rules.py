"""They are listed apart from their checks, so that naming a rule does not load the deck model."""

from unscathed_scoring.findings import DefectClass as Class
from unscathed_scoring.findings import Effect, Severity, rule

ERROR, WARNING, _ = Severity
BROKEN, DAMAGED, NONE = Effect.BROKEN, Effect.DAMAGED, Effect.NONE

BAD_PAGE_ID = rule(
    "DCK001",
    ERROR,
    Class.ID_COLLISION,
    BROKEN,
    "A slide, master or layout is listed twice, or its id is repeated or out of range.",
)
STRANDED = rule(
    "DCK002",
    ERROR,
    Class.PACKAGE,
    DAMAGED,
    "A slide is not in the deck's list but is still tied to it, so its content ships unseen.",
)
DEAD_JUMP = rule(
    "DCK003",
    ERROR,
    Class.LOST_OBJECT,
    BROKEN,
    "A link or a custom show leads to a slide that is not in the deck.",
)
NO_LAYOUT = rule(
    "DCK004",
    ERROR,
    Class.PACKAGE,
    BROKEN,
    "A slide does not have exactly one layout, or its layout belongs to none of the masters.",
)
SHARED = rule(
    "DCK005",
    ERROR,
    Class.PACKAGE,
    BROKEN,
    "Two slides share a chart, a workbook, a diagram, notes or comments, as after a shallow copy.",
)
DEAD_ANIMATION = rule(
    "DCK006",
    ERROR,
    Class.LOST_OBJECT,
    BROKEN,
    "An animation names a shape that is not on its slide, or an id that two shapes have.",
)
DEAD_END = rule(
    "DCK007",
    WARNING,
    Class.LOST_OBJECT,
    NONE,
    "An animation names a paragraph, or a connector a shape, that is not there.",
)
REPEATED_SHAPE_ID = rule(
    "DCK008",
    WARNING,
    Class.ID_COLLISION,
    NONE,
    "Two shapes on a slide have one id. Whether PowerPoint objects is contested.",
)
STALE_SECTIONS = rule(
    "DCK009",
    ERROR,
    Class.COPIES_DISAGREE,
    DAMAGED,
    "The sections name a slide that is gone, name one twice, or have another order than the deck.",
)
NO_SECTION = rule(
    "DCK010",
    WARNING,
    Class.COPIES_DISAGREE,
    NONE,
    "The deck has sections, and a slide is in none of them.",
)
UNSHOWN_TEXT = rule(
    "DCK011",
    ERROR,
    Class.CONTENT_MODEL,
    DAMAGED,
    "Text comes after the properties that end its paragraph, where PowerPoint does not show it.",
)
RAGGED_TABLE = rule(
    "DCK012",
    ERROR,
    Class.CONTENT_MODEL,
    BROKEN,
    "A row of a slide's table does not have one cell for each column, or a merge runs out of it.",
)
NEEDLESS_GUIDE = rule(
    "DCK013",
    WARNING,
    Class.CONTENT_MODEL,
    NONE,
    "A shape with nothing to adjust has an adjust value. A repair has been reported for that.",
)
