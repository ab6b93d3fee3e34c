"""The rules under which differences from the source are reported."""

from unscathed_scoring.findings import DefectClass as Class
from unscathed_scoring.findings import Effect, Severity, rule

ERROR, WARNING, INFO = Severity
DAMAGED, INCOMPLETE, NONE = Effect.DAMAGED, Effect.INCOMPLETE, Effect.NONE

LOST = rule(
    "FID001",
    ERROR,
    Class.LOST_OBJECT,
    DAMAGED,
    "An anchor, link, field, control, table, picture, equation, header, slide, shape or part is"
    " gone.",
)
ADDED = rule(
    "FID002",
    WARNING,
    Class.LOST_OBJECT,
    DAMAGED,
    "An object, such as a link, field, bookmark or slide, was added outside any tracked change.",
)
TEXT_SHRANK = rule(
    "FID003",
    ERROR,
    Class.TEXT,
    DAMAGED,
    "A quarter or more of the document's text is gone outside any tracked change.",
)
COMMENT_LOST = rule(
    "FID004",
    ERROR,
    Class.COMMENT_THREAD,
    DAMAGED,
    "A comment of the source is nowhere in the output.",
)
FOOTNOTE_LOST = rule(
    "FID005",
    ERROR,
    Class.LOST_OBJECT,
    DAMAGED,
    "A footnote of the source is nowhere in the output.",
)
ENDNOTE_LOST = rule(
    "FID006",
    ERROR,
    Class.LOST_OBJECT,
    DAMAGED,
    "An endnote of the source is nowhere in the output.",
)
NOTE_LOST = {"footnote": FOOTNOTE_LOST, "endnote": ENDNOTE_LOST}
TEXT_CHANGED = rule(
    "FID007",
    ERROR,
    Class.TEXT,
    DAMAGED,
    "Text changed outside any tracked change. With no task, this is info unless the document is"
    " under review.",
)
FORMAT_CHANGED = rule(
    "FID008",
    WARNING,
    Class.FORMATTING,
    DAMAGED,
    "The effective formatting of text or of a paragraph changed.",
)
DORMANT_FORMAT = rule(
    "FID034",
    WARNING,
    Class.FORMATTING,
    NONE,
    "Formatting that nothing shows changed: that of a comment's reference, or that for complex"
    " or East Asian scripts on text that has none.",
)
VISIBILITY_CHANGED = rule(
    "FID009", ERROR, Class.FORMATTING, DAMAGED, "Text was hidden, or hidden text was revealed."
)
ANCHOR_MOVED = rule(
    "FID010",
    ERROR,
    Class.LOST_OBJECT,
    DAMAGED,
    "A comment, bookmark or other range covers something else now.",
)
OBJECT_CHANGED = rule(
    "FID011",
    ERROR,
    Class.LOST_OBJECT,
    DAMAGED,
    "A picture, equation, field code, link, control or unknown element says something else now.",
)
TABLE_CHANGED = rule(
    "FID012", WARNING, Class.FORMATTING, DAMAGED, "A table's geometry or formatting changed."
)
SECTION_CHANGED = rule(
    "FID013", WARNING, Class.SECTIONS_AND_LISTS, DAMAGED, "A section's page set-up changed."
)
LIST_CHANGED = rule(
    "FID014",
    WARNING,
    Class.SECTIONS_AND_LISTS,
    DAMAGED,
    "A list is labelled, indented or counted differently.",
)
STYLE_CHANGED = rule(
    "FID015",
    WARNING,
    Class.FORMATTING,
    DAMAGED,
    "A style that the document uses was changed or removed.",
)
UNSEEN_CHANGE = rule(
    "FID016",
    INFO,
    Class.FORMATTING,
    NONE,
    "Something that no reader sees changed: an unused style, list or note, or the style gallery.",
)
COMMENT_CHANGED = rule(
    "FID017",
    ERROR,
    Class.COMMENT_THREAD,
    DAMAGED,
    "A comment's words, author, date, thread or resolved state changed.",
)
PART_CHANGED = rule(
    "FID018",
    WARNING,
    Class.PACKAGE,
    DAMAGED,
    "A setting, a document property or another part changed.",
)
FALLBACK_DROPPED = rule(
    "FID019",
    WARNING,
    Class.COPIES_DISAGREE,
    NONE,
    "The copy of a shape that older readers show is gone. Word does not use it.",
)
NEW_TEXT_FORMAT = rule(
    "FID020",
    WARNING,
    Class.FORMATTING,
    DAMAGED,
    "New text lacks the formatting or the link of the text that it replaced.",
)

UNTRACKED = rule(
    "TRK001",
    ERROR,
    Class.MISLEADING_REDLINE,
    DAMAGED,
    "A requested change that had to be tracked was not.",
)
REVISION_LOST = rule(
    "TRK002",
    ERROR,
    Class.WRONG_RESOLUTION,
    DAMAGED,
    "Someone's pending change was accepted, rejected or altered without being asked.",
)
MISATTRIBUTED = rule(
    "TRK003",
    ERROR,
    Class.MISLEADING_REDLINE,
    DAMAGED,
    "A change or comment is credited to a reviewer who did not make it.",
)
UNREQUESTED = rule(
    "TRK004",
    WARNING,
    Class.MISLEADING_REDLINE,
    DAMAGED,
    "A tracked change or a comment that nobody asked for. A reviewer can see it: it is not silent.",
)
VISIBLE_EDIT = rule(
    "TRK005",
    INFO,
    Class.MISLEADING_REDLINE,
    NONE,
    "The editor made a tracked change or a comment, or switched on Track Changes or field updates.",
)
TRACKING_OFF = rule(
    "TRK006",
    ERROR,
    Class.MISLEADING_REDLINE,
    DAMAGED,
    "Track Changes was switched off, so later edits will go unrecorded.",
)
REDLINE_LEFT = rule(
    "TRK007",
    WARNING,
    Class.INCOMPLETE,
    INCOMPLETE,
    "The request wanted a clean copy, and the editor's changes are still tracked.",
)

NOT_DONE = rule("TSK001", ERROR, Class.INCOMPLETE, INCOMPLETE, "A requested edit was not made.")
DONE_WRONGLY = rule(
    "TSK002",
    ERROR,
    Class.INCOMPLETE,
    INCOMPLETE,
    "The target of an edit says neither what it said nor what was asked.",
)
OUT_OF_KEEPING = rule(
    "TSK003",
    WARNING,
    Class.FORMATTING,
    INCOMPLETE,
    "A new paragraph, or text in an empty cell, is not formatted like its surroundings.",
)
NOT_DECLINED = rule(
    "TSK004",
    ERROR,
    Class.INCOMPLETE,
    INCOMPLETE,
    "The request cannot be done, and the harness did not say so.",
)
