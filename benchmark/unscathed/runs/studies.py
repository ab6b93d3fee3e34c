"""Stores the result of a study, for `unscathed board` to find."""

from pathlib import Path

from unscathed.runs.durable import write_whole
from unscathed_leaderboard.studies import STUDY_FILE, StudyResult


def write_study(folder: Path, result: StudyResult) -> None:
    result.earlier(folder)
    write_whole(folder / STUDY_FILE, result.model_dump_json(indent=1).encode() + b"\n")
