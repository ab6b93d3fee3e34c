import json
from collections import Counter
from pathlib import Path
from statistics import fmean

import pytest
from command_line import invoke
from run_folders import attempt, attempts, random_attempts, write_run

from unscathed_leaderboard.intervals import clustered, difference_of_rates, rate
from unscathed_leaderboard.ranking import by_board, rank
from unscathed_leaderboard.terminal import print_ranking
from unscathed_scoring.errors import UnscathedError


def places(*run_dirs):
    return [(entry.run.harness, entry.rank) for entry in rank(run_dirs)]


def append(folder, data):
    with (folder / "attempts.jsonl").open("ab") as file:
        file.write(data)


def test_figures_equal_an_independent_recount(tmp_path):
    written = {f"tool-{seed}": random_attempts(seed, tasks=60, epochs=2) for seed in range(3)}
    for name, rows in written.items():
        write_run(tmp_path / name, rows, epochs=2)

    found = {entry.run.harness: entry.figures for entry in rank([tmp_path])}

    for name, rows in written.items():
        assert found[name].outcomes == Counter(row["outcome"] for row in rows)
        assert found[name].silent == sum(row["silent"] for row in rows)
        assert found[name].defects == Counter(
            each
            for row in rows
            if row["outcome"] != "safe"
            for each in {f["defect_class"] for f in row["findings"] if f["severity"] != "info"}
        )
        for figure in ("tokens", "cost_usd", "tool_calls", "seconds"):
            known = [row[figure] for row in rows if row[figure] is not None]
            mean = getattr(found[name], figure)
            assert (mean.value, mean.known) == (pytest.approx(fmean(known)), len(known))


def test_the_published_run_opens_whole():
    folder = Path(__file__).parents[2] / "runs" / "quick"
    entries = rank([folder])
    assert {entry.run.harness for entry in entries} == {each.name for each in folder.glob("[a-z]*")}
    for entry in entries:
        lines = (folder / entry.run.harness / "attempts.jsonl").read_text().splitlines()
        assert entry.figures.outcomes == Counter(json.loads(line)["outcome"] for line in lines)


def safe_on_first(count, otherwise="declined", **fields):
    return [
        attempt(n, document=f"{n % 10}.docx")
        if n < count
        else attempt(n, otherwise, document=f"{n % 10}.docx", **fields)
        for n in range(100)
    ]


def test_those_that_the_data_cannot_separate_share_a_rank_and_stand_by_their_figures(tmp_path):
    write_run(tmp_path / "best", safe_on_first(90))
    write_run(tmp_path / "close", safe_on_first(89))
    write_run(tmp_path / "a-quiet", safe_on_first(50, "damaged", silent=True))
    write_run(tmp_path / "honest", safe_on_first(50))

    assert places(tmp_path) == [("best", 1), ("close", 1), ("honest", 3), ("a-quiet", 3)]


def test_a_rank_after_a_shared_one_skips_the_places_taken(tmp_path):
    for name, safe in (("a", 90), ("b", 87), ("c", 84), ("d", 84), ("e", 20)):
        write_run(tmp_path / name, safe_on_first(safe))

    # Only "a" is clearly safer than "c" and "d".
    assert places(tmp_path) == [("a", 1), ("b", 1), ("c", 3), ("d", 3), ("e", 5)]


