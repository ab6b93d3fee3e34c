"""Edits to the package and its XML, which are the same for a deck as for a Word file."""

from unscathed.mutations.decks.draft import DECKS
from unscathed.mutations.mutation import WORD

_NAMES = """entry-repeated ignorable-prefix-undeclared main-part-truncated content-type-dropped
    archive-repacked attributes-reversed content-types-overridden entries-reversed
    folder-entries-added listings-shuffled main-part-renamed parts-renamed prefixes-renamed
    relationship-ids-changed resaved-by-library statistics-updated targets-made-absolute
    thumbnail-replaced trash-entry-added unused-media-added unused-relationship-added
    xml-in-utf16 xml-indented"""

for _name in _NAMES.split():
    DECKS.add(WORD[_name])
