"""The grammar as an XML Schema, so that libxml2 can clear sound blocks at the speed of C.

The gate may turn away a sound block, which then gets the full look. It never clears a faulty one.
"""

from collections.abc import Iterator
from functools import cache

from lxml import etree

from unscathed_scoring.opc.names import NAMESPACES
from unscathed_scoring.opc.xml import local_name
from unscathed_scoring.soundness.word.grammar import TEXT, UNCHECKED, Slot, model
from unscathed_scoring.soundness.word.models import ROOTS
from unscathed_scoring.soundness.word.values import VALUES

BLOCKS = frozenset(
    ("p", "tr", "tblPr", "tblGrid", "sdtPr", "bookmarkStart", "style", "abstractNum")
)
WHOLES = frozenset((*ROOTS.values(), "txbxContent")) - {"settings"}

_EXTENSIONS = " ".join(NAMESPACES[prefix] for prefix in ("w14", "w15", "m", "mc"))
_EXTENSION = f'<any namespace="{_EXTENSIONS}" processContents="skip"/>'
_MANY = 'minOccurs="0" maxOccurs="unbounded"'
_EXTENDED_AT_THE_END = ("rPr", "markPr", "rPrBefore", "markPrBefore")
_OTHER_ATTRIBUTES = '<anyAttribute namespace="##other" processContents="skip"/>'
_FIXED_TYPES = f"""
    <complexType name="{UNCHECKED}" mixed="true">
      <sequence><any processContents="skip" {_MANY}/></sequence>
      <anyAttribute processContents="skip"/>
    </complexType>
    <complexType name="{TEXT}" mixed="true">{_OTHER_ATTRIBUTES}</complexType>
"""


@cache
def gate() -> etree.XMLSchema:
    elements = "".join(f'<element name="{kind}" type="w:{kind}"/>' for kind in BLOCKS | WHOLES)
    schema = f"""
        <schema xmlns="http://www.w3.org/2001/XMLSchema" xmlns:w="{NAMESPACES["w"]}"
                targetNamespace="{NAMESPACES["w"]}"
                elementFormDefault="qualified" attributeFormDefault="qualified">
          {elements}{_FIXED_TYPES}{"".join(_value_types())}{"".join(map(_type, _kinds()))}
        </schema>
    """
    return etree.XMLSchema(etree.fromstring(schema))


def _kinds() -> list[str]:
    kinds = sorted(BLOCKS | WHOLES)
    for kind in kinds:
        inner = {each for slot in model(kind).slots for each in slot.kinds.values()}
        kinds += sorted(inner - {*kinds, UNCHECKED, TEXT})
    return kinds


def _value_types() -> Iterator[str]:
    for name, value in VALUES.items():
        if not value.quick:
            words = "".join(f'<enumeration value="{word}"/>' for word in value.words)
            facets = words or f'<pattern value="{value.pattern}"/>'
            restriction = f'<restriction base="string">{facets}</restriction>'
            yield f'<simpleType name="{name}Value">{restriction}</simpleType>'


def _type(kind: str) -> str:
    slots = [_particle(slot) for slot in model(kind).slots]
    if kind == "tbl":
        # Markers both before and after the optional properties would make the schema ambiguous.
        del slots[0]
    if kind in _EXTENDED_AT_THE_END:
        place = len(slots) - (not kind.endswith("Before"))
        slots.insert(place, f"<choice {_MANY}>{_EXTENSION}</choice>")
    attributes = "".join(
        f'<attribute name="{local_name(name)}" type="{VALUES[value].quick or f"w:{value}Value"}" '
        f'use="{"required" if required else "optional"}"/>'
        for name, (value, required) in model(kind).attributes.items()
    )
    content = f"<sequence>{''.join(slots)}</sequence>{attributes}{_OTHER_ATTRIBUTES}"
    return f'<complexType name="{kind}">{content}</complexType>'


def _particle(slot: Slot) -> str:
    elements = "".join(
        f'<element name="{local_name(tag)}" type="w:{kind}"/>' for tag, kind in slot.kinds.items()
    )
    occurs = _MANY if slot.repeats else f'minOccurs="{slot.required:d}"'
    is_free_content = slot.repeats and len(slot.kinds) > 1
    return f"<choice {occurs}>{elements}{_EXTENSION * is_free_content}</choice>"
