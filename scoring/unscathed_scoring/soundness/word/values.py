"""The kinds of attribute value (ECMA-376 Part 1, 17.18 and 22.9), as Word takes them."""

from typing import NamedTuple

from unscathed_scoring.soundness.word import keywords


class Value(NamedTuple):
    description: str
    pattern: str
    """Reads the same as a Python and as an XML Schema regular expression."""
    quick: str = ""
    """A built-in schema type that takes no more than the pattern does, and is quicker to test."""
    words: tuple[str, ...] = ()
    """Or else the keywords that are worth a quick test."""


def _one_of(words: str, rare: str = "") -> Value:
    pattern = "|".join(f"{words} {rare}".split())
    return Value("a word that the standard lists", pattern, words=tuple(words.split()))


_DECIMAL = r"[+\-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)"
_DAY = "[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])"
_TIME = r"([01][0-9]|2[0-4]):[0-5][0-9]:[0-5][0-9](\.[0-9]+)?(Z|[+\-][0-9]{2}:[0-9]{2})?"
_PERCENTS = " ".join(f"pct{n}" for n in (*range(5, 100, 5), 12, 37, 62, 87))

ANY = "any"
VALUES = {
    ANY: Value("text", r"[\s\S]*", "anySimpleType"),
    "id": Value("a whole number that fits 32 bits", r"\s*[+\-]?[0-9]+\s*", "int"),
    # Google Docs writes fractions where the standard has whole numbers, and Word reads them.
    "number": Value("a number", rf"\s*{_DECIMAL}([Ee][+\-]?[0-9]+)?\s*", "decimal"),
    "measure": Value(
        "a measurement", rf"\s*{_DECIMAL}([Ee][+\-]?[0-9]+|%|mm|cm|in|pt|pc|pi)?\s*", "decimal"
    ),
    "date": Value("a date and time such as 2024-01-31T09:00:00Z", f"{_DAY}T{_TIME}"),
    "hex": Value("hexadecimal digits", r"\s*[0-9A-Fa-f]*\s*", "hexBinary"),
    "colour": Value("six hexadecimal digits or “auto”", "[0-9A-Fa-f]{6}|auto"),
    "switch": Value("on or off", r"\s*(0|1|true|false|on|off)\s*", "boolean"),
    "align": _one_of(
        "left center right both start end distribute numTab mediumKashida highKashida lowKashida "
        "thaiDistribute"
    ),
    "tableAlign": _one_of("left center right start end"),
    "verticalAlign": _one_of("top center both bottom"),
    "textAlign": _one_of("auto top center baseline bottom"),
    "script": _one_of("superscript subscript baseline"),
    "underline": _one_of(
        "single none words double thick dotted dottedHeavy dash dashedHeavy dashLong dashLongHeavy "
        "dotDash dashDotHeavy dotDotDash dashDotDotHeavy wave wavyHeavy wavyDouble"
    ),
    "highlight": _one_of(
        "yellow none black blue cyan green magenta red white darkBlue darkCyan darkGreen "
        "darkMagenta darkRed darkYellow darkGray lightGray"
    ),
    "shading": _one_of(
        "clear nil solid horzStripe vertStripe reverseDiagStripe diagStripe horzCross diagCross "
        "thinHorzStripe thinVertStripe thinReverseDiagStripe thinDiagStripe thinHorzCross "
        f"thinDiagCross {_PERCENTS}"
    ),
    "themeColour": _one_of(
        "text1 text2 background1 background2 accent1 accent2 accent3 accent4 accent5 accent6 "
        "dark1 dark2 light1 light2 hyperlink followedHyperlink none"
    ),
    "themeFont": _one_of(
        "minorHAnsi minorBidi minorEastAsia minorAscii "
        "majorHAnsi majorBidi majorEastAsia majorAscii"
    ),
    "border": _one_of(keywords.LINE_BORDERS, keywords.ART_BORDERS),
    "numberFormat": _one_of(keywords.COMMON_NUMBER_FORMATS, keywords.RARE_NUMBER_FORMATS),
    "effect": _one_of("none blinkBackground lights antsBlack antsRed shimmer sparkle"),
    "emphasis": _one_of("none dot comma circle underDot"),
    "direction": _one_of("ltr rtl"),
    "flow": _one_of("lrTb tbRl btLr lrTbV tbRlV tbLrV tb rl lr tbV rlV lrV"),
    "tightWrap": _one_of("none allLines firstAndLastLine firstLineOnly lastLineOnly"),
    "overlap": _one_of("never overlap"),
    "region": _one_of(
        "firstRow lastRow firstCol lastCol band1Vert band2Vert band1Horz band2Horz neCell nwCell "
        "seCell swCell wholeTable"
    ),
    "levels": _one_of("hybridMultilevel multilevel singleLevel"),
    "suffix": _one_of("tab space nothing"),
    "editors": _one_of("everyone none administrators contributors editors owners current"),
    "trackedMerge": _one_of("rest cont"),
    "clear": _one_of("none left right all"),
    "hint": _one_of("default eastAsia cs"),
    "heightRule": _one_of("auto exact atLeast"),
    "widthType": _one_of("dxa auto pct nil"),
    "layout": _one_of("fixed autofit"),
    "merge": _one_of("restart continue"),
    "tabStop": _one_of("left right center clear start end decimal bar num"),
    "leader": _one_of("none dot hyphen underscore heavy middleDot"),
    "break": _one_of("page column textWrapping"),
    "fieldEdge": _one_of("begin separate end"),
    "proofing": _one_of("spellStart spellEnd gramStart gramEnd"),
    "pages": _one_of("default first even"),
    "sectionStart": _one_of("nextPage nextColumn continuous evenPage oddPage"),
    "orientation": _one_of("portrait landscape"),
    "noteType": _one_of("normal separator continuationSeparator continuationNotice"),
    "styleType": _one_of("paragraph character table numbering"),
    "lock": _one_of("sdtLocked contentLocked unlocked sdtContentLocked"),
}
