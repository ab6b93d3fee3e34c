"""Docling's own JSON. Its Markdown and HTML exports leave out layers that this keeps."""

import sys
from pathlib import Path

from docling.document_converter import DocumentConverter
from docling_core.types.doc import ImageRefMode

source, output = map(Path, sys.argv[1:])
document = DocumentConverter().convert(source).document
document.save_as_json(output, image_mode=ImageRefMode.PLACEHOLDER, indent=0)
