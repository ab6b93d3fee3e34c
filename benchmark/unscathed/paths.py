"""Where the shipped data and the cache are."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent

# The wheel carries tasks/, corpus/ and harnesses/ inside the package; a checkout has them on top.
DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parents[1]


def cache_dir() -> Path:
    return Path(os.environ.get("UNSCATHED_CACHE") or platformdirs.user_cache_dir("unscathed"))
