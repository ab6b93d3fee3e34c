"""The deck grader against edits that were written without it."""

from random import Random

import pytest
from edit_verdicts import edit_counts, judged, misjudged, wrong
from shared_documents import documents, file_name

from unscathed import Severity, check, compare
from unscathed.corpus.documents import builtin_documents
from unscathed.mutations.decks import DAMAGING, HARMLESS

EDITS = {edit.name: edit for edit in DAMAGING + HARMLESS}
DECKS = [path for path in builtin_documents().values() if path.suffix == ".pptx"]
SMALL_REAL = "real/niem-open-standards-leadership.pptx"


def alarms(findings):
    return [found for found in findings if found.severity is not Severity.INFO]


def applied(name):
    """The first built-in deck that the edit applies to, and what it makes of it."""
    pairs = ((path, EDITS[name].apply(path.read_bytes(), Random(0))) for path in DECKS)
    return next((path.read_bytes(), output) for path, output in pairs if output)


def test_the_library_has_enough_kinds():
    assert len(DAMAGING) >= 30
    assert len(HARMLESS) >= 15


def test_the_seed_alone_decides_an_edit():
    first, again, other = (
        EDITS["runs-split"].apply(DECKS[0].read_bytes(), Random(seed)) for seed in (1, 1, 2)
    )
    assert first == again != other


@pytest.mark.parametrize("index", range(len(DECKS)), ids=[path.name for path in DECKS])
def test_a_share_of_the_edits_to_each_built_in_deck_is_judged_rightly(index):
    assert misjudged(DECKS[index].read_bytes(), [*EDITS.values()][index :: len(DECKS)]) == {}


@pytest.mark.parametrize(
    "name",
    [
        "cell-without-paragraph",
        "run-after-paragraph-end",
        "slide-id-reused",
        "chart-workbook-changed",
        "custom-show-keeps-deleted-slide",
        "link-to-deleted-slide",
        "animated-shape-removed",
        "duplicate-shares-chart",
    ],
)
def test_a_structural_defect_from_the_field_shows_without_the_source(name):
    source, output = applied(name)
    errors = [
        {f.code for f in check(each) if f.severity is Severity.ERROR} for each in (source, output)
    ]
    assert errors[0] < errors[1]


@pytest.mark.parametrize("path", documents(SMALL_REAL), ids=file_name)
def test_a_sample_of_edits_to_a_small_real_deck_is_judged_rightly(path):
    assert misjudged(path.read_bytes(), Random(0).sample([*EDITS.values()], 30)) == {}


@pytest.mark.parametrize("seed", range(4))
def test_a_stack_of_harmless_edits_is_harmless(seed):
    random = Random(seed)
    source = output = random.choice(DECKS).read_bytes()
    for edit in (edits := random.sample(HARMLESS, 6)):
        output = edit.apply(output, random) or output
    assert alarms(compare(source, output)) == [], [edit.name for edit in edits]


@pytest.mark.sweep
@pytest.mark.parametrize("path", [*DECKS, *documents("real/*.pptx")], ids=file_name)
def test_every_edit_to_a_deck_is_judged_rightly(path, record_property):
    verdicts = judged(path.read_bytes(), EDITS.values())
    record_property("accuracy: deck edits", edit_counts(EDITS.values(), verdicts))
    assert wrong(verdicts) == {}
