"""The values that the standard allows in the attributes that edits to a deck write.

A name with `!` is required, and an element with no prefix is DrawingML's.
"""

import re
from typing import NamedTuple


class Value(NamedTuple):
    pattern: str
    description: str
    quick: str
    """A type of XML Schema, and its facets, that takes nothing which `allows` does not."""
    limits: tuple[int, int] | None = None
    """For a whole number, which is then allowed besides the pattern."""

    def allows(self, text: str) -> bool:
        if self.limits and re.fullmatch(r"[-+]?[0-9]+", text):
            return self.limits[0] <= float(text) <= self.limits[1]
        return bool(re.fullmatch(self.pattern, text, re.ASCII))


def _one_of(words: str, usual: str = "") -> Value:
    quick = "".join(f" enumeration={each}" for each in words.split())
    return Value(words.replace(" ", "|"), usual or f"one of {words}", f"string{quick}")


def _whole(least: int, most: int, spelled: str = "(?!)", noun: str = "a whole number") -> Value:
    """`spelled` is how it may be written with a unit."""
    bounds = f" from {least}" * (least > -_INT) + f" to {most}" * (most < _INT)
    quick = f"long minInclusive={least} maxInclusive={most}"
    return Value(spelled, noun + bounds, quick, (least, most))


_INT = 2**31 - 1
_FURTHEST, _WIDEST = 27_273_042_316_900, 51_206_400
_UNIT, _PERCENT = r"-?\d+(\.\d+)?(mm|cm|in|pt|pc|pi)", r"-?\d+(\.\d+)?%"

_ANY = Value("(?s).*", "", "string")
_SWITCH = Value("0|1|true|false", "0 or 1", "boolean")
_NUMBER = _whole(-_INT - 1, _INT)
_COUNT = _whole(0, 2**32 - 1)
_PLACE = _whole(-27_273_042_329_600, _FURTHEST, _UNIT)
_INSET = _whole(-_INT - 1, _INT, _UNIT)
_PERCENTAGE = _whole(-_INT - 1, _INT, _PERCENT)
_SHARE = _whole(0, 100_000, _PERCENT)
_SPACING = _whole(0, 13_200_000, _PERCENT)
_SIZE = _whole(100, 400_000, noun="hundredths of a point,")
_ANCHOR = _one_of("t ctr b just dist")
_FLOW = _one_of("horz vert vert270 wordArtVert eaVert mongolianVert wordArtVertRtl")

_UNDERLINES = (
    "none words sng dbl heavy dotted dottedHeavy dash dashHeavy dashLong dashLongHeavy dotDash"
    " dotDashHeavy dotDotDash dotDotDashHeavy wavy wavyHeavy wavyDbl"
)
_SCHEME_COLOURS = (
    "bg1 tx1 bg2 tx2 accent1 accent2 accent3 accent4 accent5 accent6 hlink folHlink phClr dk1 lt1"
    " dk2 lt2"
)
_DASHES = (
    "solid dot dash lgDash dashDot lgDashDot lgDashDotDot sysDash sysDot sysDashDot sysDashDotDot"
)
_PLACEHOLDERS = (
    "title body ctrTitle subTitle dt sldNum ftr hdr obj chart tbl clipArt dgm media sldImg pic"
)
_NUMBERINGS = (
    "alphaLcParenBoth alphaUcParenBoth alphaLcParenR alphaUcParenR alphaLcPeriod alphaUcPeriod"
    " arabicParenBoth arabicParenR arabicPeriod arabicPlain romanLcParenBoth romanUcParenBoth"
    " romanLcParenR romanUcParenR romanLcPeriod romanUcPeriod circleNumDbPlain"
    " circleNumWdBlackPlain circleNumWdWhitePlain arabicDbPeriod arabicDbPlain ea1ChsPeriod"
    " ea1ChsPlain ea1ChtPeriod ea1ChtPlain ea1JpnChsDbPeriod ea1JpnKorPlain ea1JpnKorPeriod"
    " arabic1Minus arabic2Minus hebrew2Minus thaiAlphaPeriod thaiAlphaParenR thaiAlphaParenBoth"
    " thaiNumPeriod thaiNumParenR thaiNumParenBoth hindiAlphaPeriod hindiNumPeriod hindiNumParenR"
    " hindiAlpha1Period"
)
_GEOMETRIES = (
    "line lineInv triangle rtTriangle rect diamond parallelogram trapezoid nonIsoscelesTrapezoid"
    " pentagon hexagon heptagon octagon decagon dodecagon star4 star5 star6 star7 star8 star10"
    " star12 star16 star24 star32 roundRect round1Rect round2SameRect round2DiagRect snipRoundRect"
    " snip1Rect snip2SameRect snip2DiagRect plaque ellipse teardrop homePlate chevron pieWedge pie"
    " blockArc donut noSmoking rightArrow leftArrow upArrow downArrow stripedRightArrow"
    " notchedRightArrow bentUpArrow leftRightArrow upDownArrow leftUpArrow leftRightUpArrow"
    " quadArrow leftArrowCallout rightArrowCallout upArrowCallout downArrowCallout"
    " leftRightArrowCallout upDownArrowCallout quadArrowCallout bentArrow uturnArrow circularArrow"
    " leftCircularArrow leftRightCircularArrow curvedRightArrow curvedLeftArrow curvedUpArrow"
    " curvedDownArrow swooshArrow cube can lightningBolt heart sun moon smileyFace irregularSeal1"
    " irregularSeal2 foldedCorner bevel frame halfFrame corner diagStripe chord arc leftBracket"
    " rightBracket leftBrace rightBrace bracketPair bracePair straightConnector1 bentConnector2"
    " bentConnector3 bentConnector4 bentConnector5 curvedConnector2 curvedConnector3"
    " curvedConnector4 curvedConnector5 callout1 callout2 callout3 accentCallout1 accentCallout2"
    " accentCallout3 borderCallout1 borderCallout2 borderCallout3 accentBorderCallout1"
    " accentBorderCallout2 accentBorderCallout3 wedgeRectCallout wedgeRoundRectCallout"
    " wedgeEllipseCallout cloudCallout cloud ribbon ribbon2 ellipseRibbon ellipseRibbon2"
    " leftRightRibbon verticalScroll horizontalScroll wave doubleWave plus flowChartProcess"
    " flowChartDecision flowChartInputOutput flowChartPredefinedProcess flowChartInternalStorage"
    " flowChartDocument flowChartMultidocument flowChartTerminator flowChartPreparation"
    " flowChartManualInput flowChartManualOperation flowChartConnector flowChartPunchedCard"
    " flowChartPunchedTape flowChartSummingJunction flowChartOr flowChartCollate flowChartSort"
    " flowChartExtract flowChartMerge flowChartOfflineStorage flowChartOnlineStorage"
    " flowChartMagneticTape flowChartMagneticDisk flowChartMagneticDrum flowChartDisplay"
    " flowChartDelay flowChartAlternateProcess flowChartOffpageConnector actionButtonBlank"
    " actionButtonHome actionButtonHelp actionButtonInformation actionButtonForwardNext"
    " actionButtonBackPrevious actionButtonEnd actionButtonBeginning actionButtonReturn"
    " actionButtonDocument actionButtonSound actionButtonMovie gear6 gear9 funnel mathPlus"
    " mathMinus mathMultiply mathDivide mathEqual mathNotEqual cornerTabs squareTabs plaqueTabs"
    " chartX chartStar chartPlus"
)


