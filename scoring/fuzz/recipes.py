"""The fuzzer's input is a recipe: which seed to take, and what to do to it."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from fuzz.choices import Dice, Donors
from fuzz.packages import mutated, zipped
from fuzz.seeds import Seed
from unscathed_scoring.grading.edits import Assignment

_STEP = 4
_MOST_STEPS = 10


class Case(NamedTuple):
    task: Assignment
    source: bytes
    output: bytes


def varied(recipe: bytes, seed: int) -> bytes:
    """With another seed, with a step less, or with a few more."""
    dice = Random(seed)
    steps = _steps(recipe)
    if not steps or dice.random() < 0.2:
        steps = [dice.randbytes(_STEP)]
    while len(steps) > 1 and (dice.random() < 0.3 or len(steps) > _MOST_STEPS):
        del steps[dice.randrange(1, len(steps))]
    return b"".join(steps) + dice.randbytes(_STEP * dice.randint(1, 4))


def _steps(recipe: bytes) -> list[bytes]:
    return [recipe[at : at + _STEP] for at in range(0, len(recipe), _STEP)]


class Kitchen:
    def __init__(self, seeds: Iterable[Seed]) -> None:
        self._seeds = list(seeds)
        self._donors = Donors(files for _, *both in self._seeds for files in both)

    def case(self, recipe: bytes) -> Case:
        """A step changes the output, or both files alike, as when the source was odd already."""
        first, *steps = map(int.from_bytes, _steps(recipe) or [b""])
        task, source, output = self._seeds[first % len(self._seeds)]
        edited = [name for name in output if output[name] != source.get(name)]
        edited = edited or ["word/document.xml", "ppt/slides/slide1.xml"]
        for step in steps:
            output = mutated(output, Dice(step), self._donors, edited)
            if step % 2:
                source = mutated(source, Dice(step), self._donors, edited)
        return Case(task, zipped(source), zipped(output))
