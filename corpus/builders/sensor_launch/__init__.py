"""An invented maker of soil sensors briefs its resellers, with diagrams and crowded slides."""

from pathlib import Path

from ..kit.slides.presentation import build_deck

SUFFIX = ".pptx"


def build() -> bytes:
    return build_deck(Path(__file__).parent)
