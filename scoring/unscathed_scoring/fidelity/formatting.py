"""Compares formatting by its effect, not by how it is written."""

import re
from collections.abc import Hashable, Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from unscathed_scoring.fidelity import rules
from unscathed_scoring.findings import Rule, quote
from unscathed_scoring.opc.canonical import Node, first_difference
from unscathed_scoring.opc.names import W
from unscathed_scoring.opc.package import Part
from unscathed_scoring.opc.xml import Element, whole_number
from unscathed_scoring.word.atoms import Atom, Properties
from unscathed_scoring.word.numbering import Level, Numbering
from unscathed_scoring.word.properties import default, describe_key
from unscathed_scoring.word.resolve import Decision, resolve_format
from unscathed_scoring.word.scripts import is_dormant
from unscathed_scoring.word.stories import UNDEFINED_STYLE, Model
from unscathed_scoring.word.styles import StyleSheet, theme_fonts
from unscathed_scoring.word.tables import table_of

_LIST_KEYS = ("numPr.numId", "numPr.ilvl")
_RULES = {"section": rules.SECTION_CHANGED}
_RULES |= dict.fromkeys(("table", "grid", "row", "cell"), rules.TABLE_CHANGED)

ANYTHING = "left to the editor"
"""As a property of requested content: any value is right."""
# Here "none" is no default: it overrides what the table draws.
_OVER_THE_TABLE = {"cell": ("tcBorders", "tcMar"), "row": ("tblBorders", "tblCellMar")}

# New text need not copy what has no effect on it.
_OPTIONAL = re.compile(r"@|lang\.|noProof|rFonts\.hint")


class Difference(NamedTuple):
    rule: Rule
    description: str


class Side:
    """One document's inheritance."""

    def __init__(self, model: Model, decide: Decision) -> None:
        self.model = model
        self._decide = decide

    @cached_property
    def styles(self) -> StyleSheet:
        return StyleSheet(self.model, self._decide)

    @cached_property
    def numbering(self) -> Numbering:
        return Numbering(self.model, self.styles, self._decide)

    @cached_property
    def _typefaces(self) -> dict[Hashable, str]:
        return {f"theme {name}": face for name, face in theme_fonts(self.model.document).items()}

    def with_typefaces(self, properties: Properties) -> Properties:
        """With the theme's fonts by their own names."""
        fonts = {k: v for k, v in properties.items() if k.startswith("rFonts.")}
        return {**properties, **{k: self._typefaces.get(v, v) for k, v in fonts.items()}}

    def level(self, direct: Properties) -> Level:
        """The list level of a paragraph with this direct formatting."""
        styled = self.styles.inherited("paragraph", None, _style(direct), None)
        list_id, depth = (direct.get(key, styled.get(key, "0")) for key in _LIST_KEYS)
        return self.numbering.level(str(list_id), str(depth))

    def effective(self, kind: str, atom: Atom, mark: Atom | None) -> Properties:
        direct = next((each.properties for each in atom.formats if each.kind == kind), {})
        return {**self.inherited(kind, direct, mark), **direct}

    def brought_by_style(self, kind: str, was: Atom, now: Atom) -> list[str]:
        """The properties that one paragraph mark's style sets otherwise than the other's."""
        styles = (_style(mark.formats[0].properties) for mark in (was, now))
        usual = self.styles.default_names.get("paragraph", "")
        old, new = (self.styles.resolved(kind, style or usual) for style in styles)
        return [key for key in new if new[key] != old.get(key)]

    def row_in_table(
        self, direct: Properties, keys: Iterable[str], row: Element, part: Part
    ) -> Properties:
        """Under these keys, what a row does not say is as its table or the table's style says."""
        written = self.model.formats.read("table", table_of(row).find(W.tblPr), part)
        own = resolve_format(written, self._decide).properties
        styled = self.inherited("table", own, None)
        table = {**styled, **self.styles.resolved("row", str(styled["style"])), **own}
        return {**{key: table[key] for key in keys if key in table}, **direct}

    def inherited(self, kind: str, direct: Properties, mark: Atom | None) -> Properties:
        table = mark and mark.table_style
        if kind == "run":
            paragraph = None if mark is None else _style(mark.formats[0].properties)
            return self.styles.inherited(kind, table, paragraph, _style(direct))
        if kind == "paragraph":
            styled = self.styles.inherited(kind, table, _style(direct), None)
            listed = self.level(direct).paragraph
            over = {} if "numPr.numId" in direct or not listed else self._over_list(styled)
            return {**styled, **listed, **over}
        if kind == "table":
            name = _style(direct) or self.styles.default_names.get("table", "0")
            return {**self.styles.resolved(kind, name), "style": name}
        return self.styles.inherited(kind, table, None, None) if kind == "cell" else {}

    def _over_list(self, styled: Properties) -> Properties:
        """A style's list yields to that style and to those based on it, but not to its bases."""
        over: Properties = {}
        for element in reversed(self.styles.chain(str(styled["style"]))):
            over = {**self.styles.format("paragraph", element).properties, **over}
            if "numPr.numId" in over:
                break
        return over


