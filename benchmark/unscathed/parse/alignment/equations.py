"""Finds a source's equations in an output, whether as LaTeX, MathML or bare symbols."""

from collections import Counter

from unscathed.parse.alignment import words
from unscathed.parse.alignment.passages import Passage, Token
from unscathed.parse.alignment.rooms import Rooms
from unscathed.parse.record import Span


def find_equations(gold: list[Passage], rooms: Rooms) -> list[tuple[Span, bool]]:
    """Each equation of the main flow, and whether its letters and digits are in its place."""
    unspent: dict[Token, str] = {}
    verdicts: list[tuple[Span, bool]] = []
    used: list[Token] = []
    for passage in gold:
        if passage.is_plain or rooms.is_anywhere(passage):
            continue
        room = [token for token in rooms.around(passage) if token.role != "label"]
        equations = passage.block.spans("equation")
        found = [_spend(each.text, room, unspent) for each in equations]
        if passage.block.spans("embedded"):
            used += room
        elif any(found):
            folded = words.fold(" ".join(each.text for each in equations))
            holders = {passage.counterpart(), *(t.passage for t in room if _is_math(t, folded))}
            used += (token for token in room if token.passage in holders)
        if passage.aside is None:
            verdicts += zip(equations, found, strict=True)
    for token in used:
        token.is_excused = True
    return verdicts


def _spend(equation: str, room: list[Token], unspent: dict[Token, str]) -> bool:
    """A character of the output stands for one equation only."""
    needed = Counter(each for each in equation.lower() if each.isascii() and each.isalnum())
    folded = words.fold(equation)
    if not needed:
        return any(_is_math(token, folded) for token in room)
    left = {}
    for token in room:
        if _is_command(token) and token.text not in folded:
            continue
        rest = ""
        for character in unspent.get(token, token.text):
            if needed[character] > 0:
                needed[character] -= 1
            else:
                rest += character
        left[token] = rest
        if not needed.total():
            unspent.update(left)
            return True
    return False


def _is_math(token: Token, equation: str) -> bool:
    return token.role == "equation" or token.text == "\\" or token.text in equation


def _is_command(token: Token) -> bool:
    """Whether it is the name in a LaTeX command, and not the letter after a line break."""
    number = token.place[1]
    before = [each.text for each in token.passage.tokens[max(number - 2, 0) : number]]
    is_name = token.text.isalpha() and not token.spaced
    return is_name and before[-1:] == ["\\"] and before != ["\\", "\\"]
