"""Spaces at the edge of a piece of text, which count only where xml:space says so."""

import re
from collections.abc import Iterator
from itertools import chain

from unscathed_scoring.findings import DefectClass, Effect, Severity, quote, rule
from unscathed_scoring.opc.names import XML, W
from unscathed_scoring.opc.package import Part
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.soundness.fault import Fault
from unscathed_scoring.soundness.word.reading import SPACE
from unscathed_scoring.soundness.word.scan import Scan, WordScope
from unscathed_scoring.soundness.word.shortcuts import blockwise

LOST_SPACE = rule(
    "TXT001",
    Severity.WARNING,
    DefectClass.TEXT,
    Effect.DAMAGED,
    "Text begins or ends with a space that is not marked to be kept, so words run together.",
)

# Matches wherever the rule could apply, so that most parts need no look at their text elements.
_SUSPECT = re.compile(
    rb':t(?:\s(?!xml:space="preserve")'
    rb"|>(?:\s|&#|[^<>]*+(?:>|<!|(?<=\s)|(?<=&#32;)|(?<=&#x20;))))"
)


@blockwise()
def edge_spaces(scope: WordScope, scan: Scan) -> Iterator[Fault]:
    blocks = scan.blocks if not scan.is_whole or _may_lose_spaces(scan.part) else ()
    for element in chain(*(block.iter(W.t) for block in blocks), scan["deleted text"]):
        text = element.text
        if text and text != text.strip(SPACE) and not _preserves_space(element):
            message = f"the space at the edge of {quote(text)} will be dropped"
            yield Fault(LOST_SPACE, message, scan.part, element)


def _may_lose_spaces(part: Part) -> bool:
    return part.root.prefix is None or _SUSPECT.search(part.utf8) is not None


def _preserves_space(element: Element | None) -> bool:
    while element is not None:
        if setting := element.get(XML.space):
            return setting == "preserve"
        element = element.getparent()
    return False
