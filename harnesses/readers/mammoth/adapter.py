"""HTML, since mammoth's Markdown is deprecated. The style map names only Word's own styles."""

import sys
from pathlib import Path

import mammoth

source, output = map(Path, sys.argv[1:])
with source.open("rb") as document:
    result = mammoth.convert_to_html(
        document,
        style_map=Path(__file__).with_name("styles.txt").read_text(encoding="utf-8"),
        convert_image=mammoth.images.img_element(lambda image: {"src": "picture"}),
    )
output.write_text(result.value, encoding="utf-8")
