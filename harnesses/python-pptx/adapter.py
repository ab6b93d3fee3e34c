"""python-pptx as most scripts use it: assign to the `text` of a paragraph or a text frame."""

from harness_kit import Change, Edit, Job, Report, run, stacking
from harness_python_pptx import Frame, Paragraph, Run, edit_deck, emphasise
from harness_search import Replacement

Origins = list[int | None]


def edit_slides(job: Job) -> Report:
    # Each frame's paragraphs as they now stand: an index in the input, or None for a new one.
    origins: dict[str, Origins] = {}

    def plan(frame: Frame, edit: Edit) -> Change:
        address = repr([edit[key] for key in ("slide", "story", "shape", "cell")])
        known = origins.setdefault(address, [*range(len(frame.paragraphs))])
        return lambda: _change(frame, edit, known)

    return edit_deck(stacking(job), plan)


def _change(frame: Frame, edit: Edit, origins: Origins) -> None:
    at = origins.index(edit["paragraph_index"])
    match edit["op"]:
        case "replace":
            _replace(frame.paragraphs[at], Replacement(edit["start"], edit["find"], edit["with"]))
        case "format":
            _format(frame.paragraphs[at], edit)
        case "set_cell":
            frame.text = edit["text"]
        case "insert_paragraph":
            at += edit["position"] == "after"
            _insert(
                frame, at, edit["text"], frame.paragraphs[origins.index(edit["like_index"])].level
            )
            origins.insert(at, None)
        case "delete_paragraph":
            _write(frame, _lines(frame)[:at] + _lines(frame)[at + 1 :])
            del origins[at]


def _replace(paragraph: Paragraph, replacement: Replacement) -> None:
    [paragraph.text] = replacement.within([paragraph.text.replace("\v", "\n")])


def _format(paragraph: Paragraph, edit: Edit) -> None:
    """No call splits a run, so the paragraph is written again as three."""
    text, start, end = paragraph.text, edit["start"], edit["start"] + len(edit["find"])
    paragraph.text = text[:start]
    for words in _append(paragraph, text[start:end]):
        emphasise(words, edit)
    _append(paragraph, text[end:])


def _append(paragraph: Paragraph, text: str) -> list[Run]:
    """A run cannot hold a line break."""
    runs: list[Run] = []
    for line in text.split("\v"):
        if runs:
            paragraph.add_line_break()
        runs.append(paragraph.add_run())
        runs[-1].text = line
    return runs


def _insert(frame: Frame, at: int, text: str, level: int) -> None:
    lines = _lines(frame)
    if at < len(lines):
        _write(frame, [*lines[:at], (text, level), *lines[at:]])
    else:
        paragraph = frame.add_paragraph()
        paragraph.text, paragraph.level = text, level


def _lines(frame: Frame) -> list[tuple[str, int]]:
    return [(each.text, each.level) for each in frame.paragraphs]


def _write(frame: Frame, lines: list[tuple[str, int]]) -> None:
    """No call removes a paragraph or puts one in the middle, so all are written again."""
    frame.text = "\n".join(text for text, _ in lines)
    for paragraph, (_, level) in zip(frame.paragraphs, lines, strict=False):
        paragraph.level = level


if __name__ == "__main__":
    run(edit_slides)
