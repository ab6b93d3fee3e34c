"""Edits to whole paragraphs: insert, delete, split, join, move and restyle."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice, takewhile

from unscathed_scoring.fidelity.expected.marks import as_typed_at, leaving_free, modelled_on
from unscathed_scoring.fidelity.formatting import Side
from unscathed_scoring.fidelity.sites import Action, Site, Wish
from unscathed_scoring.findings import quote
from unscathed_scoring.grading import edits
from unscathed_scoring.grading.locate.finder import Finder, Found, Miss
from unscathed_scoring.opc.names import W
from unscathed_scoring.word import atoms as kinds
from unscathed_scoring.word.atoms import Atom
from unscathed_scoring.word.resolve import leave_all
from unscathed_scoring.word.text import Paragraph

MARK = kinds.PARAGRAPH.symbol


def insert(finder: Finder, edit: edits.InsertParagraph) -> Found:
    neighbour = finder.paragraph(edit.neighbour, edit.story)
    like = finder.paragraph(edit.like, edit.story) if edit.like else None
    models = [like or neighbour]
    if edit.after:
        _refuse_section_end(neighbour)
        below = finder.neighbour(neighbour, following=True)
        models += [below] if below and not like and _is_heading(finder, neighbour) else []
    site = Site(
        Action.INSERT,
        neighbour.story,
        neighbour.element,
        f"the insertion of {quote(edit.text)} {edit.position} {quote(neighbour.text, 50)}",
        new=edit.text + MARK,
        position=edit.position,
        content=tuple(new_paragraph(edit.text, models)),
    )
    entry = {"at": neighbour, "position": edit.position, "text": edit.text, "like": like}
    return Found([entry], [site])


def new_paragraph(text: str, models: Sequence[Paragraph]) -> list[Atom]:
    runs = [run for each in models for run in main_runs(each)]
    words = [modelled_on(runs, text)] if text else []
    return [*words, modelled_on([_unplaced(each.mark) for each in models])]


def _unplaced(mark: Atom) -> Atom:
    """A new paragraph need not take its neighbour's place on the page."""
    has_break = "pageBreakBefore" in mark.formats[0].properties
    return leaving_free(mark, ["keepNext", "pageBreakBefore"] if has_break else ["keepNext"])


def main_runs(paragraph: Paragraph) -> list[Atom]:
    """Runs in the formats that most of it has: not its bold lead-in, not its links."""
    shares: Counter[object] = Counter()
    examples = {}
    for atom in (each for each in paragraph.atoms if each.is_visible_text):
        look = frozenset(atom.formats[0].properties.items()) if atom.formats else None
        shares[look] += len(atom.text)
        examples[look] = replace(atom, links=())
    main = [run for look, run in examples.items() if 2 * shares[look] >= max(shares.values())]
    return main or [as_typed_at(paragraph.mark)]


def _is_heading(finder: Finder, paragraph: Paragraph) -> bool:
    mark = paragraph.mark
    look = Side(finder.model, leave_all).effective("paragraph", mark, mark)
    return look.get("outlineLvl", "9") != "9" or str(look["style"]).startswith("heading")


def _refuse_section_end(paragraph: Paragraph) -> None:
    if paragraph.atoms[-1].kind is kinds.SECTION:
        raise Miss(f"{quote(paragraph.text)} ends a section, so the edit has two readings")


def delete(finder: Finder, edit: edits.DeleteParagraph) -> Found:
    found = finder.paragraph(edit.containing, edit.story)
    _refuse_section_end(found)
    description = f"the deletion of the paragraph {quote(found.text)}"
    old, content = found.text + MARK, tuple(found.atoms)
    site = Site(Action.DELETE, found.story, found.element, description, old, content=content)
    return Found([{"at": found}], [site])


def split(finder: Finder, edit: edits.SplitParagraph) -> Found:
    [(found, start)] = finder.occurrences(edit.before, edit.paragraph, edit.story)
    first_half = found.text[:start].rstrip(" ")
    if not first_half:
        raise Miss(f"{quote(edit.before)} already begins its paragraph")
    letters = [atom for atom in found.atoms if atom.is_visible_text for _ in atom.text]
    if all(
        next(a.node.iterancestors(W.sdt, W.p)).tag == W.sdt for a in letters[start - 1 : start + 1]
    ):
        raise Miss(f"{quote(edit.before)} is inside a content control, which cannot be split")
    gap = found.text[len(first_half) : start]
    description = f"the new paragraph break before {quote(edit.before)}"
    site = Site(Action.REPLACE, found.story, found.element, description, gap, MARK, len(first_half))
    if gap:
        site.wordings.extend([site, replace(site, new=gap + MARK)])
    return Found([{"at": found, "start": start}], [site])


