"""Rewrites the tables of the pages given, or of all pages."""

import sys
from pathlib import Path

from unscathed.doc_tables import pages, with_tables

for file in [*map(Path, sys.argv[1:])] or pages(Path()):
    page = file.read_text(encoding="utf-8")
    if (fresh := with_tables(page, Path("runs"))) != page:
        file.write_text(fresh, encoding="utf-8")
