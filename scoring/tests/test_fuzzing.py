"""A fixed sample of what `make fuzz` tries, and proof that its oracle can fail."""

import pytest

from fuzz import oracle, seeds
from fuzz.recipes import Kitchen, varied
from unscathed_scoring.checker import check
from unscathed_scoring.fidelity import rules
from unscathed_scoring.findings import RULES


def cases(kind, count):
    kitchen = Kitchen(seeds.specimens(kind))
    return [kitchen.case(varied(b"", seed)) for seed in range(count)]


@pytest.mark.parametrize(
    "count", [25, pytest.param(1500, marks=pytest.mark.sweep)], ids=["a few", "many"]
)
@pytest.mark.parametrize("kind", seeds.SUFFIXES)
def test_a_mangled_file_gets_findings_or_a_clear_error(kind, count):
    mangled = cases(kind, count)
    for case in mangled:
        oracle.examine(case)
    found = [{RULES[each.code].effect for each in check(case.output)} for case in mangled]
    # Mutations that broke every file, or none, would leave most of the grader untried.
    assert 0.2 < sum("broken" in each for each in found) / count < 0.9


def test_every_cut_and_changed_byte_of_a_zip_directory_is_survived():
    data = cases("word", 1)[0].source
    for at in range(data.index(b"PK\x01\x02"), len(data), 3):
        oracle.read_archive(data[:at] + b"\xff" + data[at + 1 :])
        assert [each.code for each in check(data[:at])] == ["PKG002"]


def test_a_difference_between_a_file_and_itself_is_noticed(monkeypatch):
    monkeypatch.setattr(oracle, "compare", lambda *_: [rules.LOST.finding("gone")])
    with pytest.raises(oracle.Wrong):
        oracle.examine(cases("word", 1)[0])
