"""Every check of a deck, in the order in which its findings are reported."""

from collections.abc import Iterator

from unscathed_scoring.deck.model import Deck
from unscathed_scoring.soundness.checks import PACKAGE_CHECKS, Suite
from unscathed_scoring.soundness.deck import content_model, shapes, slides
from unscathed_scoring.soundness.deck.scope import DeckScope, Places
from unscathed_scoring.soundness.fault import Fault
from unscathed_scoring.soundness.package import charts, opening


def _text_fit(scope: DeckScope) -> Iterator[Fault]:
    # Imported here because a comparison that finds nothing changed needs no fonts.
    from unscathed_scoring.textfit.checks import text_fit

    return text_fit(scope.opened.package)


SUITE = Suite(
    DeckScope,
    Places,
    (
        opening.well_formed,
        lambda scope: opening.main_part(scope.package, Deck),
        *PACKAGE_CHECKS,
        slides.page_ids,
        slides.stranded,
        slides.layouts,
        slides.shared_parts,
        slides.sections,
        content_model.content_model,
        shapes.shape_ids,
        charts.chart_caches,
    ),
    alone=(_text_fit,),
)
