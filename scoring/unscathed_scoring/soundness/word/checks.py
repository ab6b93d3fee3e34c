"""Every check of a Word document, in the order in which its findings are reported."""

from unscathed_scoring.soundness.checks import PACKAGE_CHECKS, Suite
from unscathed_scoring.soundness.package import charts, opening
from unscathed_scoring.soundness.word import (
    bindings,
    bookmarks,
    comments,
    content_model,
    controls,
    drawings,
    fields,
    lists,
    notes,
    revisions,
    scan,
    spaces,
    styles,
    tables,
    threads,
)
from unscathed_scoring.soundness.word.places import Places

_CHECKS = (
    opening.well_formed,
    scan.main_part,
    *PACKAGE_CHECKS,
    content_model.content_model,
    tables.tables,
    revisions.revision_markup,
    revisions.moves,
    revisions.revision_ids,
    comments.anchors,
    comments.deleted_references,
    threads.threads,
    threads.paragraph_ids,
    notes.notes,
    fields.balance,
    bookmarks.bookmarks,
    bookmarks.cross_references,
    styles.style_uses,
    styles.style_definitions,
    lists.list_uses,
    lists.list_definitions,
    controls.controls,
    bindings.bindings,
    drawings.drawings,
    drawings.text_box_copies,
    charts.chart_caches,
    spaces.edge_spaces,
)

SUITE = Suite(scan.WordScope, lambda _: Places(), _CHECKS)