def test_a_lead_that_comes_from_one_document_separates_nobody(tmp_path):
    for folder, document in (("bunched", lambda n: n // 10), ("spread", lambda n: n % 10)):
        for name, failures in (("a", 0), ("b", 10)):
            rows = [
                attempt(n, "error" if n < failures else "safe", document=str(document(n)))
                for n in range(100)
            ]
            write_run(tmp_path / folder / name, rows)

    assert places(tmp_path / "bunched") == [("a", 1), ("b", 1)]
    assert places(tmp_path / "spread") == [("a", 1), ("b", 2)]


def test_intervals_and_differences_are_those_of_the_rows(tmp_path):
    written = [random_attempts(seed, tasks=40, epochs=2) for seed in range(2)]
    for number, rows in enumerate(written):
        write_run(tmp_path / str(number), rows, epochs=2)
    gaps = Counter()
    for a, b in zip(*written, strict=True):
        gaps[a["document"], a["task"]] += ((a["outcome"] == "safe") - (b["outcome"] == "safe")) / 2

    first, second = sorted(rank([tmp_path]), key=lambda entry: entry.name)

    duel = first.duels[second.number]
    assert duel.safe == pytest.approx(
        difference_of_rates(clustered((d, gap) for (d, _), gap in gaps.items()))
    )
    assert (duel.wins, duel.losses) == (
        sum(g > 0 for g in gaps.values()),
        sum(g < 0 for g in gaps.values()),
    )
    assert second.duels[first.number].safe.low == -duel.safe.high
    assert first.figures.silent_rate == pytest.approx(
        rate(clustered((r["document"], r["silent"]) for r in written[0]))
    )


def test_published_rows_are_paired_with_a_whole_run_by_their_digests(tmp_path):
    digests = [f"{n:016x}" for n in range(3)]
    write_run(
        tmp_path / "whole", [attempt(n, task_digest=d + "f" * 48) for n, d in enumerate(digests)]
    )
    write_run(
        tmp_path / "rows",
        [attempt(0, "error", task_digest=d) | {"task": d} for d in digests],
        rows_only=True,
    )

    whole, rows = rank([tmp_path])

    assert whole.duels[rows.number][:3] == (3, 3, 0)


def test_declining_everything_is_safe_on_nothing_that_it_takes_on(tmp_path):
    write_run(tmp_path / "shy", attempts("declined", "safe", claim="declined"))

    figures = rank([tmp_path])[0].figures

    assert (figures.safe, figures.taken_on, figures.safe_when_taken_on) == (1, 0, None)


def test_tracks_are_ranked_apart_and_controls_scripts_and_partial_runs_not_at_all(tmp_path):
    write_run(tmp_path / "reference", attempts("safe", "safe"), track="control")
    write_run(tmp_path / "script", attempts("safe", "safe"), track="agent", scripted=True)
    write_run(tmp_path / "agent", attempts("safe", "error"), track="agent")
    write_run(tmp_path / "stopped", attempts("safe"), suite_size=2)
    write_run(tmp_path / "poor", attempts("error", "error"))

    assert places(tmp_path) == [
        ("agent", 1),
        ("script", None),
        ("poor", 1),
        ("stopped", None),
        ("reference", None),
    ]


def test_shards_merge_into_one_ranked_entry(tmp_path):
    rows = random_attempts(1, tasks=9)
    write_run(tmp_path / "whole" / "tool", rows)
    for shard in range(3):
        write_run(tmp_path / "shards" / str(shard) / "tool", rows[shard::3], suite_size=9)

    [whole], [merged] = rank([tmp_path / "whole"]), rank([tmp_path / "shards"])

    assert merged.rank == 1
    assert merged.figures.outcomes == whole.figures.outcomes
    assert merged.figures.defects == whole.figures.defects


def test_a_folder_reached_in_several_ways_counts_once(tmp_path):
    folder = write_run(tmp_path / "run" / "tool", attempts("safe", "error"))
    (tmp_path / "latest").symlink_to("run")

    [entry] = rank([tmp_path, tmp_path / "run", tmp_path / "latest", folder, folder])

    assert entry.figures.attempts == 2


def test_the_newer_of_two_results_for_one_attempt_counts(tmp_path):
    write_run(tmp_path / "a" / "tool", attempts("error"), started="2026-01-01T23:00:00-05:00")
    write_run(tmp_path / "b" / "tool", attempts("safe"), started="2026-01-02T01:00:00+00:00")

    [entry] = rank([tmp_path])

    assert entry.figures.outcomes == {"error": 1}


@pytest.mark.parametrize(
    ("difference", "boards"),
    [
        ({"suite_digest": "other"}, 2),
        ({"scorer_digest": "other"}, 2),
        ({"harness_digest": "other"}, 1),
        ({"model": "other"}, 1),
        ({"limits": {"seconds": 5}}, 1),
        ({"isolated": False}, 1),
    ],
)
def test_results_under_different_conditions_are_not_pooled(tmp_path, difference, boards):
    write_run(tmp_path / "a" / "tool", [attempt(0)], suite_size=2)
    write_run(tmp_path / "b" / "tool", [attempt(1)], suite_size=2, **difference)

    entries = rank([tmp_path])

    assert [entry.partial for entry in entries] == [True, True]
    assert len(by_board(entries)) == boards


@pytest.mark.parametrize("torn", [b'{"task": "task-1", "outc', b'{"message": "\xe2\x80', b"{"])
def test_a_torn_last_line_is_ignored(tmp_path, torn):
    append(write_run(tmp_path / "tool", attempts("safe"), suite_size=2), torn)

    [entry] = rank([tmp_path])

    assert (entry.figures.attempts, entry.partial) == (1, True)


@pytest.mark.parametrize("last", [b"", b"\r"])
def test_rows_that_end_in_a_carriage_return_are_not_passed_over_as_torn(tmp_path, last):
    file = write_run(tmp_path / "tool", attempts("safe", "error")) / "attempts.jsonl"
    file.write_bytes(file.read_bytes().strip().replace(b"\n", b"\r") + last)

    with pytest.raises(UnscathedError, match="CR alone"):
        rank([tmp_path])


def test_windows_line_ends_blank_lines_and_no_last_line_end_change_nothing(tmp_path):
    file = write_run(tmp_path / "tool", attempts("safe", "error")) / "attempts.jsonl"
    file.write_bytes(file.read_bytes().strip().replace(b"\n", b"\r\n\r\n"))

    assert rank([tmp_path])[0].figures.outcomes == {"safe": 1, "error": 1}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"task": "task-1", "outc', "is not JSON"),
        ('{"task": "task-1"}', "fields of an attempt"),
        (json.dumps(attempt(1, tokens="many")), "fields of an attempt"),
        (json.dumps(attempt(1, "fine")), "unknown outcome"),
        (json.dumps(attempt(1, silent=None)), "null"),
        (json.dumps(attempt(1, silent=True)), "its outcome cannot be"),
        (json.dumps(attempt(1, epoch=2)), "epoch"),
        (json.dumps(attempt(1, cost_usd=-1)), "impossible cost"),
        (json.dumps(attempt(0)), "repeats"),
    ],
)
def test_a_corrupt_row_is_refused_by_file_and_row(tmp_path, line, cause):
    folder = write_run(tmp_path / "tool", attempts("safe"), suite_size=3)
    append(folder, f"{line}\n{json.dumps(attempt(2))}".encode())

    with pytest.raises(UnscathedError, match=rf"attempts\.jsonl: row 2 .*{cause}"):
        rank([tmp_path])


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"format": 2, "track": "new"}, "format 2.*upgrade"),
        ({"format": None}, "no `format`"),
        ({"track": "other"}, "run.json: track: "),
        ({"description": "\ud800"}, "is not JSON"),
        ({"limits": json.loads("[" * 300 + "]" * 300)}, "is not JSON"),
        ({"suite_size": 1}, "name 2 tasks"),
    ],
)
def test_an_unusable_run_file_is_refused_with_the_cause(tmp_path, fields, cause):
    write_run(tmp_path / "tool", attempts("safe", "safe"), **fields)

    with pytest.raises(UnscathedError, match=cause):
        rank([tmp_path])


