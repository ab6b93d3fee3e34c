"""HTML, since pandoc's Markdown has no standard form for merged cells."""

import sys

import pypandoc

OPTIONS = [
    "--standalone",  # Otherwise the title is dropped, as metadata.
    "--track-changes=all",  # Otherwise the comments are dropped.
    "--mathml",
    "--wrap=none",
]

source, output = sys.argv[1:]
pypandoc.convert_file(source, "html", "docx", OPTIONS, outputfile=output, verify_format=False)
