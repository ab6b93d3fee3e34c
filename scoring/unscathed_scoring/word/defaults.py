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

DOCUMENT = DRAWING | {
    "docPr": _IDENTITY,
    "inline": _zero(_GAPS),
    "anchor": _zero(f"{_GAPS} hidden simplePos"),
    "u": {W.color: "auto"},
    "cols": {W.equalWidth: "1", W.sep: "0"},
    "lnNumType": {W.restart: "newPage"},
}
