import random

import pytest
from apted import APTED, Config
from rapidfuzz.distance import Levenshtein

from unscathed.parse.metrics.teds import Leaf, structure, teds


class Node:
    def __init__(self, tag, leaf=None, children=()):
        self.tag, self.leaf, self.children = tag, leaf, list(children)


class PublishedCosts(Config):
    def rename(self, one, other):
        if one.tag != other.tag or (one.leaf and one.leaf[1:] != other.leaf[1:]):
            return 1
        return Levenshtein.normalized_distance(one.leaf.text, other.leaf.text) if one.leaf else 0


def plain_teds(*tables):
    trees = [
        Node("table", None, (Node("tr", None, (Node("td", c) for c in row)) for row in table))
        for table in tables
    ]
    nodes = max(len(table) + sum(map(len, table)) for table in tables)
    return max(1 - APTED(*trees, PublishedCosts()).compute_edit_distance() / nodes, 0)


def random_table(chance, rows):
    def leaf():
        text = "".join(chance.choices("ab", k=chance.randint(0, 3)))
        return Leaf(text, *chance.choices([1, 1, 1, 2], k=2))

    return [[leaf() for _ in range(chance.randint(0, 4))] for _ in range(chance.randint(1, rows))]


def edited(chance, table):
    """Rows are kept, replaced, dropped, split and joined."""
    result = []
    for row in table:
        other, cut = random_table(chance, 1), chance.randint(0, len(row))
        result += chance.choice([[row], [row], other, [], [row[:cut], row[cut:]], [row + other[0]]])
    return result


@pytest.mark.parametrize(("rows", "count"), [(4, 150), (16, 12)])
def test_teds_equals_the_plain_tree_edit_distance(rows, count):
    chance = random.Random(rows)
    for _ in range(count):
        one = random_table(chance, rows)
        other = chance.choice([random_table(chance, rows), edited(chance, one)])
        for pair in ((one, other), (structure(one), structure(other))):
            assert teds(*pair) == (pytest.approx(plain_teds(*pair)), False), pair


def test_a_table_of_2000_cells_is_scored_exactly():
    one = [[Leaf(f"{row}/{column}") for column in range(10)] for row in range(200)]
    other = [row[1:] if number % 50 == 0 else row for number, row in enumerate(one[:-1])]
    assert teds(one, other) == (pytest.approx(1 - (4 + 11) / 2200), False)


def test_a_search_that_was_cut_short_is_a_lower_bound_and_says_so():
    one = [[Leaf(chr(0x4E00 + row * 3 + column)) for column in range(3)] for row in range(30)]
    other = one[10:] + one[:10]
    exact, rough = teds(one, other), teds(one, other, most_steps=1)
    assert (exact.approximate, rough.approximate) == (False, True)
    assert rough.score <= exact.score
