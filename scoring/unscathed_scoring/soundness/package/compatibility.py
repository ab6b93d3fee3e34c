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
    "mc:Ignorable or Requires names a prefix that is not declared.",
)

_MC = "http://schemas.openxmlformats.org/markup-compatibility/2006"
_NAMES = b"Ignorable", b"Requires"
_LISTS = [re.compile(name + rb"""\s*=\s*["']([^"'<]*)""") for name in _NAMES]
_QUERIES = ("descendant-or-self::*/@mc:Ignorable", "descendant::mc:Choice/@Requires")


def prefixes(scope: Scope) -> Iterator[Fault]:
    for part in scope.roles:
        if not (scope.changed(part) and part.is_xml) or scope.spares(part, *_NAMES):
            continue
        if not _all_declared_on_the_root(part):
            for element, prefix in _undeclared(part):
                message = (
                    f"the namespace prefix {quote(prefix)} is named but never declared, "
                    "so Office reports unreadable content"
                )
                yield Fault(UNDECLARED_PREFIX, message, part, element, prefix)


def _all_declared_on_the_root(part: Part) -> bool:
    lists = {found for pattern in _LISTS for found in pattern.findall(part.utf8)}
    return set(b" ".join(lists).decode(errors="replace").split()) <= part.root.nsmap.keys()


def _undeclared(part: Part) -> Iterator[tuple[Element, str]]:
    for query in _QUERIES:
        for value in part.root.xpath(query, namespaces={"mc": _MC}):
            element = value.getparent()
            declared = element.nsmap
            yield from ((element, prefix) for prefix in value.split() if prefix not in declared)
