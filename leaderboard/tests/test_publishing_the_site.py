import subprocess

from gate_support import program
from run_folders import ROOT, attempts, write_run

from unscathed_leaderboard.readme import END, START, with_ranking


def test_the_readme_has_the_ranking_of_the_published_runs():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert readme == with_ranking(readme, ROOT / "runs"), "run `make docs`"


def test_the_table_follows_the_runs_and_a_name_in_it_is_never_markdown(tmp_path):
    write_run(tmp_path / "tool", attempts("safe", "declined"), harness="a|[b]")
    write_run(tmp_path / "script", attempts("safe", "safe"), track="agent", scripted=True)

    readme = with_ranking(f"Before\n{START}stale\n{END}\nAfter", tmp_path)

    assert "| 1 | a&#124;&#91;b&#93; | 50.0% (" in readme
    assert "stale" not in readme and "script" not in readme and readme.endswith(f"{END}\nAfter")


def test_the_pages_workflow_and_the_browsers_installer_pass_their_linters():
    subprocess.run([program("actionlint"), ROOT / ".github/workflows/pages.yml"], check=True)
    subprocess.run([program("shellcheck"), ROOT / ".ci/install-browser"], check=True)