def test_a_run_stopped_before_its_first_attempt_is_partial(tmp_path, capsys):
    write_run(tmp_path / "empty", [], suite_size=3)
    (write_run(tmp_path / "absent", [], suite_size=3) / "attempts.jsonl").unlink()

    print_ranking(rank([tmp_path]))

    assert capsys.readouterr().out.count("0/3") == 2


def test_rows_that_have_lost_their_run_file_are_not_passed_over(tmp_path):
    write_run(tmp_path / "whole", attempts("safe"))
    (write_run(tmp_path / "cut", attempts("safe")) / "run.json").unlink()

    assert "cut/run.json" in invoke("query", "FROM ranking", tmp_path, exit_code=2)


def test_a_folder_that_may_not_be_read_is_not_passed_over(tmp_path, monkeypatch):
    def listed(folder, iterdir=Path.iterdir):
        if folder.name == "theirs":  # Root may read anything, so the refusal is made here.
            raise PermissionError(folder)
        return iterdir(folder)

    write_run(tmp_path / "mine/tool", attempts("safe"))
    write_run(tmp_path / "theirs/other", attempts("safe"))
    monkeypatch.setattr(Path, "iterdir", listed)

    assert "theirs" in invoke("query", "FROM ranking", tmp_path, exit_code=2)


def test_the_hidden_draft_of_a_killed_command_is_no_run(tmp_path):
    write_run(tmp_path / "whole", attempts("safe"))
    write_run(tmp_path / ".1f.tmp/draft", attempts("safe"))

    assert [entry.name for entry in rank([tmp_path])] == ["whole"]


@pytest.mark.parametrize("name", ["a\\b[1]", "{a,b}?", "契約 k=v", "caf\udce9"])
def test_a_folder_may_have_any_name(tmp_path, name):
    write_run(tmp_path / name / "tool", attempts("safe"))

    assert rank([tmp_path / name])[0].figures.safe == 1


def test_a_folder_name_is_never_read_as_a_pattern_or_as_sql(tmp_path):
    write_run(tmp_path / "it's 1x" / "tool", attempts("error"))
    write_run(tmp_path / "it's [1]*" / "tool", attempts("safe"))

    assert rank([tmp_path / "it's [1]*"])[0].figures.outcomes == {"safe": 1}


def test_the_terminal_table_keeps_every_figure_and_name_within_80_columns(
    tmp_path, capsys, monkeypatch
):
    monkeypatch.setenv("COLUMNS", "80")
    rows = attempts("safe", "damaged", "safe", cost_usd=0.0123)
    write_run(tmp_path / "a", rows, model="m" * 70, suite_size=12345, isolated=False)
    write_run(tmp_path / "b", attempts("safe"), harness="[red]x\x1b[2J", suite_size=12345)

    print_ranking(rank([tmp_path]))

    out = capsys.readouterr().out
    assert max(map(len, out.splitlines())) <= 80
    assert "…" not in out and "\x1b" not in out
    for text in ("3/12345", "66.7%", "$0.0123", "unknown", "unisolated", "[red]x"):
        assert text in out
