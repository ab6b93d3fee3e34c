"""Fetches a data set's two tables from the Hugging Face hub, and nothing else of it."""

import re
from pathlib import Path

from unscathed.tasks.export.tables import FILES_FILE, TASKS_FILE
from unscathed_scoring.errors import UnscathedError

_ADDRESS = re.compile(r"hf://(?:datasets/)?(?P<name>\w[\w.-]*/\w[\w.-]*)/?(?:@(?P<revision>.+))?")
_REVISION = re.compile(r"\w[\w.-]*(/\w[\w.-]*)*")


def download(address: str) -> Path:
    """Its folder in the hub library's cache."""
    match = _ADDRESS.fullmatch(address)
    if not match or not _REVISION.fullmatch(revision := match["revision"] or "main"):
        raise UnscathedError(f"write `{address}` as hf://OWNER/NAME or hf://OWNER/NAME@REVISION")
    try:
        from huggingface_hub import hf_hub_download
    except ImportError as error:
        raise UnscathedError("hf:// needs an extra: pip install 'unscathed[datasets]'") from error
    try:
        for name in (TASKS_FILE, FILES_FILE):
            path = hf_hub_download(match["name"], name, repo_type="dataset", revision=revision)
            folder = Path(path).parents[1]
            revision = folder.name  # The commit, so that both tables come from the same one.
    except Exception as error:  # Which errors it raises depends on its version's HTTP client.
        raise UnscathedError(f"cannot fetch {address}: {error}") from error
    return folder
