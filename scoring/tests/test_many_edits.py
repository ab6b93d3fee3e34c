"""Tasks with very many edits: each is judged for itself, in work that grows no faster than they do."""

import cProfile
from random import Random

import pytest
from assignments import task
from tiny_docx import dele, docx, ins, p

from unscathed_scoring.errors import InvalidEdit
from unscathed_scoring.grading.grade import grade
from unscathed_scoring.grading.job import job_edits
from unscathed_scoring.search import Searchable

LAYOUTS = {
    "one paragraph": lambda items: [p(*(piece for item in items for piece in item))],
    "a paragraph each": lambda items: [p(*item) for item in items],
}


def price_list(layout, count, changed=(), last="The end"):
    def item(n):
        price = [dele(f"EUR {n}.00"), ins(f"EUR {n}.50")] if n in changed else [f"EUR {n}.00"]
        return ["One item costs ", *price, ". "]

    return docx(*LAYOUTS[layout]([*map(item, range(count)), [last]]))


def repricing(count):
    return task(
        *({"replace": {"find": f"EUR {n}.00", "with": f"EUR {n}.50"}} for n in range(count))
    )


def calls(function, *arguments):
    profile = cProfile.Profile()
    profile.runcall(function, *arguments)
    return sum(each.callcount for each in profile.getstats())


@pytest.mark.parametrize("layout", LAYOUTS)
def test_four_times_the_edits_take_about_four_times_the_work(layout):
    def work(count):
        edits, source = repricing(count), price_list(layout, count)
        output = price_list(layout, count, range(0, count, 2), last="Something else")
        return calls(grade, edits, source, output) + calls(job_edits, edits, source)

    grade(repricing(2), price_list(layout, 2), price_list(layout, 2))  # Loads what is loaded late.
    assert work(160) < 4.5 * work(40)


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("last", ["The end", "Something else"])
def test_just_the_edits_that_were_left_out_are_named(layout, seed, last):
    left_out = sorted(Random(seed).sample(range(60), 9))
    output = price_list(layout, 60, set(range(60)) - set(left_out), last)

    verdict = grade(repricing(60), price_list(layout, 60), output)

    assert verdict.outcome == ("incomplete" if last == "The end" else "damaged")
    undone = (each.message for each in verdict.findings if each.code == "TSK001")
    assert [each.split("“")[1].split("”")[0] for each in undone] == [
        f"EUR {n}.00" for n in left_out
    ]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("seed", range(3))
def test_any_choice_among_allowed_edits_in_repeating_text_is_safe(layout, seed):
    random = Random(seed)
    allowed = [{"replace": {"find": "cat", "with": "big dog", "all": True}}]
    edits = task({"replace": {"find": "First", "with": "Now"}}, allowed=allowed)
    words = (random.choice([["cat"], [dele("cat"), ins("big dog")]]) for _ in range(70))
    source = docx(*LAYOUTS[layout]([["First"], *[[" cat"]] * 70]))
    output = docx(*LAYOUTS[layout]([[dele("First"), ins("Now")], *([" ", *w] for w in words)]))

    assert grade(edits, source, output).outcome == "safe"


@pytest.mark.parametrize("padding", [0, 55, 60, 63, 64, 200])
def test_edits_that_overlap_are_refused_wherever_they_lie(padding):
    edits = ({"replace": {"find": find, "with": "x"}} for find in ("red green", "green blue"))
    with pytest.raises(InvalidEdit, match="overlaps"):
        job_edits(task(*edits), docx(p("." * padding + "red green blue")))


@pytest.mark.parametrize("words", ["", "a", "ab", "ba", "b\0a", "aba", "c"])
def test_a_search_finds_each_text_once_and_nothing_that_spans_two(words):
    texts = dict(enumerate(["ab", "", "abab", "a", "b", ""]))
    assert list(Searchable(texts).holding(words)) == [n for n in texts if words in texts[n]]
