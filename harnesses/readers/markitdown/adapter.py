"""Markdown, which is all that MarkItDown writes. The style map names only Word's own styles."""

import sys
from pathlib import Path

from markitdown import MarkItDown

source, output = map(Path, sys.argv[1:])
styles = Path(__file__).with_name("styles.txt").read_text(encoding="utf-8")
output.write_text(MarkItDown(style_map=styles).convert(source).markdown, encoding="utf-8")
