"""How the results of studies come to be on the site."""

import json

import pytest
from command_line import invoke
from run_folders import QUICK, ROOT, attempts, build, write_run

from unscathed.runs.studies import write_study
from unscathed_leaderboard.ranking import rank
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


def test_a_study_is_linked_from_every_page_and_its_own_steps_are_not_ranked(tmp_path):
    study = write(tmp_path / "runs/experiments", curve("<tool>", 1))
    write_run(study / "steps/01/inner", attempts("safe"))

    site = build(tmp_path / "site", tmp_path / "runs", QUICK, write(tmp_path / "more"))

    assert "inner" not in (site / "index.html").read_text()
    links = (site / "suites/quick/index.html").read_text()
    assert "../../studies/accumulation/index.html" in links and "Accumulation 2" in links
    page = (site / "studies/accumulation/index.html").read_text()
    assert "&lt;tool&gt;" in page and "<tool>" not in page


@pytest.mark.parametrize("place", [".", "mine", "mine/tool"])
def test_a_study_that_is_stored_among_runs_hides_none_of_them(tmp_path, place):
    write_run(tmp_path / "mine/tool", attempts("safe"))
    write(tmp_path / place)
    assert [entry.name for entry in rank([tmp_path])] == ["tool"]


@pytest.mark.parametrize(
    ("study", "spoil", "reason"),
    [
        ("accumulation", lambda fields: fields["trials"][0].update(places=[]), "places"),
        ("accumulation", lambda fields: fields["trials"][0].update(totals={}), "totals"),
        ("detectors", lambda fields: fields["versions"].update(mine="1"), "no detector `mine`"),
        ("detectors", lambda fields: fields["trials"][0]["readings"].clear(), "every detector"),
        ("detectors", lambda fields: fields.pop("sample"), "`sample`"),
    ],
)
def test_an_edited_result_whose_parts_do_not_fit_is_refused(tmp_path, study, spoil, reason):
    spoil(fields := json.loads((ROOT / "runs/experiments" / study / "study.json").read_bytes()))
    (tmp_path / "study.json").write_text(json.dumps(fields))
    with pytest.raises(UnscathedError, match=reason):
        load_studies([tmp_path])


def test_damaged_private_names_are_refused_by_their_file(tmp_path):
    (write(tmp_path / "study", curve("tool", 1)) / "private-names.json").write_text("{")
    said = invoke("board", tmp_path / "study", "--private", "--out", tmp_path, exit_code=2)
    assert "private-names.json is damaged" in said


@pytest.mark.parametrize("study", ["render", "detectors"])
def test_the_folder_of_another_study_is_refused_before_any_work(tmp_path, study):
    words = ("experiment", study, tmp_path / "no such run", "--out", write(tmp_path))
    assert "another study" in invoke(*words, exit_code=2)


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
        ({"study": "outputs", "format": 1}, "does not know"),
        ({"study": "accumulation", "format": 1}, "scorer_digest: Field required"),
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
