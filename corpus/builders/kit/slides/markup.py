"""What all the parts of a deck are written with."""

import hashlib
import uuid
from xml.etree import ElementTree

from ..markup import Xml, element, join
from ..package import DRAWING, MICROSOFT, OFFICE_TYPE, OPENXML, RELATIONSHIPS, Package
from ..pictures import EMU_PER_POINT

Tag = ElementTree.Element

PRESENTATION = "ppt/presentation.xml"
POWERPOINT_2010 = f"{MICROSOFT}/powerpoint/2010/main"
NAMESPACES = {
    "xmlns_a": f"{DRAWING}/main",
    "xmlns_r": RELATIONSHIPS,
    "xmlns_p": f"{OPENXML}/presentationml/2006/main",
}


def a(tag: str, /, *children: str, **attributes: str | int) -> Xml:
    return element(f"a:{tag}", *children, **attributes)


def p(tag: str, /, *children: str, **attributes: str | int) -> Xml:
    return element(f"p:{tag}", *children, **attributes)


def add_part(package: Package, name: str, kind: str, content: Xml, source: str) -> str:
    """For the parts whose content type and relationship are both named `kind`."""
    content_type = f"{OFFICE_TYPE}.presentationml.{kind}+xml"
    return package.add(name, content, content_type, source=source, kind=f"{RELATIONSHIPS}/{kind}")


def emu(points: str | float) -> int:
    return round(float(points) * EMU_PER_POINT)


def place(at: str, origin: str = "off", extent: str = "ext") -> Xml:
    """From "left top width height"."""
    x, y, cx, cy = map(emu, at.split())
    return join(a(origin, x=x, y=y), a(extent, cx=cx, cy=cy))


def fill(colour: str) -> Xml:
    """Six hex digits in capitals, or one of the theme's names."""
    return a("solidFill", a("schemeClr" if colour.islower() else "srgbClr", val=colour))


def geometry(preset: str = "rect") -> Xml:
    return a("prstGeom", a("avLst"), prst=preset)


def shape_tree(*shapes: str) -> Xml:
    names = p("nvGrpSpPr", p("cNvPr", id=1, name=""), p("cNvGrpSpPr"), p("nvPr"))
    return p("spTree", names, p("grpSpPr"), *shapes)


def extension(uri: str, content: Xml) -> Xml:
    return p("extLst", p("ext", content, uri=uri))


def guid(seed: str) -> str:
    made = uuid.UUID(bytes=hashlib.sha256(seed.encode()).digest()[:16], version=4)
    return f"{{{made}}}".upper()
