"""Compares style and list definitions. Each use of a list is compared where it stands."""

from collections.abc import Hashable, Iterator

from unscathed_scoring.fidelity import rules
from unscathed_scoring.fidelity.attributes import revision_differences
from unscathed_scoring.fidelity.formatting import (
    Difference,
    Formatting,
    Side,
    changed_keys,
    describe,
)
from unscathed_scoring.fidelity.pair import Pair
from unscathed_scoring.fidelity.report import Report
from unscathed_scoring.findings import quote
from unscathed_scoring.opc.canonical import Node, first_difference
from unscathed_scoring.opc.names import W
from unscathed_scoring.word.atoms import Properties, Revision
from unscathed_scoring.word.stories import REPEATED
from unscathed_scoring.word.styles import BLOCKS

_FORMATTING = (*BLOCKS.values(), W.tblStylePr, W.name, W.basedOn)
# How a style is offered to a writer, not how it looks.
_GALLERY = W.all(
    "aliases next link autoRedefine hidden uiPriority semiHidden unhideWhenUsed qFormat locked"
    " personal personalCompose personalReply"
)
_IDENTITY = W.all("styleId customStyle default type")
_DEFAULTS = ""


def compare_definitions(
    pair: Pair, formatting: Formatting, report: Report, requested: set[str]
) -> None:
    """`requested` are the styles that the task brings into use."""
    numbering = pair.source.document.part("numbering")
    if numbering is not None and not pair.references.lists_stand:
        report.add(rules.UNSEEN_CHANGE, "the list definitions were rewritten", numbering)
    styles = pair.output.document.part("styles") or pair.source.document.part("styles")
    if styles is None or pair.references.same_kind_of_part("styles"):
        return
    affected: dict[Difference, list[str]] = {}
    in_use = _styles_in_use(formatting.source) | requested
    for name in (_DEFAULTS, *formatting.source.styles.styles):
        for rule, description in list(_differences(formatting, name)) or _unseen(formatting, name):
            if rule is rules.STYLE_CHANGED and name.replace(REPEATED, "") not in in_use:
                rule, description = rules.UNSEEN_CHANGE, "changed or gone, but not in use"
            affected.setdefault(Difference(rule, description), []).append(name)
    for (rule, description), names in affected.items():
        style = formatting.output.styles.styles.get(names[0])
        report.add(rule, f"{_listed(names)}: {description}", styles, style and style.element)


def _listed(names: list[str]) -> str:
    if _DEFAULTS in names:
        return "the document's default formatting"
    more = f" and {len(names) - 3} more" if len(names) > 3 else ""
    return f"the style{'s' * (len(names) > 1)} {', '.join(map(quote, names[:3]))}{more}"


def _styles_in_use(side: Side) -> set[str]:
    document = side.model.document
    parts = [*document.story_parts, *document.main.related("numbering")]
    uses = (use for part in parts for use in part.root.iter(W.pStyle, W.rStyle, W.tblStyle))
    # A list level only names the style that leads to it.
    ids = {use.get(W.val, "") for use in uses if next(use.iterancestors()).tag != W.lvl}
    return {_DEFAULTS, *side.styles.default_names.values(), *map(side.model.style_name, ids)}


def _differences(formatting: Formatting, name: str) -> Iterator[Difference]:
    source, output = formatting.source, formatting.output
    if name and name not in output.styles.styles:
        yield Difference(rules.STYLE_CHANGED, "no longer defined")
        return
    before, after = _effect(source, name), _effect(output, name)
    for kind, old in before.items():
        new = after.get(kind, {})
        keys = [key for key in changed_keys(old, new) if not key.startswith("numPr.")]
        if keys:
            yield Difference(rules.STYLE_CHANGED, describe(old, new, keys))
    lists = (_list_keys(each.get("paragraph", {})) for each in (before, after))
    for _, description in formatting.list_differences(*lists):
        yield Difference(rules.STYLE_CHANGED, description)
    if name:
        yield from revision_differences(_pending(source, name), _pending(output, name))
        old_rest, new_rest = _unmodelled(source, name), _unmodelled(output, name)
        if old_rest != new_rest:
            yield Difference(rules.STYLE_CHANGED, first_difference(old_rest, new_rest))


def _list_keys(properties: Properties) -> Properties:
    return {key: value for key, value in properties.items() if key.startswith("numPr.")}


def _effect(side: Side, name: str) -> dict[str, Properties]:
    """What text in this style looks like, by kind of formatting."""
    styles = side.styles
    style_type = styles.styles[name].type if name else "paragraph"
    if style_type == "paragraph":
        effect = {k: styles.inherited(k, None, name, None) for k in ("paragraph", "run")}
    elif style_type == "character":
        effect = {"run": styles.inherited("run", None, None, name)}
    else:
        effect = {k: {**styles.resolved(k, name), **styles.conditional(k, name)} for k in BLOCKS}
    kind: dict[str, Hashable] = {"type": style_type}
    return effect | {"style": kind}


def _pending(side: Side, name: str) -> tuple[Revision, ...]:
    element = side.styles.styles[name].element
    return tuple(c.revision for kind in BLOCKS for c in side.styles.format(kind, element).changes)


def _unseen(formatting: Formatting, name: str) -> list[Difference]:
    is_same = _markup(formatting.source, name) == _markup(formatting.output, name)
    return [] if is_same else [Difference(rules.UNSEEN_CHANGE, "rewritten to the same effect")]


def _markup(side: Side, name: str, without: tuple[str, ...] = ()) -> list[Node]:
    part = side.model.document.part("styles")
    defaults = side.model.document.children("styles", W.docDefaults)
    elements = [side.styles.styles[name].element] if name else defaults
    return [side.model.canonical.node(each, part, without) for each in elements if part]


def _unmodelled(side: Side, name: str) -> Node:
    [node] = _markup(side, name, (*_FORMATTING, *_GALLERY))
    return node._replace(attributes=tuple(a for a in node.attributes if a[0] not in _IDENTITY))
