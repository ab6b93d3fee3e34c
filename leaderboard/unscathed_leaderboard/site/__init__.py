"""Builds the leaderboard as a folder of static files."""

from collections.abc import Sequence
from pathlib import Path

from unscathed_leaderboard.catalogue import Catalogue
from unscathed_leaderboard.database import open_runs
from unscathed_leaderboard.site.downloads import add_downloads, write_downloads
from unscathed_leaderboard.site.folder import FRONT_PAGE, replacing_site
from unscathed_leaderboard.site.gathering import gather
from unscathed_leaderboard.site.naming import name_studies
from unscathed_leaderboard.site.pages import write_pages
from unscathed_leaderboard.studies import load_studies


def build_site(run_dirs: Sequence[Path], out: Path, catalogue: Catalogue, evidence: int) -> Path:
    """Returns the front page. At most `evidence` attempts get a page of their own."""
    with replacing_site(out) as draft:
        with open_runs(run_dirs) as database:
            site = gather(database, catalogue, evidence)
            site.downloads = write_downloads(database, draft)
            site.studies = list(name_studies(load_studies(run_dirs)))
            for study in site.studies:
                add_downloads(study, database, draft)
        write_pages(site, draft)
    return out / FRONT_PAGE
