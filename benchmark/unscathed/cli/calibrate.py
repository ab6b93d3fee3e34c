"""`unscathed calibrate`: how well text fit agrees with a renderer."""

from importlib.util import find_spec

import click

from unscathed.cli._text import echo_plain
from unscathed_scoring.errors import UnreadableFile, UnscathedError


@click.command()
@click.argument("decks", nargs=-1)
@click.option("--misses", is_flag=True, help="List each text whose line counts differ.")
def command(decks: tuple[str, ...], misses: bool) -> None:
    """Compare predicted lines with LibreOffice's, on DECKS or else on the real decks.

    DECKS are files, folders or globs.
    Exits 1 unless 97% of line counts are exact and the median line pitch is within 0.1%.
    """
    if find_spec("pypdfium2") is None:
        raise UnscathedError("calibration needs pypdfium2; install the extra `calibration`")
    from unscathed.calibration import report
    from unscathed.calibration.comparison import Comparison
    from unscathed.calibration.libreoffice import LibreOffice
    from unscathed.check_gate.files import find_documents
    from unscathed.corpus.documents import real_paths
    from unscathed.corpus.manifest import real_documents
    from unscathed.user_files.folders import DECK_SUFFIXES

    comparison = Comparison(LibreOffice())
    real = [each for each in real_documents() if each.kind == "pptx"]
    for path in find_documents(decks, DECK_SUFFIXES) if decks else real_paths(real):
        try:
            comparison.add(path)
        except UnreadableFile as error:
            raise UnscathedError(f"{path}: {error}") from error
    if not comparison.samples:
        raise UnscathedError("these decks hold no text that can be compared")
    for line in (*(report.misses(comparison) if misses else ()), *report.lines_of(comparison)):
        echo_plain(line)
    if not decks:
        report.record_figures(comparison)
    raise SystemExit(not report.meets_goals(comparison))
