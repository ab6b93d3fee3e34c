"""Styles that are used but not defined, or defined twice."""

from collections.abc import Iterator

from unscathed_scoring.findings import DefectClass, Effect, Severity, quote, rule
from unscathed_scoring.opc.names import W
from unscathed_scoring.opc.xml import Element, local_name, tag_of
from unscathed_scoring.soundness.fault import Fault, repeats
from unscathed_scoring.soundness.word.scan import WordScope
from unscathed_scoring.soundness.word.shortcuts import about

UNDEFINED = rule(
    "STY001",
    Severity.ERROR,
    DefectClass.FORMATTING,
    Effect.DAMAGED,
    "Text or a table uses a style that is not defined, and so loses its look and its numbering.",
)
UNDEFINED_RELATIVE = rule(
    "STY002",
    Severity.WARNING,
    DefectClass.FORMATTING,
    Effect.NONE,
    "A style is based on, linked to or followed by a style that is not defined.",
)
UNDEFINED_PLAIN = rule(
    "STY003",
    Severity.INFO,
    DefectClass.FORMATTING,
    Effect.NONE,
    "A default or comment style is used but not defined, which changes nothing in the text.",
)
REPEATED = rule(
    "STY004",
    Severity.WARNING,
    DefectClass.ID_COLLISION,
    Effect.NONE,
    "Two styles share an id or a name, so one of them is ignored.",
)

_PLAIN = {"CommentReference", "CommentText", "Normal", "DefaultParagraphFont", "TableNormal", ""}


def _defined(scope: WordScope) -> set[str | None]:
    return {style.get(W.styleId) for style in scope.document.children("styles", W.style)}


@about(b"Style", parts=("styles",))
def style_uses(scope: WordScope) -> Iterator[Fault]:
    scans = [scan for scan in scope.changed_stories("styles") if scan["style uses"]]
    defined = _defined(scope) if scans else set()
    for scan in scans:
        for use in scan["style uses"]:
            if (id := use.get(W.val, "")) not in defined:
                broken = UNDEFINED_PLAIN if id.replace(" ", "") in _PLAIN else UNDEFINED
                message = f"the style {quote(id)} is used but is not defined"
                yield Fault(broken, message, scan.part, use, id, inherited=True)


def style_definitions(scope: WordScope) -> Iterator[Fault]:
    part = scope.document.part("styles")
    if part is None or not scope.changed(part):
        return
    styles, defined = scope.document.children("styles", W.style), _defined(scope)
    for style in styles:
        for link in style.iterchildren(W.basedOn, W.next, W.link):
            if (id := link.get(W.val, "")) not in defined:
                name, relation = _name(style) or "", local_name(tag_of(link))
                message = f"the style {quote(name)} has the undefined {quote(id)} as its {relation}"
                yield Fault(UNDEFINED_RELATIVE, message, part, link, (name.lower(), relation))
    for what, key in (("id", lambda style: style.get(W.styleId)), ("name", _name)):
        for style in repeats(styles, key):
            message = f"the style {quote(_name(style) or '')} has the {what} of another"
            yield Fault(REPEATED, message, part, style, (what, _name(style)))


def _name(style: Element) -> str | None:
    return next((name.get(W.val) for name in style.iterchildren(W.name)), None)
