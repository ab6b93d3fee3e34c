"""Takes the inventory of a deck."""

from unscathed.experiments.accumulation.inventory import Inventory
from unscathed.experiments.accumulation.survival import CHARACTERS
from unscathed.tasks.generate.decks.survey import is_hidden
from unscathed_scoring.deck.canonical import Canon
from unscathed_scoring.deck.charts import series_of, workbook_of
from unscathed_scoring.deck.looks import Looks, without
from unscathed_scoring.deck.model import Deck, Slide
from unscathed_scoring.deck.shapes import Cell, Shape
from unscathed_scoring.drawing.values import plain_number
from unscathed_scoring.opc.names import A, P

_LINK = "hlinkClick"


def deck_inventory(deck: Deck) -> Inventory:
    found, canon = Inventory(), Canon()
    canon.stand_ins = {slide.part: slide.title for slide in deck.slides}
    for slide in deck.slides:
        start = found.size
        for shape in slide.shapes:
            _shape(found, canon, shape)
        found.add("slides", (slide.layout and slide.layout.name, is_hidden(slide)), start)
        _extras(found, canon, slide)
    for layout in deck.layouts:
        found.add_unplaced("layouts", layout.name)
    return found


def _shape(found: Inventory, canon: Canon, shape: Shape) -> None:
    start = found.size
    _text(found, canon, shape)
    for cell in (cell for row in shape.rows for cell in row):
        cell_start = found.size
        _text(found, canon, cell)
        found.add("tables", (cell.row, cell.column, cell.is_merged), cell_start)
    if shape.chart:
        data = tuple(
            (each.name, *each.categories.items(), *map(plain_number, each.values.values()))
            for each in series_of(shape.chart)
        )
        found.add("charts", (data, workbook_of(shape.chart) is not None))
    elif shape.element.tag == P.pic:
        images = (canon.attributes(each, shape.part) for each in shape.element.iter(A.blip))
        found.add("pictures", (*images, *shape.element.xpath("*/*/@descr[. != '']")))
    elif shape.placeholder:
        found.add("placeholders", shape.placeholder.type, start)


def _text(found: Inventory, canon: Canon, home: Shape | Cell) -> None:
    for paragraph in home.own_paragraphs:
        looks, start = Looks(home, canon, paragraph.shape.part), found.size
        for letter, look in zip(*looks.letters(paragraph), strict=True):
            found.write(letter)
            found.extend(CHARACTERS, without(look, _LINK, "lang"), found.size - 1)
            if link := dict(look).get(_LINK):
                found.extend("links", link, found.size - 1)
        if paragraph.text:
            found.add("paragraphs", looks.paragraph(paragraph.element), start)
            found.write("\n")


def _extras(found: Inventory, canon: Canon, slide: Slide) -> None:
    for effect in slide.part.root.iter(P.cTn):
        if effect.get("presetID"):
            found.add("animations", tuple(map(effect.get, ("presetClass", "presetID", "nodeType"))))
    for part in slide.part.related("comments"):
        for comment in part.root:
            found.add("comments", "".join(comment.itertext(P.text, A.t, with_tail=False)))
    if slide.notes and slide.notes.text:
        start = found.size
        _text(found, canon, slide.notes)
        found.add("speaker_notes", slide.title, start)
