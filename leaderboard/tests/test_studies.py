"""How the results of studies come to be on the site."""

import json

import pytest
from run_folders import QUICK, ROOT, attempts, build, write_run

from unscathed.runs.studies import write_study
from unscathed_leaderboard.studies import load_studies
from unscathed_leaderboard.studies.accumulation import Curve, Result, Step, Trial
from unscathed_scoring.errors import UnscathedError


def curve(name, edits, **remains):
    steps = [
        Step(outcome="safe", codes=[], cost_usd=0, edits=edits * step, **remains) for step in (0, 1)
    ]
    about = {"harness_digest": "0", "track": "library", "versions": {}, "model": None}
    ways = {"scripted": False, "isolated": True, "is_tracked": False, "is_saved_twice": False}
    return Curve(harness=name, steps=steps, **about, **ways)


def write(folder, *curves):
    trial = Trial(document="a", plan="0", places=["plain"], totals={"notes": 4}, curves=curves)
    write_study(folder, Result(scorer_digest="0", trials=[trial]))
    return folder


def test_a_study_is_linked_from_every_page_and_its_own_runs_are_not_ranked(tmp_path):
    study = write(tmp_path / "runs/experiments", curve("<tool>", 1))
    write_run(study / "inner", attempts("safe"), harness="inner")

    site = build(tmp_path / "site", tmp_path / "runs", QUICK, write(tmp_path / "more"))

    assert "inner" not in (site / "index.html").read_text()
    links = (site / "suites/quick/index.html").read_text()
    assert "../../studies/accumulation/index.html" in links and "Accumulation 2" in links
    page = (site / "studies/accumulation/index.html").read_text()
    assert "&lt;tool&gt;" in page and "<tool>" not in page


def test_to_edit_nothing_comes_last_and_is_not_credited_with_keeping_all(tmp_path):
    lossy = curve("lossy", 1, lost={"notes": 3}, copies={"notes": 2})
    write(tmp_path / "study", curve("idle", 0), lossy, curve("sound", 1))

    page = (
        build(tmp_path / "site", tmp_path / "study") / "studies/accumulation/index.html"
    ).read_text()

    assert page.index("sound") < page.index("lossy") < page.index("idle")
    assert "Kept all: sound." in page and "25% lossy" in page and "+2 lossy" in page


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"study": "accumulation", "format": 2}, "has format 2.*upgrade"),
        ({"study": "_lines", "format": 1}, "does not know"),
        ({"study": "accumulation", "format": 1}, "`scorer_digest`: Field required"),
        ([], "has no `format`"),
    ],
)
def test_a_result_that_cannot_be_read_is_refused_with_the_reason(tmp_path, fields, reason):
    (tmp_path / "study.json").write_text(json.dumps(fields))
    with pytest.raises(UnscathedError, match=reason):
        load_studies([tmp_path])


def test_in_the_published_study_the_control_made_every_edit_and_kept_everything():
    trials = Result.read(ROOT / "runs/experiments/accumulation").trials
    assert trials
    for trial in trials:
        [control] = (each for each in trial.curves if each.harness == "reference")
        assert control.last.edits == len(trial.places) and control.first_loss is None
        assert not any(map(trial.is_partial, trial.curves))
