"""Every check, in the order in which its findings are reported."""

from unscathed_scoring.soundness.package import compatibility, content_types, opening, relationships
from unscathed_scoring.soundness.word import scan

CHECKS = (
    opening.well_formed,
    scan.main_part,
    content_types.entries,
    content_types.content_types,
    relationships.listings,
    relationships.references,
    compatibility.prefixes,
)
