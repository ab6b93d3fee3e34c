"""An invented bus company's half-year review, with charts, tables and an appendix."""

from pathlib import Path

from ..kit.slides.presentation import build_deck

SUFFIX = ".pptx"


def build() -> bytes:
    return build_deck(Path(__file__).parent)
