"""An invented warehouse's induction course: an old 4:3 deck with a script and a quiz."""

from pathlib import Path

from ..kit.slides.presentation import build_deck

SUFFIX = ".pptx"


def build() -> bytes:
    return build_deck(Path(__file__).parent)
