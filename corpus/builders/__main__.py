"""Writes all but the planted copies, to corpus/builtin or to the folder given."""

import importlib
import pkgutil
import sys
from pathlib import Path

_HERE = Path(__file__).parent
_NOT_DOCUMENTS = ("kit", "planted", "__main__")
_NAMES = [m.name for m in pkgutil.iter_modules([str(_HERE)]) if m.name not in _NOT_DOCUMENTS]

# Each module or package here has a `build`, and is named after its document.
_MODULES = {name: importlib.import_module(f"{__package__}.{name}") for name in _NAMES}
_BUILDERS = {
    name.replace("_", "-") + getattr(module, "SUFFIX", ".docx"): module.build
    for name, module in _MODULES.items()
}

if __name__ == "__main__":
    folder = Path(sys.argv[1]) if sys.argv[1:] else _HERE.parent / "builtin"
    for name, build in _BUILDERS.items():
        (folder / name).write_bytes(build())
