"""What a mutation picks from, and how."""

from collections import defaultdict
from collections.abc import Iterable
from random import Random
from zlib import crc32

from lxml import etree

from unscathed_scoring.opc.xml import Element, tag_of

Files = dict[str, bytes]

ABSURD = (
    *("", " ", "0", "-1", "1", "2", "9", "63", "-0", "+1", " 1 ", "1.5", "-.5", "1_0", "0x10"),
    *("²", "٣", "①", "nan", "inf", "-inf", "1e9", "1e308", "1e999", "1e-320", "32767"),
    *("2147483647", "-2147483648", "999999999", "9" * 19, "9" * 400, "9" * 5000, "0" * 5000),
    *("50%", "%", "-5%", "nan%", "1e999%", "12pt", "1.5in", "pt", "infcm", "9" * 400 + "mm"),
    *("true", "off", "auto", "none", "FFFFFFFF", "GGGGGG", "0000-00-00T99:99:99Z", "9999-12-31"),
    *("%1%2%9", "%0", "%s{}{0}", "\\", "\\1", '"', "'", "[", "(", "*", "#", "..", "/", "//a[", ":"),
    *("\t\n", "\u00a0", "\u200b", "\u202e", "\ufffc", "\ue000", "\U0010ffff", "e\u0301", "İß"),
    *("+mn-lt", "+mj-", "count(/)", "/*/@*", "http://[", "%00", "%ff", "w" * 3000, "a b " * 500),
)


class Dice(Random):
    def pick(self, names: Iterable[str]) -> str:
        """Mostly the same name among nearly the same names, so two files change in one place."""
        salt = self.getrandbits(32)
        return min(names, key=lambda name: hash((salt, crc32(name.encode()))), default="")


def tree(data: bytes) -> Element | None:
    try:
        return etree.fromstring(data, etree.XMLParser(resolve_entities=False))
    except etree.XMLSyntaxError:
        return None


class Donors:
    """Markup from all of the seeds, so that one's features turn up in another."""

    def __init__(self, packages: Iterable[Files]) -> None:
        self.children: dict[str, dict[str, list[Element]]] = defaultdict(dict)
        """By the parent's tag, then by their own."""
        self.values: dict[str, dict[str, dict[str, None]]] = defaultdict(dict)
        """By tag, then by attribute."""
        for data in dict.fromkeys(data for files in packages for data in files.values()):
            if (root := tree(data)) is not None:
                for element in root.iterdescendants("*"):
                    self._add(element)

    def _add(self, element: Element) -> None:
        tag, parent = tag_of(element), tag_of(next(element.iterancestors()))
        self.children[parent].setdefault(tag, []).append(element)
        for name, value in element.items():
            self.values[tag].setdefault(name, {})[value] = None
