"""Bullets that come and go, and speaker notes."""

from collections.abc import Iterator

from unscathed.tasks.generate.decks import room
from unscathed.tasks.generate.decks.draw import Draw, listed
from unscathed.tasks.generate.decks.lines import Line
from unscathed.tasks.generate.language import RIGHT_TO_LEFT, Span, main_script
from unscathed.tasks.generate.proposals import Proposal
from unscathed_scoring.grading.edits import DeleteParagraph, InsertParagraph, SetNotes


def add_bullets(draw: Draw) -> Iterator[Proposal]:
    """Half of the time at the end of a list, which is the one place that every tool can reach."""
    is_at_end = draw.random.random() < 0.5
    for line in sorted(_anchors(draw), key=lambda each: _is_last(each) != is_at_end):
        texts = draw.new_texts("bullet", line.slide, draw.random.randint(1, 2))
        if texts and room.fits_with(line, texts):
            yield from _addition(draw, line, texts, "must_fit")


def crowded_slide(draw: Draw) -> Iterator[Proposal]:
    for line in _anchors(draw):
        most = draw.new_texts("bullet", line.slide, 5)
        for texts in (most[:count] for count in range(2, len(most) + 1)):
            if room.must_shrink_for(line, texts):
                yield from _addition(draw, line, texts, "must_shrink")


def delete_bullet(draw: Draw) -> Iterator[Proposal]:
    for line in _bullets(draw):
        is_one_of_several = sum(bool(each.text.strip()) for each in line.paragraph.siblings) > 2
        is_linked = line.has(Span(0, len(line.text)), "hlinkClick")
        if is_one_of_several and not is_linked and (quote := draw.survey.opening(line)):
            edit = DeleteParagraph(containing=quote, slide=draw.key(line.slide))
            details = {"where": _pointer(line, quote), "slide": draw.name(line.slide)}
            yield Proposal((edit,), "delete_bullet", details, ("rest_of_slide",))


def set_notes(draw: Draw) -> Iterator[Proposal]:
    for slide in draw.slides():
        texts = draw.new_texts("script", slide, draw.random.randint(1, 2))
        # Which way a paragraph runs would be the editor's to decide.
        if texts and not RIGHT_TO_LEFT.search("".join(texts)):
            edit = SetNotes(slide=draw.key(slide), text="\n".join(texts))
            ask = "replace_notes" if slide.notes and slide.notes.text else "add_notes"
            details = {"list": listed(texts), "slide": draw.name(slide)}
            yield Proposal((edit,), ask, details, ("paragraph_each",) * (len(texts) > 1))


def _bullets(draw: Draw) -> list[Line]:
    def suits(line: Line) -> bool:
        is_in_list = line.story == "slide" and not line.paragraph.cell and not line.is_title
        return is_in_list and "\n" not in line.text and line.is_bullet and not line.has_children

    return draw.lines(suits)


def _anchors(draw: Draw) -> list[Line]:
    return [line for line in _bullets(draw) if line.is_uniform]


def _is_last(line: Line) -> bool:
    return line.paragraph is line.paragraph.siblings[-1]


def _addition(draw: Draw, line: Line, texts: list[str], remark: str) -> Iterator[Proposal]:
    is_in_keeping = {main_script(each) for each in texts} == {main_script(line.text)}
    if is_in_keeping and (quote := draw.survey.opening(line)):
        slide = draw.key(line.slide)
        edits = tuple(InsertParagraph(after=quote, text=text, slide=slide) for text in texts)
        details = {
            "where": _pointer(line, quote),
            "slide": draw.name(line.slide),
            "new": texts[0],
            "list": listed(texts),
        }
        yield Proposal(edits, "add_bullets" if texts[1:] else "add_bullet", details, (remark,))


def _pointer(line: Line, quote: str) -> str:
    return f"that {'says' if quote == line.text.strip() else 'starts'} “{quote}”"
