"""Writes every built-in document, to corpus/builtin or to the folder given."""

import sys
from pathlib import Path

from . import services_agreement

BUILDERS = {"services-agreement.docx": services_agreement.build}

if __name__ == "__main__":
    folder = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parents[1] / "builtin"
    for name, build in BUILDERS.items():
        (folder / name).write_bytes(build())
