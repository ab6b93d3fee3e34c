"""Cuts words out. The fields and notes that lie wholly within them go too."""

from blocks import track_block
from fields import fields_in, spell_out
from lxml.etree import _Element
from markup import DELETIONS, name, nearest
from revisions import Editor
from spans import runs_of
from text import live_runs, pieces

NOTE_REFERENCES = ("footnoteReference", "endnoteReference")


def cut(editor: Editor, paragraph: _Element, start: int, end: int) -> None:
    words = {run[-1] for run in runs_of(editor, paragraph, start, end)}
    for simple in list(nearest(paragraph, "fldSimple", skip=("r", *DELETIONS))):
        if any(piece in words for piece, _ in pieces(simple)):
            spell_out(simple)
    everything = [piece for run in live_runs(paragraph) for piece in run if name(piece) != "rPr"]
    places = [place for place, piece in enumerate(everything) if piece in words]
    span = everything[places[0] : places[-1]]
    going = words | {each for each in span if name(each) in NOTE_REFERENCES}
    staying = {piece for piece, _ in pieces(paragraph)} - words
    for field in fields_in(everything):
        if staying.isdisjoint(field) and not {*span, *words}.isdisjoint(field):
            going.update(each for each in field if name(each) != "commentReference")
    for piece in filter(going.__contains__, everything):
        run = editor.isolate(piece)
        for _, note in editor.targets.notes(run):
            track_block(editor, note, "del")
        editor.delete(run)
