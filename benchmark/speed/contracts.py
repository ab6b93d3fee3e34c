"""Seeded contracts and decks in which every amount is unique, and right answers to tasks on them.

Unlike `documents`, a contract is English, has a section for each schedule, is cut into short runs
as after many sittings, nests its tables, and has comments that cover several runs.
"""

import io
import itertools
import random
import re
import zipfile
from collections.abc import Collection

import pptx
from corpus.builders.kit.draft import Draft, Section
from corpus.builders.kit.markup import BOLD, Xml, flagged, join, paragraph, run, runs, table
from documents import REVIEWERS
from edits import redline, repack
from pptx.chart.data import CategoryChartData
from pptx.enum.chart import XL_CHART_TYPE
from pptx.util import Inches

_PARTIES = ("The Carrier", "The Port", "Each Owner", "The Surveyor", "The Charterer", "The Agent")
_DUTIES = ("shall pay", "may withhold", "must refund", "will invoice", "shall insure", "may claim")
_GOODS = ("fuel", "grain", "timber", "steel", "salt", "paper", "glass", "wool", "copper", "sand")
_WORKS = ("storage", "loading", "survey", "towage", "cleaning", "weighing", "delivery", "repair")
_TIMES = ("before the vessel sails", "within thirty days", "on written notice", "each quarter")
_AMOUNT = re.compile(r"EUR \d+,\d{3}")
_RUN = re.compile(rf"(<w:r(?: [^>]*)?>)<w:t>({_AMOUNT.pattern})</w:t></w:r>")
_FIRST_AMOUNT = 100_007


def amounts(file: bytes) -> list[str]:
    return [found for text in _texts(file).values() for found in _AMOUNT.findall(text)]


def raised(amount: str) -> str:
    return f"{amount}.50"


def answer(file: bytes, changed: Collection[str]) -> bytes:
    """Those amounts raised, and tracked in a contract. No other byte of XML differs."""
    numbers = itertools.count(9_000_001, 2)

    def track(found: re.Match[str]) -> str:
        if (old := found[2]) not in changed:
            return found[0]
        return redline(found[1], old, old, raised(old), next(numbers))

    def retype(found: re.Match[str]) -> str:
        return raised(found[0]) if found[0] in changed else found[0]

    edited = {
        name: _RUN.sub(track, text) if name.startswith("word/") else _AMOUNT.sub(retype, text)
        for name, text in _texts(file).items()
    }
    return repack(file, {name: text.encode() for name, text in edited.items()})


def _texts(file: bytes) -> dict[str, str]:
    with zipfile.ZipFile(io.BytesIO(file)) as archive:
        names = filter(re.compile(r"word/document|ppt/slides/slide").match, archive.namelist())
        return {name: archive.read(name).decode() for name in names}


class _Wording:
    def __init__(self, seed: int) -> None:
        self.pick = random.Random(seed).choice
        self._amounts = itertools.count(_FIRST_AMOUNT, 13)

    def amount(self) -> str:
        return f"EUR {next(self._amounts):,}"

    def topic(self) -> str:
        return f"{self.pick(_WORKS)} of {self.pick(_GOODS)}"

    def sentence(self, has_amount: bool = True) -> list[str]:
        what = self.amount() if has_amount else "the costs"
        opening = f"{self.pick(_PARTIES)} {self.pick(_DUTIES)} "
        return [opening, what, " for the ", self.topic(), f" {self.pick(_TIMES)}. "]


def contract(pages: int, seed: int = 0) -> bytes:
    draft, wording = Draft("Terms of carriage", track_changes=True), _Wording(seed)
    sections = [Section(landscape=number % 3 == 2) for number in range(0, pages, 5)]
    for number, section in enumerate(sections, 1):
        section.set_margin("header", run(f"Schedule {number}: the {wording.topic()}"))
    for page in range(pages):
        heading = paragraph(f"Part {page + 1}: the {wording.topic()}", style="Heading1")
        clauses = [_clause(draft, wording, index) for index in range(9)]
        sections[page // 5].blocks += [heading, *clauses, _tariff(wording, page), paragraph()]
    return repack(draft.finish_sections(*sections), {})


def _clause(draft: Draft, wording: _Wording, index: int) -> Xml:
    review, by = draft.review, wording.pick(REVIEWERS)
    first, second, third = (wording.sentence(has_amount=at == 0) for at in range(3))
    rest = runs(*second[:3], flagged(second[3]), second[4], run(third[0], BOLD), *third[1:])
    if index == 1:
        rest = review.commented(rest, (by, f"Is the {wording.topic()} covered?"))
    elif index == 4:
        rest = join(review.inserted(by, *second), review.deleted(by, *third))
    elif index == 7:
        rest = join(rest, draft.footnote(*wording.sentence(has_amount=False)))
    return paragraph(*first, rest, style="Subclause" if index % 3 else "Clause")


def _tariff(wording: _Wording, page: int) -> Xml:
    def cells(*texts: str) -> list[Xml]:
        return [paragraph(text, style="TableText") for text in texts]

    rates = table([1400, 1400], cells("Season", "Rate"), cells("Winter", wording.amount()))
    rows = [cells(f"Berth {page + 1}.{n}", wording.topic(), wording.amount()) for n in (1, 2)]
    nested = [*cells(f"Yard {page + 1}", wording.topic()), join(rates, paragraph())]
    return table([2000, 3500, 3200], cells("Place", "Service", "Charge"), *rows, nested)


def one_paragraph(sentences: int) -> bytes:
    draft, wording = Draft("Price list", track_changes=True), _Wording(0)
    text = paragraph(*(piece for _ in range(sentences) for piece in wording.sentence()))
    return repack(draft.finish_sections(Section([text])), {})


def deck(slides: int, seed: int = 0) -> bytes:
    """Bullets with notes, and on every fifth slide a table or a chart."""
    made, wording = pptx.Presentation(), _Wording(seed)
    frame = Inches(1), Inches(2), Inches(8), Inches(4)
    for number in range(1, slides + 1):
        slide = made.slides.add_slide(made.slide_layouts[1 if number % 5 else 5])
        slide.shapes.title.text = f"{number}. The {wording.topic()}"
        slide.notes_slide.notes_text_frame.text = "".join(wording.sentence(has_amount=False))
        if number % 5:
            slide.placeholders[1].text = "\n".join("".join(wording.sentence()) for _ in range(3))
        elif number % 10:
            for index, cell in enumerate(slide.shapes.add_table(6, 2, *frame).table.iter_cells()):
                cell.text = wording.amount() if index % 2 else wording.topic()
        else:
            data = CategoryChartData()
            data.categories = _GOODS
            data.add_series("Tonnes", [wording.pick(range(900)) for _ in _GOODS])
            slide.shapes.add_chart(XL_CHART_TYPE.COLUMN_CLUSTERED, *frame, data)
    made.save(saved := io.BytesIO())
    return saved.getvalue()
