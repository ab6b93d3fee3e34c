"""The kinds of deck task that are generated."""

from unscathed.tasks.generate.decks.families import (
    bullets,
    charts,
    rename,
    rounds,
    slides,
    tables,
    text,
)

FAMILIES: dict[str, rounds.Propose] = {
    propose.__name__: propose
    for propose in (
        text.reword,
        text.keep_emphasis,
        text.in_title,
        text.in_group,
        text.in_notes,
        text.emphasise_words,
        rename.rename_everywhere,
        bullets.add_bullets,
        bullets.crowded_slide,
        bullets.delete_bullet,
        bullets.set_notes,
        tables.update_table,
        tables.add_table_row,
        tables.delete_table_row,
        charts.update_chart,
        charts.relabel_chart,
        slides.add_slide,
        slides.duplicate_slide,
        slides.delete_slide,
        slides.move_slide,
        rounds.round_of_changes,
        rounds.impossible,
    )
}
