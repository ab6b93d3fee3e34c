"""Takes every word out of a sketch. No list of names could be trusted to be whole."""

from unscathed_leaderboard.drawing.sketch import Letter, Sketch

_KEPT = frozenset(" \t\n.,;:!?()[]-–—•“”‘’")


class Mask:
    """One for both sides, so that an author has the same alias in each."""

    def __init__(self) -> None:
        self._aliases: dict[str, str] = {}

    def apply(self, sketch: Sketch) -> None:
        for line in sketch.lines():
            line.letters = list(map(self._letter, line.letters))
        for balloon in sketch.balloons:
            balloon.author = self._alias(balloon.author)

    def _letter(self, letter: Letter) -> Letter:
        text = letter.text
        if "chip" not in letter.looks and text not in _KEPT:
            text = "0" if text.isdigit() else "x"
        redlines = (each._replace(author=self._alias(each.author)) for each in letter.redlines)
        return letter._replace(text=text, redlines=tuple(redlines))

    def _alias(self, author: str) -> str:
        return self._aliases.setdefault(author, f"Reviewer {len(self._aliases) + 1}")
