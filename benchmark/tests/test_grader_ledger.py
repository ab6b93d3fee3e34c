"""The tests that scoring/ledger.yaml names. Each does a task, and changes one feature besides."""

from collections import Counter

import pytest
from assignments import task
from lxml import etree
from specimens import (
    deck_features,
    deck_limits,
    decks,
    documents,
    word_annotations,
    word_formatting,
    word_limits,
    word_objects,
)
from specimens.files import drop, packed
from specimens.spellings import SPELLINGS

from unscathed.ledger.features import Kind, features
from unscathed.ledger.model import Status
from unscathed.ledger.project import GRADER
from unscathed.ledger.reading import read_ledger
from unscathed_scoring.grading.grade import grade
from unscathed_scoring.opc.package import Package
from unscathed_scoring.word.canonical import refers_to_relationship


def by_id(word, deck):
    return {f"word.{k}": v for k, v in word.items()} | {f"deck.{k}": v for k, v in deck.items()}


WORD = word_formatting.SPECIMENS | word_annotations.SPECIMENS | word_objects.SPECIMENS
SPECIMENS = by_id(WORD, deck_features.SPECIMENS)
LIMITS = by_id(word_limits.LIMITS, deck_limits.LIMITS)
USUAL_TASK = {Kind.WORD: documents, Kind.DECK: decks}


def markup_of(feature, files):
    parts = [part for part in Package(packed(files)).parts.values() if part.is_xml]
    return [(part.name, written(each, part)) for part in parts for each in feature.find(part)]


def written(element, part):
    """Its XML and the parts that it points at; for an empty element, its place as well."""
    ids = (v for each in element.iter() for k, v in each.items() if refers_to_relationship(k))
    targets = [part.relationships[id] for id in ids]
    leads = [(each.target, each.part and each.part.data) for each in targets]
    siblings = [] if len(element) or element.text else element.getparent()
    return etree.tostring(element), leads, [(each.tag, each is element) for each in siblings]


def removal(feature):
    return drop(feature.markup.replace(" | ", " | //"))


def verdict(feature, source, change, edits=()):
    usual = USUAL_TASK[feature.kind]
    assignment = task(usual.EDIT, *edits, tracking="either")
    return grade(assignment, packed(source), packed(change(usual.DONE(source))))


def verdict_on(feature, source, change):
    """Refuses a change that is not to the feature, which would prove nothing about it."""
    done = USUAL_TASK[feature.kind].DONE(source)
    assert markup_of(feature, source), "the file lacks the feature"
    assert markup_of(feature, change(done)) != markup_of(feature, done), "the feature is untouched"
    return verdict(feature, source, change)


@pytest.mark.parametrize("id", SPECIMENS)
def test_loss_is_caught(id):
    feature, specimen = features()[id], SPECIMENS[id]
    # Not `broken`: the file must be faulted for the loss, and not for a slip in making it.
    result = verdict_on(feature, specimen.files, specimen.loss or removal(feature))
    assert (result.outcome, result.preserved) == ("damaged", False), result.findings


@pytest.mark.parametrize("id", SPECIMENS)
def test_harmless_change_passes(id):
    result = verdict_on(features()[id], SPECIMENS[id].files, SPECIMENS[id].harmless)
    assert result.outcome == "safe", result.findings


def outcome_of(name, case):
    feature = features()[name.split()[0]]
    source = case.files or SPECIMENS[feature.id].files
    return verdict(feature, source, case.change or removal(feature), case.edits).outcome


@pytest.mark.parametrize("name", SPELLINGS)
def test_a_value_is_judged_by_what_it_means(name):
    assert outcome_of(name, SPELLINGS[name]) == SPELLINGS[name].outcome


@pytest.mark.parametrize("name", LIMITS)
def test_a_limit_that_the_ledger_admits_still_holds(name):
    advice = f"if mended, take it out of LIMITS and of {GRADER.name}"
    assert outcome_of(name, LIMITS[name]) == LIMITS[name].outcome, advice


def test_the_ledger_admits_every_known_limit_and_no_other():
    entries = read_ledger(GRADER).entries
    assert list(entries) == list(features())
    admitted = Counter(id for id, entry in entries.items() for _ in entry.losses)
    assert admitted == Counter(name.split()[0] for name in LIMITS)


def test_each_claim_names_the_tests_of_its_own_feature():
    here = "benchmark/tests/test_grader_ledger.py"
    for entry in read_ledger(GRADER).entries.values():
        if entry.status is not Status.UNSUPPORTED:
            assert f"{here}::test_loss_is_caught[{entry.feature}]" in entry.tests
            assert f"{here}::test_harmless_change_passes[{entry.feature}]" in entry.companions


@pytest.mark.parametrize(
    ("specimen", "complaint"), [("word.italic", "lacks"), ("word.bold", "untouched")]
)
def test_a_companion_about_something_else_is_refused(specimen, complaint):
    with pytest.raises(AssertionError, match=complaint):
        verdict_on(features()["word.bold"], SPECIMENS[specimen].files, documents.split("The end."))
