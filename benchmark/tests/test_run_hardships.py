"""Whatever befalls a run, nothing finished is lost, counted twice or blamed on the harness."""
# ruff: noqa: F401, F811  (fixtures are imported)

import contextlib
import json
import os
import random
import signal
import time

import psutil
import pytest
from hardships import Run, engine, eventually, small_disk
from run_support import arguments, needs_bubblewrap, rows_of, write_suite
from tiny_docx import docx, p

pytestmark = pytest.mark.sweep

# The message tells apart two runs of one attempt, and no two outputs are the same.
SCRIPT = """
stamp=$(cat /proc/sys/kernel/random/uuid)
{ cat input.docx; echo "$stamp"; } >output.docx
echo "{\\"status\\": \\"partial\\", \\"message\\": \\"$stamp\\"}" >report.json
"""
MANIFEST = 'description = "For a test."\ntrack = "library"\ncommand = ["sh", "{harness}/run.sh"]\n'


class Bench:
    """One run folder, and every result that was ever seen in it."""

    def __init__(self, folder, out=None, sandbox="bubblewrap", script=SCRIPT, parallel=2):
        (harness := folder / "shell").mkdir()
        (harness / "harness.toml").write_text(MANIFEST)
        (harness / "run.sh").write_text(script)
        self.out, self._said = out or folder / "out", folder / "said"
        suite = write_suite(folder / "suite", "a", "b")
        # Beside the tasks, it takes the place of the built-in document, which is slower to grade.
        (suite / "builtin").mkdir()
        (suite / "builtin" / "services-agreement.docx").write_bytes(docx(p("It is EUR 12,000.")))
        self._words = arguments(
            suite, harness, self.out, "--sandbox", sandbox, "--parallel", parallel
        )
        self._seen, self._runs = {}, 0

    def start(self, more):
        """A run that has at least `more` attempts left to make."""
        self._epochs = max([1, *(epoch for _, epoch in self.finished())]) + more // 2
        self._runs += 1
        words = [*self._words, "--epochs", str(self._epochs)]
        return Run(words, self._said.with_suffix(f".{self._runs}"))

    def finished(self):
        for name in ("ungraded.jsonl", "attempts.jsonl"):
            with contextlib.suppress(FileNotFoundError):
                *lines, _torn = (self.out / "shell" / name).read_bytes().split(b"\n")
                for row in map(json.loads, lines):
                    key = row["task"], row["epoch"]
                    assert self._seen.setdefault(key, row["message"]) == row["message"], "run twice"
        return self._seen

    def await_a_result(self, run):
        before = len(self.finished())
        eventually(lambda: len(self.finished()) > before or not run.process.is_alive())
        assert len(self.finished()) > before, run.end()

    def pause(self, seconds):
        """Cut short if the machine has sped up, so that the run cannot end meanwhile."""
        end, enough = time.monotonic() + seconds, len(self.finished()) + 10
        eventually(lambda: time.monotonic() > end or len(self.finished()) > enough)

    def check_that_it_resumes(self):
        seen = dict(self.finished())
        code, said = self.start(2).end()
        assert code == 0, said
        rows = rows_of(self.out / "shell")
        assert len(rows) == len(self.finished()) == 2 * self._epochs
        assert seen.items() <= {(r["task"], r["epoch"]): r["message"] for r in rows}.items()
        assert {row["outcome"] for row in rows} == {"incomplete"}
        assert [path.name for path in self.out.rglob(".*")] in ([], [".lock"])
        return rows


def signal_at_random_moments(bench, times, send):
    """Every other signal comes as the run starts up, and the rest among its attempts."""
    chance, start_up = random.Random(times), None
    for turn in range(times):
        run, began = bench.start(40), time.monotonic()
        if turn % 2:
            bench.pause(chance.uniform(0, start_up))
        else:
            bench.await_a_result(run)
            start_up = time.monotonic() - began
            bench.pause(chance.uniform(0, start_up / 10))
        (process := psutil.Process(run.process.pid)).suspend()
        family = process.children(recursive=True)
        send(process.pid)
        with contextlib.suppress(psutil.NoSuchProcess):
            process.resume()
        yield run.end()
        eventually(lambda family=family: not any(map(is_at_work, family)), 120)


