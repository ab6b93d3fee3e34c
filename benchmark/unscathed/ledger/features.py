"""The one list of Word and deck features, and how each is recognised in a file."""

import csv
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, cached_property
from pathlib import Path

from lxml import etree

from unscathed_scoring.opc.names import NAMESPACES, P14, C, P
from unscathed_scoring.opc.package import Part
from unscathed_scoring.opc.xml import Element, tag_of

_OPEN = "http://schemas.openxmlformats.org"
PREFIXES = NAMESPACES | {
    "p": P.braced.strip("{}"),
    "c": C.braced.strip("{}"),
    "p14": P14.braced.strip("{}"),
    "cp": f"{_OPEN}/package/2006/metadata/core-properties",
    "dgm": f"{_OPEN}/drawingml/2006/diagram",
    "op": f"{_OPEN}/officeDocument/2006/custom-properties",
    "rel": f"{_OPEN}/package/2006/relationships",
    "cx": "http://schemas.microsoft.com/office/drawing/2014/chartex",
    "p188": "http://schemas.microsoft.com/office/powerpoint/2018/8/main",
}


class Kind(StrEnum):
    WORD = "word"
    DECK = "deck"


@dataclass(frozen=True)
class Feature:
    id: str
    title: str
    part: int
    """Of ECMA-376, fifth edition."""
    clause: str
    extension: str
    """Microsoft's specification, if that defines it. The clause is then the one it builds on."""
    markup: str
    """XPaths that start at an element's name, with ` | ` between them."""

    @property
    def kind(self) -> Kind:
        return Kind(self.id.partition(".")[0])

    @property
    def citation(self) -> str:
        clause = f"Part {self.part}, {self.clause}"
        return f"[{self.extension}], extending {clause}" if self.extension else clause

    def find(self, part: Part) -> list[Element]:
        """The elements of an XML part that show the feature."""
        tags = part.once(_tags)
        return [
            found for needed, path in self._paths if needed in tags for found in path(part.root)
        ]

    @cached_property
    def _paths(self) -> list[tuple[str, etree.XPath]]:
        return [(_last_tag(path), _compiled(path)) for path in self.markup.split(" | ")]


@cache
def features() -> dict[str, Feature]:
    """By id, in the order of the list."""
    lines = Path(__file__).with_name("features.tsv").read_text(encoding="utf-8").splitlines()
    rows = list(csv.reader(lines, delimiter="\t"))[1:]
    return {id: Feature(id, title, int(part), *rest) for id, title, part, *rest in rows}


def is_in(feature: Feature, parts: Iterable[Part]) -> bool:
    return any(feature.find(part) for part in parts)


def _tags(part: Part) -> set[str]:
    return {tag_of(element) for element in part.root.iter()}


def _last_tag(path: str) -> str:
    """A part without this element cannot match, which spares most of the searches."""
    prefix, name = re.findall(r"(\w+):(\w+)", path.partition("[")[0])[-1]
    return f"{{{PREFIXES[prefix]}}}{name}"


def _compiled(path: str) -> etree.XPath:
    functions: dict[tuple[None, str], Callable[..., str]]
    functions = {(None, "keyword"): _keyword, (None, "kind"): _relationship_kind}
    return etree.XPath(f"//{path}", namespaces=PREFIXES, extensions=functions)


def _keyword(_: object, nodes: list[Element | str]) -> str:
    """The word with which a field's code starts."""
    code = "".join(node if isinstance(node, str) else node.text or "" for node in nodes)
    return "".join(code.upper().split()[:1])


def _relationship_kind(_: object, types: list[str]) -> str:
    return "".join(types).rpartition("/")[2]
