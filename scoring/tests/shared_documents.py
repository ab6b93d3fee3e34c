"""Finds the third-party documents, which are never part of the repository."""

import os
from pathlib import Path

import pytest

SHARED = Path(os.environ.get("UNSCATHED_SHARED") or Path(__file__).parents[3] / "shared")
DOCUMENTS = SHARED / "documents"

needs_documents = pytest.mark.skipif(
    not DOCUMENTS.is_dir(), reason="no folder of third-party documents; set UNSCATHED_SHARED"
)


def documents(pattern):
    """The files that match, or one skipped parameter that says why there are none."""
    return sorted(DOCUMENTS.glob(pattern)) or [pytest.param(None, marks=needs_documents)]


def file_name(path):
    """For `ids=`."""
    return getattr(path, "name", None)