def is_at_work(process):
    with contextlib.suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def is_setting_up(process):
    with contextlib.suppress(psutil.NoSuchProcess):
        return process.cmdline() == ["sleep", "3600"]
    return False


def kill(pid):
    os.kill(pid, signal.SIGKILL)


def test_a_run_that_is_killed_at_fifty_random_moments(tmp_path):
    bench = Bench(tmp_path, parallel=1)
    ends = list(signal_at_random_moments(bench, 50, kill))
    assert {code for code, _ in ends} == {-signal.SIGKILL}
    assert len(bench.check_that_it_resumes()) >= 25


def test_ctrl_c_at_random_moments_says_only_how_to_resume(tmp_path):
    bench = Bench(tmp_path)
    for code, said in signal_at_random_moments(
        bench, 12, lambda pid: os.killpg(pid, signal.SIGINT)
    ):
        assert (code, "the same command resumes" in said) == (130, True), said
        assert "Traceback" not in said
    bench.check_that_it_resumes()


def test_ctrl_c_does_not_wait_for_a_harnesss_setup(tmp_path):
    bench = Bench(tmp_path)
    (tmp_path / "shell" / "harness.toml").write_text(MANIFEST + 'setup = ["sleep", "3600"]\n')
    run = bench.start(2)
    runner = psutil.Process(run.process.pid)
    eventually(lambda: any(map(is_setting_up, runner.children(recursive=True))))
    family = runner.children(recursive=True)
    runner.send_signal(signal.SIGINT)
    eventually(lambda: not any(map(is_at_work, [runner, *family])), 120)
    assert run.end()[0] == 130


def test_of_runs_that_start_together_on_one_folder_all_but_one_are_refused(tmp_path):
    bench = Bench(tmp_path)
    *refused, winner = sorted(
        (run.end() for run in [bench.start(8) for _ in range(3)]), reverse=True
    )
    assert winner[0] == 0
    for code, said in refused:
        assert (code, "another run is writing" in said) == (2, True), said
    bench.check_that_it_resumes()


@pytest.mark.parametrize("filled", ["before", "by the run", "suddenly"])
def test_a_full_disk_stops_the_run_with_advice(tmp_path, small_disk, filled):
    bench = Bench(tmp_path, small_disk.path / "out")
    small_disk.fill({"before": 0, "by the run": 2**20 + 100_000, "suddenly": 6_000_000}[filled])
    run = bench.start(60)
    if filled == "suddenly":
        bench.await_a_result(run)
        small_disk.fill()
    code, said = run.end()
    assert (code, "The disk is full" in said, "Traceback" in said) == (1, True, False), said
    assert bool(bench.finished()) == (filled != "before")
    if filled == "by the run":
        assert len(list(bench.out.glob("shell/outputs/*"))) == len(rows_of(bench.out / "shell"))
    small_disk.free()
    bench.check_that_it_resumes()


def test_no_container_outlasts_kills_and_a_resume(tmp_path, engine):
    bench = Bench(tmp_path, sandbox="docker", script=SCRIPT + "sleep 1")
    assert {code for code, _ in signal_at_random_moments(bench, 4, kill)} == {-signal.SIGKILL}
    # The moment between creating a container and starting it is too short to hit by chance.
    (dead := bench.start(40)).process.kill()
    dead.end()
    owners = {"dead": dead.process.pid, "living": os.getpid()}
    for name, pid in owners.items():
        labels = {"unscathed.sandbox": f"{os.uname().nodename}:{pid}"}
        engine.api.create_container("base", "true", name=name, labels=labels)
    bench.check_that_it_resumes()
    engine.api.remove_container("living")
    eventually(lambda: not engine.containers(), 120)


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL])
def test_an_engine_that_stops_under_a_run_is_not_the_harnesss_failure(tmp_path, engine, how):
    bench = Bench(tmp_path, sandbox="docker", script=SCRIPT + "sleep 1")
    bench.await_a_result(run := bench.start(40))
    engine.process.send_signal(how)
    engine.process.wait()
    code, said = run.end()
    engine.start()
    assert (code, "Traceback" in said) == (1, False), said
    assert "see that it is running, and resume" in said
    bench.check_that_it_resumes()
    eventually(lambda: not engine.containers(), 120)
