"""A deck under inspection, and where in it a fault is."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property

from unscathed_scoring.deck.model import Deck, Page, Slide
from unscathed_scoring.deck.shapes import SHAPES, Shape
from unscathed_scoring.errors import UnreadableFile
from unscathed_scoring.opc.package import Package, Part
from unscathed_scoring.soundness.fault import Fault
from unscathed_scoring.soundness.novelty import NOWHERE, Place
from unscathed_scoring.soundness.scope import Scope


class DeckScope(Scope):
    def __init__(
        self, package: Package, baseline: Package | None = None, is_output: bool = False
    ) -> None:
        super().__init__(package, baseline, is_output)
        # A copy of a slide has the faults of its original, which did not change.
        self._may_be_copied = self.is_source and bool(
            baseline and baseline.parts.keys() - package.parts.keys()
        )

    @cached_property
    def opened(self) -> Deck:
        return Deck(self.package)

    def changed(self, part: Part, *kinds: str) -> bool:
        return self._may_be_copied or super().changed(part, *kinds)

    def changed_pages(self) -> Iterator[Page]:
        return (page for page in self.opened.pages if self.changed(page.part))


class Places:
    def __init__(self, scope: DeckScope) -> None:
        self._scope = scope

    @cached_property
    def _pages(self) -> dict[Part, Page]:
        with suppress(UnreadableFile):
            deck = self._scope.opened
            charts = {c: slide for slide in deck.slides for c in slide.part.related("chart")}
            return {**charts, **{page.part: page for page in deck.pages}}
        return {}

    def _find(self, fault: Fault) -> tuple[Page | None, Shape | None]:
        page, element = fault.part and self._pages.get(fault.part), fault.element
        if not isinstance(page, Page) or element is None:
            return None, None
        holder = element if element.tag in SHAPES else next(element.iterancestors(*SHAPES), None)
        return page, None if holder is None else Shape(holder, page, None)

    def describe(self, fault: Fault, role: str) -> str:
        page, shape = self._find(fault)
        with suppress(UnreadableFile):
            return f" (in {shape})" if shape else f" (on {page})" if page else ""
        return ""

    def locate(self, fault: Fault, role: str) -> Place:
        page, shape = self._find(fault)
        with suppress(UnreadableFile):
            if page and fault.element is not None:
                title = page.title if isinstance(page, Slide) else ""
                texts = (shape.text, f"{title}\0{shape.name}") if shape else (title,)
                path = page.part.name + page.part.paths.to(
                    shape.element if shape else page.part.root
                )
                return Place(
                    frozenset(filter(None, texts)), shape.name if shape else "", title, "", path
                )
        return NOWHERE
