"""The differences that are found between two sequences, however long, turn one into the other."""

import random

import pytest

from unscathed_scoring.fidelity import diff


def applied(old, new, hunks):
    result = list(old)
    for a0, a1, b0, b1 in reversed(hunks):
        result[a0:a1] = new[b0:b1]
    return result


@pytest.mark.parametrize("length", [40, 3000, 21000])
@pytest.mark.parametrize("seed", range(2))
def test_scattered_edits_are_found_and_nothing_else_is(length, seed):
    chance = random.Random(seed)
    old = [each if each % 3 else "the" for each in range(length)]
    new = list(old)
    for at in sorted([0, *chance.sample(range(1, length - 1), 8), length - 1], reverse=True):
        new[at : at + 1] = [f"new {at}"] * chance.randrange(3)
    hunks = diff.hunks(old, new)
    assert applied(old, new, hunks) == new
    assert sum(each.a1 - each.a0 for each in hunks) <= 10


def test_a_passage_that_moves_in_a_long_text_is_all_that_differs():
    old = list(range(3000))
    new = [*old[100:], *old[:100]]
    assert diff.hunks(old, new) == [(0, 100, 0, 0), (3000, 3000, 2900, 3000)]


def test_a_long_text_that_repeats_itself_is_still_lined_up():
    old, new = ["a", "b"] * 1500, ["x", *["a", "b"] * 1499, "y"]
    hunks = diff.hunks(old, new)
    assert applied(old, new, hunks) == new
    assert sum(each.a1 - each.a0 + each.b1 - each.b0 for each in hunks) == 4


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("EUR 12,000.50.", ["EUR", " ", "12,000.50", "."]),
        ("a日本b", ["a", "日", "本", "b"]),
        ("ไทย\n", ["ไ", "ท", "ย", "\n"]),
    ],
)
def test_a_figure_is_one_word_and_a_script_without_spaces_has_one_for_each_letter(text, words):
    assert diff.words(text) == words
