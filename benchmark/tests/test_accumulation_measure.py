"""What is counted as kept, lost or doubled, against edits that were written for the grader."""

from functools import cache
from itertools import permutations
from random import Random

import pytest
from mutation_documents import AGREEMENT, replaced
from tiny_docx import unzipped

from unscathed.experiments.accumulation.original import Original
from unscathed.mutations import DAMAGING, NOISE, decks
from unscathed_leaderboard.studies.accumulation import KINDS, Remains

WORD, DECK = "builtin/services-agreement.docx", "builtin/sensor-launch.pptx"
EDITS = {WORD: {e.name: e for e in DAMAGING}, DECK: {e.name: e for e in decks.DAMAGING}}
BODY = "word/document.xml"


@cache
def original(name=WORD):
    return Original(name, 20)


def after(name, edit):
    edited = edit.apply(original(name).path.read_bytes(), Random(0))
    return edited and original(name).remains(edited, 0)


@pytest.mark.parametrize(
    ("name", "edit", "kind"),
    [
        (WORD, "figure-changed", "text"),
        (WORD, "reply-detached", "comments"),
        (WORD, "comment-moved", "anchors"),
        (WORD, "comment-reference-deleted", "anchors"),
        (WORD, "deletion-accepted", "revisions"),
        (WORD, "paragraph-mark-revision-stripped", "revisions"),
        (WORD, "field-flattened", "fields"),
        (WORD, "link-retargeted", "links"),
        (WORD, "bookmark-shrunk", "bookmarks"),
        (WORD, "control-unwrapped", "controls"),
        (WORD, "picture-bytes-changed", "pictures"),
        (WORD, "bold-lost", "characters"),
        (WORD, "indent-changed", "paragraphs"),
        (WORD, "cell-shaded", "table_formatting"),
        (WORD, "margin-changed", "sections"),
        (DECK, "bold-lost", "characters"),
        (DECK, "link-dropped", "links"),
        (DECK, "workbook-dropped", "charts"),
        (DECK, "animations-dropped", "animations"),
        (DECK, "slide-hidden", "slides"),
    ],
)
def test_one_harm_is_one_loss_of_its_kind_and_of_no_other(name, edit, kind):
    assert after(name, EDITS[name][edit]) == Remains(lost={kind: 1})


def test_notes_that_change_places_are_lost_although_there_are_as_many():
    assert after(WORD, EDITS[WORD]["footnote-references-swapped"]).lost["notes"] == 2


def test_a_repeated_slide_is_growth_and_no_loss():
    remains = after(DECK, EDITS[DECK]["duplicate-shares-chart"])
    assert (remains.lost, remains.copies["slides"], remains.copies["charts"]) == ({}, 1, 1)


@pytest.mark.parametrize(("name", "edits"), [(WORD, NOISE), (DECK, decks.HARMLESS)])
@pytest.mark.parametrize("every", [6, pytest.param(1, marks=pytest.mark.sweep)])
def test_another_way_to_write_the_same_file_loses_nothing(name, edits, every):
    found = {edit.name: after(name, edit) for edit in edits[::every]}
    assert set(map(repr, filter(None, found.values()))) == {repr(Remains())}, found


@pytest.mark.parametrize("tag", ["gridCol", "tcW"])
def test_a_width_is_lost_only_if_it_changes_by_more_than_rounding(tag):
    def lost(width):
        edited = replaced(AGREEMENT, BODY, f'{tag} w:w="4026"', f'{tag} w:w="{width}"')
        return original().remains(edited, 0).lost

    assert (lost(4025), lost(3000)) == ({}, {"table_formatting": 1})


def test_a_file_that_cannot_be_read_has_lost_everything():
    remains = original().remains(AGREEMENT[:1000], 3)
    assert remains == Remains(lost=original().trial().totals, is_broken=True, is_unreadable=True)
    assert original().size_of(AGREEMENT[:1000]) is None


def test_an_edit_counts_once_it_is_asked_for_and_is_a_loss_before():
    text = unzipped(AGREEMENT)[BODY].decode()
    step, change = next((n, c) for n, c in enumerate(original().changes, 1) if c.old in text)
    edited = replaced(AGREEMENT, BODY, change.old, change.new)
    assert original().remains(edited, step) == Remains(edits=1)
    assert original().remains(edited, step - 1).lost == {"text": 1}


def test_where_all_text_is_formatted_by_hand_the_save_is_still_made_in_a_plain_paragraph():
    assert Original("builtin/tenancy-notice-ar.docx", 1).changes[0].place == "plain"


@pytest.mark.parametrize("name", [WORD, DECK])
def test_a_plan_starts_plainly_visits_many_kinds_of_place_and_is_never_ambiguous(name):
    changes = original(name).changes
    assert changes[0].place == "plain" and len({each.place for each in changes}) >= 7
    assert Original(name, 7).changes == changes[:7]
    phrases = [text for each in changes for text in (each.old, each.new)]
    assert not any(a in b for a, b in permutations(phrases, 2))
    assert original(name).trial().totals.keys() <= KINDS.keys()
