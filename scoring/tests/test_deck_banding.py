"""A row that is added to a banded table shifts the bands, and an editor may hold them in place."""

import pytest
from deck_verdicts import verdict
from tiny_pptx import DECLARATIONS, cell, pptx, related, slide, table

FILLS = {"L": "EEEEEE", "D": "CCCCCC", "H": "003366", "R": "FF0000"}
NEW_ROW = {"insert_row": {"after": "One", "cells": ["New"]}}


def fill(key):
    return f'<a:solidFill><a:srgbClr val="{FILLS[key]}"/></a:solidFill>' if key in FILLS else ""


def banded(names, painted):
    """One column. `painted` has a letter for each cell's own fill, or a dot."""
    regions = "".join(
        f"<a:{name}><a:tcStyle><a:fill>{fill(key)}</a:fill></a:tcStyle></a:{name}>"
        for name, key in {"wholeTbl": "L", "band1H": "D", "firstRow": "H"}.items()
    )
    styles = f'<a:tblStyleLst {DECLARATIONS}><a:tblStyle styleId="S">{regions}</a:tblStyle></a:tblStyleLst>'
    rows = zip(names.split(), painted, strict=True)
    shape = table(*([cell(name, f"<a:tcPr>{fill(key)}</a:tcPr>")] for name, key in rows))
    shape = shape.replace(
        'firstRow="1"/>', 'firstRow="1" bandRow="1"><a:tableStyleId>S</a:tableStyleId></a:tblPr>'
    )
    return related(pptx(slide("Plan", shape)), "presentation", "tableStyles", styles)


@pytest.mark.parametrize(
    ("painted", "expected"),
    [
        (".....", "safe"),
        ("..DLD", "safe"),
        ("HDLDL", "safe"),
        (".L...", "damaged FID012"),
        ("...R.", "damaged FID012"),
        ("L....", "damaged FID012"),
        ("..H..", "incomplete TSK003"),
    ],
)
def test_a_cell_may_spell_out_the_fill_that_it_had_or_would_get(painted, expected):
    source, output = banded("Item One Two Six", "...."), banded("Item One New Two Six", painted)
    assert verdict(source, output, NEW_ROW) == expected


def test_a_fill_of_its_own_does_not_give_way_to_the_styles():
    source, output = banded("Item One Two Six", "..R."), banded("Item One New Two Six", ".....")
    assert verdict(source, output, NEW_ROW) == "damaged FID012"
