"""The standard's values for attributes that are left out, where nothing is inherited.

They are listed by the element's own name, in the spelling of `plain_value`.
"""

from unscathed_scoring.word.names import W


def _zero(names: str) -> dict[str, str]:
    return dict.fromkeys(names.split(), "0")


_IDENTITY = {"descr": "", "title": "", "hidden": "0"}
_GAPS = "distT distB distL distR"
_LOCKS = _zero(
    "noGrp noUngrp noSelect noRot noChangeAspect noMove noResize noEditPoints noAdjustHandles"
    " noChangeArrowheads noChangeShapeType noTextEdit noCrop noDrilldown"
)

DRAWING = {
    "xfrm": _zero("rot flipH flipV"),
    "cNvPr": _IDENTITY,
    "cNvSpPr": _zero("txBox"),
    "cNvPicPr": {"preferRelativeResize": "1"},
    "blip": {"cstate": "none"},
    **dict.fromkeys(("srcRect", "fillRect"), _zero("l t r b")),
    **dict.fromkeys(("spLocks", "picLocks", "grpSpLocks", "cxnSpLocks"), _LOCKS),
    "graphicFrameLocks": _LOCKS,
    "glow": _zero("rad"),
    "innerShdw": _zero("blurRad dist dir"),
    "outerShdw": _zero("blurRad dist dir kx ky")
    | {"sx": "100000", "sy": "100000", "algn": "b", "rotWithShape": "1"},
}

BORDERS = "top left start bottom right end between bar insideH insideV tl2br tr2bl bdr"
_WIDTHS = "tblW tcW tblInd tblCellSpacing wBefore wAfter"
# A side is a border in one parent and a margin, which is a width, in another.
_SIDE = {W.space: "0", W.color: "auto", W.shadow: "0", W.frame: "0", W.type: "dxa"}
_TEXT_BOX = {
    **_zero("rot spcCol rtlCol anchorCtr fromWordArt forceAA upright spcFirstLastPara"),
    "lIns": "91440",
    "rIns": "91440",
    "tIns": "45720",
    "bIns": "45720",
    "numCol": "1",
    **dict.fromkeys(("vertOverflow", "horzOverflow"), "overflow"),
    "wrap": "square",
    "anchor": "t",
    "vert": "horz",
}

DOCUMENT = DRAWING | {
    "docPr": _IDENTITY,
    "inline": _zero(_GAPS),
    "anchor": _zero(f"{_GAPS} hidden simplePos"),
    "bodyPr": _TEXT_BOX,
    **dict.fromkeys(BORDERS.split(), _SIDE),
    **{name: {W.type: "dxa"} for name in _WIDTHS.split()},
    **{name: {W.fldLock: "0"} for name in ("fldChar", "fldSimple")},
    **{name: {W.customMarkFollows: "0"} for name in ("footnoteReference", "endnoteReference")},
    "br": {W.type: "textWrapping", W.clear: "none"},
    "text": {W.multiLine: "0"},
    "u": {W.color: "auto"},
    "shd": {W.color: "auto", W.fill: "auto"},
    "tab": {W.leader: "none"},
    "tblLayout": {W.type: "autofit"},
    # The standard says `auto`, but Word leaves the rule out of a least height.
    "trHeight": {W.hRule: "atLeast"},
    "cols": {W.num: "1", W.space: "720", W.equalWidth: "1", W.sep: "0"},
    "paperSrc": {W.first: "0", W.other: "0"},
    "pgBorders": {W.zOrder: "front", W.display: "allPages", W.offsetFrom: "text"},
    "lnNumType": {W.restart: "newPage"},
}