class Formatting:
    def __init__(self, source: Side, output: Side, *, same_list_ids: bool) -> None:
        self.source, self.output = source, output
        self._same_list_ids = same_list_ids
        self._counters: dict[Hashable, Hashable] = {}
        self._counted_from: dict[Hashable, Hashable] = {}

    def needs_comparing(self, kind: str, old: Properties, new: Properties) -> bool:
        return old != new or (kind == "paragraph" and not self._same_list_ids)

    def differences(
        self,
        kind: str,
        old: Properties,
        new: Properties,
        marks: tuple[Atom | None, Atom | None],
        new_text: str | None = None,
        kept_text: str = "",
    ) -> Iterator[Difference]:
        """`marks` end the two paragraphs. The text is `new_text` if the editor wrote it."""
        if kind == "paragraph":
            yield from self.list_differences(old, new)
        keys = [k for k in {**old, **new} if old.get(k) != new.get(k) and k not in _LIST_KEYS]
        if new_text is not None:
            keys = [k for k in keys if not _OPTIONAL.match(k) and old.get(k) != ANYTHING]
            # A cell with no width of its own takes the grid's.
            keys = [key for key in keys if key != "tcW" or (key in old and key in new)]
        if str(old.get("style")).startswith(UNDEFINED_STYLE) and "style" not in new:
            keys.remove("style")
        if not keys:
            return
        before: Properties = {**self.source.inherited(kind, old, marks[0]), **old}
        after: Properties = {**self.output.inherited(kind, new, marks[1]), **new}
        if kind in _OVER_THE_TABLE:
            keys_set = [k for k in keys if k.startswith(_OVER_THE_TABLE[kind])]
            before, after = (
                {**dict.fromkeys(keys_set, "as the table"), **x} for x in (before, after)
            )
        before, after = self.source.with_typefaces(before), self.output.with_typefaces(after)
        changed = changed_keys(before, after, keys)
        if new_text is not None:
            changed = [key for key in changed if not is_dormant(key, new_text, after)]
        if changed:
            is_hiding = "vanish" in changed and kind == "run"
            rule = rules.VISIBILITY_CHANGED if is_hiding else _RULES.get(kind, rules.FORMAT_CHANGED)
            if kept_text and all(is_dormant(key, kept_text, before, after) for key in changed):
                rule = rules.DORMANT_FORMAT
            yield Difference(rule, describe(before, after, changed))

    def list_differences(self, old: Properties, new: Properties) -> Iterator[Difference]:
        if self._same_list_ids and all(old.get(k) == new.get(k) for k in (*_LIST_KEYS, "style")):
            return
        before, after = self.source.level(old), self.output.level(new)
        if bool(before.display) != bool(after.display):
            verb = "is no longer" if before.display else "has become"
            yield Difference(rules.LIST_CHANGED, f"it {verb} a list item")
            return
        styled = self.source.styles.inherited("paragraph", None, _style(old), None)
        indents = {**styled, **before.paragraph}, {**styled, **after.paragraph}
        for was, now in ((before.display, after.display), indents):
            if changed := changed_keys(was, now):
                yield Difference(rules.LIST_CHANGED, f"its list's {describe(was, now, changed)}")
                return
        if not self._counts_alike(before.counter, after.counter):
            yield Difference(rules.LIST_CHANGED, "it now counts with a different list")

    def _counts_alike(self, before: Hashable, after: Hashable) -> bool:
        """Lists may be renumbered, but not merged or split."""
        if self._same_list_ids:
            return before == after
        forward = self._counters.setdefault(before, after)
        return forward == after and self._counted_from.setdefault(after, before) == before


def _style(direct: Properties) -> str | None:
    return str(direct["style"]) if "style" in direct else None


def changed_keys(
    before: Properties, after: Properties, keys: Iterable[str] | None = None
) -> list[str]:
    keys = {**before, **after} if keys is None else keys
    return [k for k in keys if before.get(k, default(k)) != after.get(k, default(k))]


def describe(before: Properties, after: Properties, keys: list[str]) -> str:
    shown = [_describe(k, before.get(k, default(k)), after.get(k, default(k))) for k in keys[:4]]
    return "; ".join(shown) + (f"; and {len(keys) - 4} more" if len(keys) > 4 else "")


def _describe(key: str, was: Hashable, now: Hashable) -> str:
    if isinstance(was, Node) and isinstance(now, Node):
        return first_difference(was, now)
    if {was, now} == {"0", "1"}:
        return f"{describe_key(key)} is now {'on' if now == '1' else 'off'}"
    return f"{describe_key(key)} was {_value(key, was)} and is now {_value(key, now)}"


def _value(key: str, value: Hashable) -> str:
    if isinstance(value, Node):
        return "set"
    if key in ("sz", "szCs") and (size := whole_number(str(value), -1)) >= 0:
        return f"{size / 2:g} pt"
    return "none" if value == "0" else quote(str(value), 50)
