"""Stores the result of a study, for `unscathed board` to find."""

from pathlib import Path

from unscathed.runs.durable import write_whole
from unscathed_leaderboard.studies import STUDY_FILE, StudyResult


def write_study(folder: Path, result: StudyResult) -> None:
    """Refuses to replace another study's result, or one from a newer version."""
    if (folder / STUDY_FILE).exists():
        result.read(folder)
    write_whole(folder / STUDY_FILE, result.model_dump_json(indent=1).encode() + b"\n")
