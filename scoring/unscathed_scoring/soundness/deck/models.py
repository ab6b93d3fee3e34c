"""What the standard allows in the elements that edits to a deck write (ECMA-376 Part 1, annex A).

Children are listed in order. `|` is a choice, `*` may repeat, `!` is required, and `+` is both.
"""

from typing import NamedTuple

_FILL = "noFill|solidFill|gradFill|blipFill|pattFill|grpFill"
_EFFECT = "effectLst|effectDag"
_MEMBERS = (
    "p:nvGrpSpPr! p:grpSpPr! p:sp|p:grpSp|p:graphicFrame|p:cxnSp|p:pic|p:contentPart* p:extLst"
)
_BODY = "bodyPr! lstStyle p+"
_RUN = (
    f"ln {_FILL} {_EFFECT} highlight uLnTx|uLn uFillTx|uFill latin ea cs sym hlinkClick"
    " hlinkMouseOver rtl extLst"
)

# A name without a prefix is DrawingML's.
STRUCTURE = {
    "p:presentation": (
        "p:sldMasterIdLst p:notesMasterIdLst p:handoutMasterIdLst p:sldIdLst p:sldSz p:notesSz!"
        " p:smartTags p:embeddedFontLst p:custShowLst p:photoAlbum p:custDataLst p:kinsoku"
        " p:defaultTextStyle p:modifyVerifier p:extLst"
    ),
    "p:sldIdLst": "p:sldId*",
    "p:sld": "p:cSld! p:clrMapOvr p:transition p:timing p:extLst",
    "p:notes": "p:cSld! p:clrMapOvr p:extLst",
    "p:cSld": "p:bg p:spTree! p:custDataLst p:controls p:extLst",
    "p:spTree": _MEMBERS,
    "p:grpSp": _MEMBERS,
    "p:sp": "p:nvSpPr! p:spPr! p:style p:txBody p:extLst",
    "p:nvSpPr": "p:cNvPr! p:cNvSpPr! p:nvPr!",
    "p:pic": "p:nvPicPr! p:blipFill! p:spPr! p:style p:extLst",
    "p:cxnSp": "p:nvCxnSpPr! p:spPr! p:style p:extLst",
    "p:graphicFrame": "p:nvGraphicFramePr! p:xfrm! graphic! p:extLst",
    "p:txBody": _BODY,
    "txBody": _BODY,
    "p": "pPr r|br|fld* endParaRPr",
    "r": "rPr t!",
    "br": "rPr",
    "fld": "rPr pPr t",
    "tbl": "tblPr tblGrid! tr*",
    "tr": "tc* extLst",
    "tc": "txBody tcPr extLst",
    "p:childTnLst": (
        "p:par|p:seq|p:excl|p:anim|p:animClr|p:animEffect|p:animMotion|p:animRot|p:animScale|p:cmd"
        "|p:set|p:audio|p:video+"
    ),
    "p:bldLst": "p:bldP|p:bldDgm|p:bldOleChart|p:bldGraphic+",
}

PROPERTIES = {
    "rPr": _RUN,
    "endParaRPr": _RUN,
    "pPr": (
        "lnSpc spcBef spcAft buClrTx|buClr buSzTx|buSzPct|buSzPts buFontTx|buFont"
        " buNone|buAutoNum|buChar|buBlip tabLst defRPr extLst"
    ),
    "bodyPr": "prstTxWarp noAutofit|normAutofit|spAutoFit scene3d sp3d|flatTx extLst",
    "p:spPr": f"xfrm custGeom|prstGeom {_FILL} ln {_EFFECT} scene3d sp3d extLst",
    "tcPr": f"lnL lnR lnT lnB lnTlToBr lnBlToTr cell3D {_FILL} headers extLst",
}

# Nothing inside these is checked. Edits seldom write them, and they are half of a deck.
UNREAD = ("lstStyle", "extLst", "p:extLst", "p:style", "custGeom")


class Value(NamedTuple):
    pattern: str
    description: str
    quick: str
    """A type of XML Schema, and its facets, that takes nothing which the pattern does not."""


def _one_of(words: str, usual: str) -> Value:
    quick = "".join(f" enumeration={each}" for each in words.split())
    return Value(words.replace(" ", "|"), usual, f"string{quick}")


_UNIT = r"\d+(\.\d+)?(mm|cm|in|pt|pc|pi)"
_PLACE = Value(rf"[-+]?\d+|-?{_UNIT}", "a whole number", "long")
_COUNT = Value(r"\+?\d+|-0+", "a whole number from 0", "unsignedInt")
_LENGTH = _COUNT._replace(pattern=f"{_COUNT.pattern}|{_UNIT}")
_PERCENTAGE = _COUNT._replace(pattern=rf"{_COUNT.pattern}|\d+(\.\d+)?%")
_SWITCH = Value("0|1|true|false", "0 or 1", "boolean")
_TEXT = {
    "sz": Value(
        r"\+?0*([1-9]\d{2,4}|[1-3]\d{5}|400000)",
        "hundredths of a point, from 100 to 400000",
        "int minInclusive=100 maxInclusive=400000",
    ),
    "b": _SWITCH,
    "i": _SWITCH,
    "u": _one_of(
        "none words sng dbl heavy dotted dottedHeavy dash dashHeavy dashLong dashLongHeavy dotDash"
        " dotDashHeavy dotDotDash dotDotDashHeavy wavy wavyHeavy wavyDbl",
        "a kind of underline, such as sng",
    ),
}

VALUES = {
    "rPr": _TEXT,
    "endParaRPr": _TEXT,
    "pPr": {
        "lvl": _one_of("0 1 2 3 4 5 6 7 8", "from 0 to 8"),
        "algn": _one_of("l ctr r just justLow dist thaiDist", "l, ctr, r or just"),
        "marL": _LENGTH,
        "indent": _PLACE,
    },
    "normAutofit": {"fontScale": _PERCENTAGE, "lnSpcReduction": _PERCENTAGE},
    "off": {"x": _PLACE, "y": _PLACE},
    "ext": {"cx": _LENGTH, "cy": _LENGTH},
    "tr": {"h": _PLACE},
    "gridCol": {"w": _PLACE},
    "srgbClr": {"val": Value("[0-9A-Fa-f]{6}", "six hexadecimal digits", "hexBinary length=3")},
    "p:cNvPr": {"id": _COUNT},
}
REQUIRED = {"tr": ("h",), "gridCol": ("w",), "p:cNvPr": ("id", "name"), "fld": ("id",)}
