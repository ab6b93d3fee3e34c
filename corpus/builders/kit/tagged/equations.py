"""Equations, inline and displayed. Inside one, `frac`, `sub` and `sum` build it up."""

from ..markup import TAB, Xml, element, join, paragraph, w
from ..package import OPENXML
from .reader import Reader, Tag
from .references import References

_HOME = {"xmlns_m": f"{OPENXML}/officeDocument/2006/math"}
_FONT = w("rPr", w("rFonts", ascii="Cambria Math", hAnsi="Cambria Math"))
_STRUCTURES = {
    "frac": ("f", ("num", "den")),
    "sub": ("sSub", ("e", "sub")),
    "sum": ("nary", ("sub", "sup", "e")),
}
_SIGMA = element("m:naryPr", element("m:chr", m_val="∑"), element("m:limLoc", m_val="undOvr"))


def add_equations(reader: Reader, references: References) -> None:
    def numbered(tag: Tag) -> Xml:
        return paragraph(TAB, _inline(tag), TAB, references.label(tag, "(", ")"), style="Equation")

    reader.tags |= {"math": _inline, "equation": numbered, "display": _displayed}


def _inline(tag: Tag) -> Xml:
    return element("m:oMath", *_arguments(tag), **_HOME)


def _displayed(tag: Tag) -> Xml:
    math = element("m:oMathPara", element("m:oMath", *_arguments(tag)), **_HOME)
    return paragraph(math, style="BodyText")


def _arguments(tag: Tag) -> list[Xml]:
    """A bar parts one argument from the next."""
    arguments = [Xml()]
    for child, text in [(None, tag.text), *((child, child.tail) for child in tag)]:
        first, *others = map(_symbols, "".join((text or "").split()).split("|"))
        arguments[-1] = join(arguments[-1], "" if child is None else _structure(child), first)
        arguments += others
    return arguments


def _structure(tag: Tag) -> Xml:
    if tag.tag == "op":
        return _symbols(tag.text or "", element("m:rPr", element("m:sty", m_val="p")))
    name, slots = _STRUCTURES[tag.tag]
    filled = (element(f"m:{s}", a) for s, a in zip(slots, _arguments(tag), strict=True))
    return element(f"m:{name}", _SIGMA if tag.tag == "sum" else "", *filled)


def _symbols(text: str, style: str = "") -> Xml:
    return element("m:r", style, _FONT, element("m:t", text)) if text else Xml()