def join(finder: Finder, edit: edits.JoinParagraphs) -> Found:
    found = finder.paragraph(edit.containing, edit.story)
    _refuse_section_end(found)
    if finder.neighbour(found, following=True) is None:
        raise Miss(f"no paragraph comes straight after {quote(found.text)}")
    description = f"joining {quote(found.text, 50)} to the next paragraph"
    site = Site(Action.JOIN, found.story, found.element, description, MARK, edit.with_)
    return Found([{"at": found, "with": edit.with_}], [site])


def move(finder: Finder, edit: edits.MoveParagraphs) -> Found:
    moved = _stretch(finder, edit)
    target = finder.paragraph(edit.neighbour, "body")
    for each in [*moved, target] if edit.after else moved:
        _refuse_section_end(each)
    if any(atom.revisions or atom.pending_changes for each in moved for atom in each.atoms):
        raise Miss("the paragraphs to be moved hold pending changes, so the edit has two readings")
    _refuse_tearing(moved)
    if target in moved or finder.neighbour(target, following=bool(edit.after)) in moved:
        raise Miss("the paragraphs are already there")
    text = "".join(each.text + MARK for each in moved)
    site = Site(
        Action.MOVE,
        target.story,
        target.element,
        f"the move of {quote(moved[0].text, 50)} to {edit.position} {quote(target.text, 50)}",
        old=text,
        new=text,
        position=edit.position,
        moved=tuple(each.element for each in moved),
    )
    entry = {"at": moved[0], "count": len(moved), "position": edit.position, "to": target}
    return Found([entry], [site])


def _refuse_tearing(moved: list[Paragraph]) -> None:
    first, last = moved[0].element, moved[-1].element
    if not [
        *islice(first.itersiblings(W.p, preceding=True), 1),
        *islice(last.itersiblings(W.p), 1),
    ]:
        raise Miss("the paragraphs to be moved are all that their cell or control holds")
    # A range's end may stand between paragraphs, just after the one that it closes.
    trailing = takewhile(lambda each: each.tag != W.p, last.itersiblings())
    between = [
        e
        for p in moved[:-1]
        for e in takewhile(lambda each: each.tag != W.p, p.element.itersiblings())
    ]
    blocks = [
        *(each.element for each in moved),
        *between,
        *(e for e in trailing if e.tag == W.bookmarkEnd),
    ]
    for start, end in (
        W.all("bookmarkStart bookmarkEnd"),
        W.all("commentRangeStart commentRangeEnd"),
    ):
        opened, closed = (
            {e.get(W.id) for block in blocks for e in block.iter(tag)} for tag in (start, end)
        )
        if opened != closed:
            raise Miss(
                "a bookmark or comment has only one of its ends in the paragraphs to be moved"
            )


def _stretch(finder: Finder, edit: edits.MoveParagraphs) -> list[Paragraph]:
    moved = [finder.paragraph(edit.first, "body")]
    last = finder.paragraph(edit.last or edit.first, "body")
    while moved[-1] is not last:
        following = finder.neighbour(moved[-1], following=True)
        if following is None:
            raise Miss("`last` must come after `first`, with only paragraphs between them")
        moved.append(following)
    return moved


def set_style(finder: Finder, edit: edits.SetStyle) -> Found:
    found, name = finder.paragraph(edit.containing, edit.story), edit.style.lower()
    style = finder.model.styles.get(name)
    if style is None or style.get(W.type, "paragraph") != "paragraph":
        raise Miss(f"the document has no paragraph style {quote(edit.style)}")
    if found.mark.formats[0].properties.get("style", "normal") == name:
        raise Miss(f"{quote(found.text)} already has that style")
    description = f"giving {quote(found.text, 50)} the style {quote(edit.style)}"
    wish = Wish("paragraph", {"style": name})
    site = Site(Action.WATCH, found.story, found.element, description, wish=wish)
    return Found([{"at": found, "style": edit.style}], [site])
