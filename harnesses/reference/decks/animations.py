"""Keeps animations on their paragraphs, which they name by number."""

from lxml.etree import _Element

from decks.elements import every, maybe, name_of, remove
from decks.presentation import id_of


def make_way(shape: _Element, index: int) -> None:
    """For a paragraph that now has this index."""
    for span in _spans(shape):
        for key in ("st", "end"):
            span.set(key, str((at := int(span.attrib[key])) + (at >= index)))


def withdraw(shape: _Element, index: int) -> None:
    """For the paragraph at this index, which is about to go."""
    for span in _spans(shape):
        first, last = int(span.attrib["st"]), int(span.attrib["end"])
        if first == last == index:
            _remove_effect(span)
        span.attrib.update({"st": str(first - (first > index)), "end": str(last - (last >= index))})
    if (timing := maybe(shape.getroottree().getroot(), "timing")) is not None:
        _tidy(timing, id_of(shape))


def _spans(shape: _Element) -> list[_Element]:
    targets = every(shape.getroottree().getroot(), ".//spTgt")
    own = (each for each in targets if each.get("spid") == id_of(shape))
    return [span for each in own for span in every(each, "txEl/pRg")]


def _remove_effect(span: _Element) -> None:
    """With the groups and the click that held nothing else."""
    effect, *groups = list(span.iterancestors("{*}par", "{*}seq")) or [span]
    remove(effect)
    for group in groups:
        if not every(group, ".//cBhvr") and not every(group, ".//cMediaNode"):
            remove(group)


def _tidy(timing: _Element, shape_id: str | None) -> None:
    if not any(each.get("spid") == shape_id for each in every(timing, ".//spTgt")):
        remove(*(each for each in every(timing, "bldLst/bldP") if each.get("spid") == shape_id))
    remove(*(each for each in timing if name_of(each) in ("tnLst", "bldLst") and not len(each)))
    if not len(timing):
        remove(timing)
