"""Sets each text's predicted lines beside those that LibreOffice drew."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from unscathed.calibration.libreoffice import LibreOffice, typeface_for
from unscathed.calibration.pdf import Drawn, pages_of
from unscathed.calibration.specimen import FIRST_COLOUR, tinted, with_typefaces
from unscathed_scoring.deck.model import Slide
from unscathed_scoring.deck.shapes import Shape
from unscathed_scoring.opc.names import MC, A
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.textfit.bodies import Body, Case
from unscathed_scoring.textfit.frames import FrameFit
from unscathed_scoring.textfit.placed import Placed, shapes_of
from unscathed_scoring.textfit.tables import TableFit

_NOTHING = Drawn([], set())


class Sample(NamedTuple):
    """The text of a shape or a cell. Empty lines leave no trace in a PDF, so none is counted."""

    where: str
    is_cell: bool
    predicted: int
    drawn: int
    wraps: bool
    """On either side, some paragraph takes more than one line."""
    has_same_fonts: bool
    pitch_errors: list[float]


@dataclass
class Comparison:
    renderer: LibreOffice
    samples: list[Sample] = field(default_factory=list)
    left_out: Counter[str] = field(default_factory=Counter)

    def add(self, path: Path) -> None:
        deck = tinted(path.read_bytes())
        pdf = self.renderer.pdf_of(with_typefaces(deck.package, typeface_for))
        for slide, page in zip(deck.slides, pages_of(pdf), strict=False):
            paragraphs = enumerate(slide.part.root.iter(A.p), FIRST_COLOUR)
            drawn = {each: page.get(colour, _NOTHING) for colour, each in paragraphs}
            for shape in shapes_of(slide.part):
                if shape.has_text:
                    self.samples += self._samples(path.name, slide, shape, drawn)

    def _samples(
        self, name: str, slide: Slide, shape: Placed, drawn: dict[Element, Drawn]
    ) -> Iterator[Sample]:
        where = f"{name}: {Shape(shape.element, slide, None)}"
        texts = _texts(shape)
        if not texts:
            self.left_out["WordArt, or no size"] += 1
        for body, width in texts:
            if reason := _why_left_out(shape, body):
                self.left_out[reason] += 1
            else:
                yield _sample(where, isinstance(shape.fit, TableFit), body, width, drawn)


def _texts(shape: Placed) -> list[tuple[Body, float]]:
    if isinstance(shape.fit, TableFit):
        return [(cell.body, cell.wrap_width) for cell in shape.fit.cells if cell.body.fonts]
    return [(shape.fit.bodies[0], shape.fit.wrap_width)] if isinstance(shape.fit, FrameFit) else []


def _why_left_out(shape: Placed, body: Body) -> str | None:
    """Decided from the deck alone, before anything is known of either side's lines."""
    if next(shape.element.iterancestors(MC.Choice), None) is not None:
        return "in a shape or table with equations, of which LibreOffice draws a stored picture"
    if any(font.is_fallback for font in body.fonts):
        return "characters that its pinned font lacks, such as East Asian ones"
    return None


def _sample(
    where: str, is_cell: bool, body: Body, width: float, drawn: dict[Element, Drawn]
) -> Sample:
    found = [drawn[each.element] for each in body.paragraphs]
    counts, errors = [], []
    for paragraph, own in zip(body.paragraphs, found, strict=True):
        inked = [end > 0 for end, _ in body.lines(paragraph, width, Case.MEASURED)]
        counts.append((sum(inked), len(own.baselines)))
        sizes = {look.size for _, look in paragraph.spans}
        if len(own.baselines) > 1 and len(sizes) == 1 and all(inked):
            pitch = (own.baselines[-1] - own.baselines[0]) / (len(own.baselines) - 1)
            fixed, per_point = paragraph.format.line
            errors.append(abs((fixed + per_point * sizes.pop()) / pitch - 1))
    ours = [font.measured.replace(" ", "") for font in body.fonts]
    is_same = all(any(each in name for each in ours) for own in found for name in own.fonts)
    predicted, actual = map(sum, zip(*counts, strict=True))
    return Sample(where, is_cell, predicted, actual, max(map(max, counts)) > 1, is_same, errors)
