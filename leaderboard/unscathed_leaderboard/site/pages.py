"""Renders every page of a site."""

from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from unscathed_leaderboard import formats
from unscathed_leaderboard.catalogue import Exposure
from unscathed_leaderboard.intervals import ENOUGH_DOCUMENTS
from unscathed_leaderboard.site import charts, limits, summaries
from unscathed_leaderboard.site.evidence import evidence_of
from unscathed_leaderboard.site.folder import FRONT_PAGE
from unscathed_leaderboard.site.model import Site, Suite, slug
from unscathed_leaderboard.studies import Page
from unscathed_scoring.findings import DefectClass

_PACKAGE = "unscathed_leaderboard"
_ASSETS = ("style.css", "documents.css", "tables.js")


def write_pages(site: Site, folder: Path) -> None:
    for path, template, values in _pages(site):
        text = _environment(path.count("/")).get_template(template).render(site=site, **values)
        _write(folder / path, text.encode())
    for study in site.studies:
        for name, content in study.result.files(study.folder, site.catalogue):
            _write(folder / study.page(name), content)
    for name in _ASSETS:
        asset = files(_PACKAGE) / "templates" / "assets" / name
        _write(folder / "assets" / name, asset.read_bytes())


def _write(file: Path, content: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content)


def _pages(site: Site) -> Iterator[Page]:
    for name in (FRONT_PAGE, "method.html", "data.html", "credits.html"):
        yield name, name, {}
    for suite in site.suites:
        yield from _suite_pages(suite)
    for study in site.studies:
        for name, template, values in study.result.pages():
            yield study.page(name), template, {"study": study, "result": study.result, **values}
    for evidence in evidence_of(site.evidence, site.catalogue):
        yield str(evidence.attempt.path), "evidence.html", {"evidence": evidence}


def _suite_pages(suite: Suite) -> Iterator[Page]:
    yield suite.page("index"), "suite.html", {"suite": suite}
    yield suite.page("tasks"), "tasks.html", {"suite": suite}
    for name in {*map(str, DefectClass), *suite.values("class")}:
        yield suite.defect_page(name), "defect.html", {"suite": suite, "name": name}
    for pipeline in suite.pipelines:
        yield pipeline.path, "pipeline.html", {"pipeline": pipeline}
        yield pipeline.badge, "badge.svg", {"pipeline": pipeline}
    for task in suite.tasks:
        if task.path:
            yield task.path, "task.html", {"task": task}
    for (first, second), path in suite.duels.items():
        if suite.pipelines.index(first) < suite.pipelines.index(second):
            yield path, "versus.html", {"first": first, "second": second}


@cache
def _environment(depth: int) -> Environment:
    """Every link is relative, so the site works from disk and under any path."""
    environment = Environment(
        loader=PackageLoader(_PACKAGE),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals.update(root="../" * depth, Exposure=Exposure, DefectClass=DefectClass)
    environment.globals.update(formats=formats, charts=charts, limits=limits, summaries=summaries)
    environment.globals.update(ENOUGH_DOCUMENTS=ENOUGH_DOCUMENTS)
    environment.filters.update(slug=slug, percent=formats.percent, short=formats.short_digest)
    environment.filters.update(commas="{:,}".format)
    return environment
