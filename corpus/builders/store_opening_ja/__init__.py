"""An invented grocer's plan for new shops, in Japanese, with Chinese and Korean summaries."""

from pathlib import Path

from ..kit.slides.presentation import build_deck

SUFFIX = ".pptx"


def build() -> bytes:
    return build_deck(Path(__file__).parent)
