"""Markup compatibility (ECMA-376 Part 3) names prefixes in values, where no parser checks them."""

import re
from collections.abc import Iterator

from unscathed_scoring.findings import DefectClass, Effect, Severity, quote, rule
from unscathed_scoring.opc.package import Part
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.soundness.fault import Fault
from unscathed_scoring.soundness.scope import Scope

UNDECLARED_PREFIX = rule(
    "XML002",
    Severity.ERROR,
    DefectClass.PACKAGE,
    Effect.BROKEN,
    "mc:Ignorable, Requires or the like names an undeclared prefix, or a Choice names none.",
)

_MC = "http://schemas.openxmlformats.org/markup-compatibility/2006"
_NAMES = "Ignorable", "MustUnderstand", "ProcessContent"
_LISTS = [re.compile(name.encode() + rb"""\s*=\s*["']([^"'<]*)""") for name in _NAMES]
_MARKUP = b"Choice", *(name.encode() for name in _NAMES)


def prefixes(scope: Scope) -> Iterator[Fault]:
    for part in scope.roles:
        if not (scope.changed(part) and part.is_xml) or scope.spares(part, *_MARKUP):
            continue
        for element, names in _lists(part):
            if not names and element.tag == f"{{{_MC}}}Choice":
                message = "an mc:Choice requires nothing, so Office reports unreadable content"
                yield Fault(UNDECLARED_PREFIX, message, part, element)
            for prefix in (each for each in _prefixes(names) if each not in element.nsmap):
                message = (
                    f"the namespace prefix {quote(prefix)} is named but never declared, "
                    "so Office reports unreadable content"
                )
                yield Fault(UNDECLARED_PREFIX, message, part, element, prefix)


def _prefixes(names: str) -> list[str]:
    """ProcessContent lists elements, each with its prefix."""
    return [each.partition(":")[0] for each in names.split()]


def _lists(part: Part) -> Iterator[tuple[Element, str]]:
    """Each that may be at fault. The bytes show that most parts need no search of their tree."""
    for name, pattern in zip(_NAMES, _LISTS, strict=True):
        written = b" ".join(set(pattern.findall(part.utf8))).decode(errors="replace")
        if written and not part.root.nsmap.keys() >= set(_prefixes(written)):
            for value in part.root.xpath(f"//@mc:{name}", namespaces={"mc": _MC}):
                yield value.getparent(), value
    for choice in part.root.iter(f"{{{_MC}}}Choice") if b"Choice" in part.utf8 else ():
        yield choice, choice.get("Requires", "").strip()
