"""How a document differs from the kit's plain one: by design, or by the program that saved it."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from .fragments import fragment
from .markup import Xml

_DEFINITION = re.compile(r'<w:docDefaults>.*?</w:docDefaults>|<w:style .*?Id="(\w+)".*?</w:style>')


@dataclass(frozen=True)
class HouseStyle:
    styles: str = ""
    """Added to the kit's styles. One whose id is taken replaces the earlier one."""
    lists: str = ""
    swaps: Mapping[str, str] = field(default_factory=dict)
    """Markup to replace in every part."""
    rewrite: Callable[[str], str] = str
    """Applied, after the swaps, to every part but the styles and the numbering."""

    def all_styles(self) -> Xml:
        definitions = _DEFINITION.finditer(fragment("styles") + self.styles)
        return Xml("".join({found[1]: found[0] for found in definitions}.values()))

    def all_lists(self) -> Xml:
        # Every definition must come before the first list.
        return Xml(fragment("numbering").replace("<w:num ", f"{self.lists}<w:num ", 1))

    def apply(self, kind_of_part: str, xml: str) -> str:
        for old, new in self.swaps.items():
            xml = xml.replace(old, new)
        return xml if kind_of_part in ("styles", "numbering") else self.rewrite(xml)
