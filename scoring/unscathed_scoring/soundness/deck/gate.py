"""The grammar as an XML Schema, so that libxml2 can clear sound shapes at the speed of C.

The gate may turn away a sound page, which then gets the full look. It never clears a faulty one.
"""

from functools import cache
from typing import Any

from lxml import etree

from unscathed_scoring.opc.names import MC, A, P
from unscathed_scoring.opc.xml import local_name
from unscathed_scoring.soundness.deck.grammar import MODELS, REQUIRED, UNREAD, VALUES, Slot

_URIS = {"a": A.braced[1:-1], "p": P.braced[1:-1]}
_MANY = 'minOccurs="0" maxOccurs="unbounded"'
_ALTERNATIVE = f'<any namespace="{MC.braced[1:-1]}" processContents="lax"/>'


class _Drawing(etree.Resolver):
    """A schema has one namespace, and imports another by its address."""

    def resolve(self, *request: Any) -> Any:
        return self.resolve_string(_schema("a"), request[-1])


@cache
def gate() -> etree.XMLSchema:
    parser = etree.XMLParser()
    parser.resolvers.add(_Drawing())
    imported = f'<import namespace="{_URIS["a"]}" schemaLocation="drawing"/>'
    return etree.XMLSchema(etree.fromstring(_schema("p", imported), parser))


def _schema(prefix: str, imported: str = "") -> str:
    named = {tag for slots in MODELS.values() for slot in slots for tag in slot.tags}
    tags = sorted(tag for tag in {*named, *MODELS, *VALUES, *UNREAD} if _prefix(tag) == prefix)
    return f"""
        <schema xmlns="http://www.w3.org/2001/XMLSchema" targetNamespace="{_URIS[prefix]}"
                xmlns:a="{_URIS["a"]}" xmlns:p="{_URIS["p"]}" elementFormDefault="qualified">
          {imported}{"".join(map(_element, tags))}
        </schema>
    """


def _prefix(tag: str) -> str:
    return "p" if tag.startswith(P.braced) else "a"


def _element(tag: str) -> str:
    inside = "skip" if tag in UNREAD else "lax"
    content = (
        "".join(map(_particle, MODELS[tag]))
        if tag in MODELS
        else f'<any processContents="{inside}" {_MANY}/>'
    )
    attributes = "".join(_attribute(tag, name) for name in VALUES.get(tag, ()))
    return f"""
        <element name="{local_name(tag)}"><complexType mixed="{tag not in MODELS:d}">
          <sequence>{content}</sequence>{attributes}<anyAttribute processContents="skip"/>
        </complexType></element>
    """


def _particle(slot: Slot) -> str:
    elements = "".join(f'<element ref="{_prefix(tag)}:{local_name(tag)}"/>' for tag in slot.tags)
    most = "unbounded" if slot.repeats else 1
    choices = elements + _ALTERNATIVE * (P.sp in slot.tags)
    return f'<choice minOccurs="{slot.is_required:d}" maxOccurs="{most}">{choices}</choice>'


def _attribute(tag: str, name: str) -> str:
    base, *facets = VALUES[tag][name].quick.split()
    limits = "".join('<{} value="{}"/>'.format(*each.split("=")) for each in facets)
    use = "required" if name in REQUIRED[tag] else "optional"
    kind = f'<simpleType><restriction base="{base}">{limits}</restriction></simpleType>'
    return f'<attribute name="{name}" use="{use}">{kind}</attribute>'
