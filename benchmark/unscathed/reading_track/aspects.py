"""The aspects of a document, which weigh the same in a parser's score, and their metrics.

An aspect's first metric finds what was kept. Most of the others judge only that.
"""

ASPECTS = {
    "Text": ("text_kept", "text_added", "word_breaks", "reading_order"),
    "Headings": ("headings", "heading_levels"),
    "Lists": ("list_items", "list_nesting"),
    "Tables": ("tables", "nested_tables", "merged_cells", "teds", "teds_struct"),
    "Figures": ("figures",),
    "Captions": ("captions", "caption_pairs"),
    "Links": ("links",),
    "Notes": ("notes",),
    "Comments": ("comments",),
    "Headers and footers": ("headers",),
    "Text boxes": ("text_boxes",),
    "Equations": ("equations",),
    "Pending changes": ("deleted_text", "inserted_text"),
}

# TEDS charges for the first three already. Pairing is mostly the work of our adapters.
NOT_COUNTED = ("nested_tables", "merged_cells", "teds_struct", "caption_pairs")

FIRST_OF_ASPECT = {name: names[0] for names in ASPECTS.values() for name in names}
