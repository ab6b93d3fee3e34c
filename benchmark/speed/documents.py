"""Seeded documents of any length, made with the kit that builds the built-in ones."""

import random
from collections.abc import Callable

from corpus.builders.kit.draft import Draft
from corpus.builders.kit.markup import BOLD, ITALIC, Xml, field, join, paragraph, run, table, w
from corpus.builders.kit.pictures import png
from corpus.builders.kit.review import Reviewer
from edits import repack

REVIEWERS = [Reviewer(role, "2026-03-09T16:42:00Z") for role in ("Counsel", "Legal", "Finance")]
_SYLLABLES = [onset + vowel for onset in "bcdfglmnprstv" for vowel in ("a", "e", "i", "on", "ur")]
_LOOKS = [(), (), (), (), (BOLD,), (ITALIC,), (w("u", val="single"),), (w("lang", val="nl-NL"),)]
_STYLES = ["", "", "Clause", "Clause", "Subclause", "Definition"]
_LAYOUTS = ["", "", "", w("jc", val="both"), w("spacing", after=120), w("ind", left=720)]


def pages(number: int) -> bytes:
    """About 450 words a page, with lists, tables, notes, fields, pictures and a review."""
    writer = _Writer()
    return writer.finish(*(block for page in range(number) for block in writer.page(page)))


def many_paragraphs(number: int) -> bytes:
    writer = _Writer()
    return writer.finish(*(writer.prose() for _ in range(number)))


def huge_table(rows: int) -> bytes:
    writer = _Writer()
    return writer.finish(writer.table(rows), paragraph())


def huge_paragraph(runs: int) -> bytes:
    writer = _Writer()
    return writer.finish(paragraph(*(writer.phrase() for _ in range(runs))))


def warm_up(without: tuple[int, ...] = ()) -> bytes:
    """Some of everything, and long enough that it loads whatever a checker loads late."""
    writer = _Writer(seed=1)
    blocks = [block for page in range(5) for block in writer.page(page)]
    return writer.finish(*(block for at, block in enumerate(blocks) if at not in without))


class _Writer:
    def __init__(self, seed: int = 0) -> None:
        self._draft = Draft("Speed", track_changes=True)
        self._random = random.Random(seed)
        lengths = self._random.choices((1, 2, 2, 3, 4), k=3000)
        self._vocabulary = ["".join(self._random.choices(_SYLLABLES, k=k)) for k in lengths]

    def finish(self, *body: Xml) -> bytes:
        header = paragraph(self.words(4), style="Header")
        footer = paragraph("Page ", field("PAGE", "1"), style="Footer")
        return repack(self._draft.finish(*body, header=header, footer=footer), {})

    def words(self, number: int) -> str:
        return " ".join(self._random.choices(self._vocabulary, k=number)) + " "

    def phrase(self) -> Xml:
        return run(self.words(self._random.randint(3, 18)), *self._random.choice(_LOOKS))

    def prose(self, *extra: Xml) -> Xml:
        phrases = [self.phrase() for _ in range(self._random.randint(1, 7))]
        style, layout = self._random.choice(_STYLES), self._random.choice(_LAYOUTS)
        return paragraph(phrases[0], *extra, *phrases[1:], style=style, layout=layout)

    def table(self, rows: int) -> Xml:
        def row(style: str) -> list[Xml]:
            return [paragraph(self.words(length), style=style) for length in (1, 5, 2, 1)]

        body = (row("TableText") for _ in range(rows))
        return table([1500, 4000, 2000, 1500], row("TableHeading"), *body)

    def page(self, number: int) -> list[Xml]:
        title = self._draft.bookmark(f"_Ref{number}", self.words(3))
        blocks = [paragraph(title, style="Heading2" if number % 5 else "Heading1")]
        blocks += [self.prose(feature) for feature in self.features(number)]
        if number % 3 == 0:
            blocks.insert(4, self.table(self._random.randint(3, 9)))
        return blocks

    def features(self, page: int) -> list[Xml]:
        """Something for each paragraph of a page. Each kind turns up once in so many pages."""
        draft, review, by = self._draft, self._draft.review, self._random.choice(REVIEWERS)
        thread = [(author, self.words(12)) for author in REVIEWERS[: 1 + page % 3]]
        kinds: tuple[tuple[int, Callable[[], Xml]], ...] = (
            (2, lambda: review.replaced(by, self.words(2), self.words(3))),
            (2, lambda: draft.footnote(self.words(20))),
            (2, lambda: field(f"REF _Ref{page} \\r \\h", str(page + 1))),
            (3, lambda: review.inserted(by, self.phrase())),
            (4, lambda: review.commented(self.phrase(), *thread)),
            (5, lambda: draft.link(self.words(2), f"https://example.com/{page}")),
            (7, lambda: review.reformatted(by, self.words(2), BOLD)),
            (10, lambda: draft.text_control(f"Term {page}", self.words(2))),
            (20, lambda: draft.picture(self._picture(), (96, 64), self.words(5))),
        )
        return [join() if page % every else make() for every, make in kinds]

    def _picture(self) -> bytes:
        rows = [bytes(self._random.choices((0, 1), k=96)) for _ in range(64)]
        return png(rows, ["FFFFFF", "1F3864"])
