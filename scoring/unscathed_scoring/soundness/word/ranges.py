"""Ranges are a start and a later end that share an id."""

from collections.abc import Iterator

from unscathed_scoring.opc.xml import Element, tag_of
from unscathed_scoring.soundness.word.reading import id_of


def unpaired(edges: list[Element], ends: dict[str, str]) -> Iterator[Element]:
    """Ends that nothing opened, then starts that nothing closed. `ends` gives each start's end."""
    waiting: dict[tuple[str, str | None], list[Element]] = {}
    for edge in edges:
        tag = tag_of(edge)
        if tag in ends:
            waiting.setdefault((ends[tag], id_of(edge)), []).append(edge)
        elif starts := waiting.get((tag, id_of(edge))):
            starts.pop()
        else:
            yield edge
    for starts in waiting.values():
        yield from starts
