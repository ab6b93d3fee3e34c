"""`make mutants` itself: which faults it makes, how it samples them, and what counts as a kill."""

import importlib
import json
import subprocess
import sys

import pytest

from mutants.population import describe, population, sample
from mutants.sabotage import EXITS
from mutants.workspace import JUDGES
from unscathed.paths import DATA

SOURCE = '''\
"""A docstring."""
def fee(hours: "int") -> "int":
    if hours < 8 and RATES:
        log("A message for people")
    while RATES:
        break
    return hours + RATES["day"]
RATES, log = {"day": 5}, len
'''


@pytest.fixture
def package(tmp_path):
    (tmp_path / "fees.py").write_text(SOURCE)
    return tmp_path


def test_each_operator_makes_its_fault_and_words_and_types_are_left_alone(package):
    assert [
        describe(SOURCE, each.position).replace("  →  ", " → ") for each in population(package)
    ] == [
        "hours < 8 and RATES → not (hours < 8 and RATES)",
        "hours < 8 and RATES → hours < 8 or RATES",
        "hours < 8 → hours >= 8",
        "hours < 8 → hours <= 8",
        "8 → 9",
        "log('A message for people') → nothing",
        "RATES → not RATES",
        "break → nothing",
        "return hours + RATES['day'] → return None",
        "hours + RATES['day'] → hours - RATES['day']",
        "'day' → 'XXday'",
        "'day' → 'XXday'",
        "5 → 6",
    ]


def test_a_sample_follows_from_its_seed_and_outlasts_edits_elsewhere(package):
    def chosen(seed):
        return [each.id for each in sample(population(package), seed, 5)]

    before = chosen(1)
    (package / "fees.py").write_text(f"import os\n{SOURCE}")
    assert chosen(1) == before != chosen(2)


TRIALS = """
import json, sys, types
from functools import partial
from pathlib import Path
from mutants import sabotage, trial
from mutants.population import describe, population
from mutants.reach import Judge

tree = Path.cwd()
file, trial._LEAST_PATIENCE = tree / "fees.py", 0.5
positions = {describe(file.read_text(), each.position): each.position for each in population(tree)}
judges = [Judge(f"test_fees.py::test_{name}", "", 0, {}, frozenset()) for name in ("file", "process", "fee")]
for change in sys.argv[1:]:
    found = trial.first_failure(types.SimpleNamespace(tree=tree), partial(sabotage.plant, file, positions[change]), judges)
    print(json.dumps([found.killer, "CPU time" in found.failure]), flush=True)
"""
TESTS = f"""
import subprocess
from pathlib import Path
import fees

def test_file(): assert Path(fees.__file__).read_text() == {SOURCE!r}
def test_process(): subprocess.run(["false"], check=True)
def test_fee(): assert fees.fee(1) == 6
"""


def test_only_a_change_of_behaviour_or_a_hang_is_a_kill(package):
    (package / "test_fees.py").write_text(TESTS)
    changes = ["5  →  6", "8  →  9", "break  →  nothing"]
    done = subprocess.run(
        [sys.executable, "-c", TRIALS, *changes], cwd=package, capture_output=True, check=True
    )
    killer = "test_fees.py::test_fee"
    assert [*map(json.loads, done.stdout.splitlines())] == [
        [killer, False],
        [None, False],
        [killer, True],
    ]


def test_the_tests_and_functions_that_a_campaign_names_are_there():
    """A judge that was renamed would drop out unnoticed, and its mutants would seem to survive."""
    assert [pattern for pattern in JUDGES if not any(DATA.glob(pattern))] == []
    for module, names in EXITS.items():
        assert set(names) <= set(vars(importlib.import_module(module))), module
