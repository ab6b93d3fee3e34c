"""Content controls, filled in."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from unscathed.tasks.generate import language
from unscathed.tasks.generate.proposals import Draw, Proposal
from unscathed.tasks.generate.stock import stock_phrase
from unscathed.tasks.generate.survey import MOST_TRIES, is_kept, shuffled
from unscathed_scoring.grading import edits
from unscathed_scoring.opc.names import MC, W14, W15, W, is_on
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.word.bindings import BINDINGS
from unscathed_scoring.word.revisions import REVISION_TAGS
from unscathed_scoring.word.stories import rough_text

_NOT_FREE_TEXT = (
    *W.all("date dropDownList comboBox picture docPartObj docPartList group citation equation"),
    *W.all("bibliography temporary"),
    *W15.all("repeatingSection repeatingSectionItem"),
)
_NOT_JUST_WORDS = (
    *W.all("sdt tc fldChar fldSimple drawing pict hyperlink br tab bookmarkStart vanish"),
    *W.all("commentRangeStart commentReference footnoteReference endnoteReference"),
    *REVISION_TAGS,
)
_WANTS_A_FIGURE = re.compile(r"(?i)number|\bno\b|amount|fee|price|count|days|code|\bid\b|version")
_PROMPT = re.compile(r"[\[<{_]")
_MOST_FILLED = 3


class Control(NamedTuple):
    element: Element
    properties: Element
    title: str
    tag: str
    binding: str
    shown: str

    def has(self, *tags: str) -> bool:
        return next(self.properties.iter(*tags), None) is not None


def fill_controls(draw: Draw) -> Iterator[Proposal]:
    filled = [each for group in _groups(draw) for each in _filling(draw, group)][:_MOST_FILLED]
    if filled:
        steps = "\n".join(f"- {step}" for _, step in filled)
        yield Proposal(tuple(edit for edit, _ in filled), "fill_controls", {"steps": steps})


def _groups(draw: Draw) -> Iterator[list[Control]]:
    """The controls that have one title, where they all show one value."""
    parts = draw.survey.model.document.story_parts
    blocks = (each for part in parts for each in part.root.iter(W.sdtPr))
    controls = [_control(b) for b in blocks if next(b.iterancestors(MC.Fallback), None) is None]
    names = Counter(n for each in controls for n in {each.title.casefold(), each.tag.casefold()})
    bindings = Counter(each.binding for each in controls)
    titled: dict[str, list[Control]] = {}
    for each in controls:
        titled.setdefault(each.title, []).append(each)
    for title in shuffled(filter(language.is_quotable, titled), draw.random)[: MOST_TRIES // 4]:
        group = titled[title]
        binding = group[0].binding
        is_one_value = len({(each.binding, each.shown) for each in group}) == 1
        is_one_value = is_one_value and (not binding or bindings[binding] == len(group))
        if is_one_value and names[title.casefold()] == len(group) and all(map(_is_fillable, group)):
            yield group


def _control(properties: Element) -> Control:
    def said(*tags: str, attribute: str = W.val) -> str:
        return "".join(each.get(attribute, "") for each in properties.iterchildren(*tags))

    element = next(properties.iterancestors())
    binding = said(*BINDINGS, attribute=W.xpath)
    return Control(element, properties, said(W.alias), said(W.tag), binding, rough_text(element))


def _is_fillable(control: Control) -> bool:
    content = control.element.find(W.sdtContent)
    is_seen = bool(control.shown) and is_kept(control.element)
    if content is None or control.has(*_NOT_FREE_TEXT) or not is_seen:
        return False
    is_locked = any(
        "ontentLocked" in each.get(W.val, "") for each in control.properties.iter(W.lock)
    )
    is_words = next(content.iter(*_NOT_JUST_WORDS), None) is None
    return is_words and not is_locked and len(content.findall(W.p)) <= 1


def _filling(draw: Draw, group: list[Control]) -> Iterator[tuple[edits.FillControl, str]]:
    control = group[0]
    where = " in each place where that field appears" * (len(group) > 1)
    if control.has(W14.checkbox):
        ticks = control.properties.iter(W14.checked)
        if len(group) == 1 and not any(is_on(each.get(W14.val)) for each in ticks):
            yield edits.FillControl(control=control.title, checked=True), f"tick “{control.title}”"
    elif all(map(_takes_text, group)) and language.is_quotable(text := _value(draw, control) or ""):
        step = f"“{control.title}” should say “{text}”{where}"
        yield edits.FillControl(control=control.title, text=text), step


def _value(draw: Draw, control: Control) -> str | None:
    if not control.has(W.showingPlcHdr) and not _PROMPT.search(control.shown):
        is_own = len(control.shown) < 80 and draw.survey.is_unique(control.shown)
        return draw.vocabulary.reworded(control.shown, draw.random) if is_own else None
    if _WANTS_A_FIGURE.search(control.title):
        return str(draw.random.randint(20, 900))
    return stock_phrase("entry", draw.survey.language, draw.random)


def _takes_text(control: Control) -> bool:
    """Colour or italics may mark a prompt, which an editor would restyle once it is answered."""
    marks = control.element.iter(W.highlight, W.shd, W.color, W.i, W.rStyle)
    is_marked_prompt = _PROMPT.search(control.shown) and next(marks, None) is not None
    is_plain = len(list(control.element.iter(W.r))) == 1 and not is_marked_prompt
    return is_plain or control.has(W.showingPlcHdr)