def _each(names: str, value: Value) -> dict[str, Value]:
    return dict.fromkeys(names.split(), value)


# By the names of the elements that have them.
ATTRIBUTES = {
    "rPr endParaRPr defRPr": {
        "sz": _SIZE,
        **_each("b i", _SWITCH),
        "u": _one_of(_UNDERLINES, "a kind of underline, such as sng"),
        "strike": _one_of("noStrike sngStrike dblStrike"),
        "cap": _one_of("none small all"),
        "baseline": _PERCENTAGE,
        "spc": _whole(-400_000, 400_000, _UNIT),
        "kern": _whole(0, 400_000),
    },
    "pPr": {
        "lvl": _whole(0, 8),
        "algn": _one_of("l ctr r just justLow dist thaiDist", "l, ctr, r or just"),
        **_each("marL marR", _whole(0, _WIDEST)),
        "indent": _whole(-_WIDEST, _WIDEST),
        "rtl": _SWITCH,
    },
    "spcPct": {"val!": _SPACING},
    "spcPts": {"val!": _whole(0, 158_400)},
    "buChar": {"char!": _ANY},
    "buSzPct": {"val!": _whole(25_000, 400_000, _PERCENT)},
    "buSzPts": {"val!": _SIZE},
    "buAutoNum": {
        "type!": _one_of(_NUMBERINGS, "a kind of numbering, such as arabicPeriod"),
        "startAt": _whole(1, 32_767),
    },
    "fld": {"id!": _ANY},
    "bodyPr": {
        **_each("lIns rIns tIns bIns", _INSET),
        "anchor": _ANCHOR,
        "wrap": _one_of("none square"),
        "vert": _FLOW,
        "numCol": _whole(1, 16),
        "rot": _NUMBER,
    },
    "normAutofit": {"fontScale": _whole(1000, 100_000, _PERCENT), "lnSpcReduction": _SPACING},
    "xfrm p:xfrm": {"rot": _NUMBER, **_each("flipH flipV", _SWITCH)},
    "off chOff": _each("x! y!", _PLACE),
    "ext chExt": _each("cx! cy!", _whole(0, _FURTHEST)),
    "prstGeom": {"prst!": _one_of(_GEOMETRIES, "a kind of shape, such as rect or ellipse")},
    "ln lnL lnR lnT lnB": {"w": _whole(0, 20_116_800)},
    "prstDash": {"val": _one_of(_DASHES, "a kind of dash, such as solid or sysDot")},
    "srcRect": _each("l t r b", _PERCENTAGE),
    "srgbClr": {"val!": Value("[0-9A-Fa-f]{6}", "six hexadecimal digits", "hexBinary length=3")},
    "schemeClr": {"val!": _one_of(_SCHEME_COLOURS, "a theme's colour, such as tx1 or accent1")},
    "alpha": {"val!": _SHARE},
    "lumMod lumOff": {"val!": _PERCENTAGE},
    "gs": {"pos!": _SHARE},
    "tblPr": _each("firstRow firstCol lastRow lastCol bandRow bandCol", _SWITCH),
    "gridCol": {"w!": _PLACE},
    "tr": {"h!": _PLACE},
    "tc": _each("gridSpan rowSpan", _NUMBER) | _each("hMerge vMerge", _SWITCH),
    "tcPr": {**_each("marL marR marT marB", _INSET), "anchor": _ANCHOR, "vert": _FLOW},
    "p:cNvPr": {"id!": _COUNT, "name!": _ANY, "hidden": _SWITCH},
    "p:ph": {"type": _one_of(_PLACEHOLDERS, "a kind of placeholder, such as body"), "idx": _COUNT},
    "p:sld": {"show": _SWITCH},
    "p:sldSz": _each("cx! cy!", _whole(914_400, _WIDEST)),
}
