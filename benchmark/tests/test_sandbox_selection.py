"""Choosing a sandbox, `doctor`, and the providers as Inspect itself uses them."""
# ruff: noqa: F401, F811  (fixtures are imported)

import os
import subprocess
import sys

import inspect_ai
import pytest
from click.testing import CliRunner
from inspect_ai.dataset import Sample
from inspect_ai.log import read_eval_log
from inspect_ai.solver import solver
from inspect_ai.tool import text_editor
from inspect_ai.util import SandboxUserUnsupportedError, sandbox, sandboxenv
from inspect_ai.util._sandbox.local import LocalSandboxEnvironment
from inspect_ai.util._sandbox.registry import registry_find_sandboxenv
from sandbox_kinds import (
    ISOLATING,
    MANIFEST,
    UNPRIVILEGED,
    anyio_backend,
    open_cache,
    require,
    sandbox_name,
    start,
    write_harness,
)

from unscathed.cli import main
from unscathed.harnesses.manifest import load_harness
from unscathed.limits import Limits
from unscathed.sandboxes import supervised
from unscathed.sandboxes.providers import SANDBOXES
from unscathed.sandboxes.selection import choose_sandbox, prepare
from unscathed_scoring.errors import UnscathedError


@pytest.fixture
def broken_machine(tmp_path):
    """Variables under which bubblewrap is refused and no engine answers."""
    (tmp_path / "bwrap").write_text("#!/bin/sh\necho 'bwrap: No permissions' >&2\nexit 1\n")
    (tmp_path / "bwrap").chmod(0o755)
    return os.environ | {"PATH": str(tmp_path), "DOCKER_HOST": f"unix://{tmp_path}/none.sock"}


def run_python(code, env):
    return subprocess.run([sys.executable, "-c", code], env=env, capture_output=True, text=True)


def test_auto_prefers_bubblewrap():
    require("bubblewrap")
    assert choose_sandbox("auto") == "bubblewrap"


CHOOSE = "from unscathed.sandboxes.selection import *; print(choose_sandbox('auto'))"


def test_auto_takes_docker_when_bubblewrap_is_refused(broken_machine):
    require("docker")
    env = os.environ | {"PATH": broken_machine["PATH"]}
    assert run_python(CHOOSE, env).stdout == "docker\n"


@pytest.mark.skipif(sys.platform != "linux", reason="bubblewrap is only tried on Linux")
def test_auto_stops_and_says_what_to_install_when_nothing_isolates(broken_machine):
    result = run_python(CHOOSE, broken_machine)
    assert result.stdout == ""
    for said in ("bwrap: No permissions", "install bubblewrap", "Install Docker", "no isolation"):
        assert said in result.stderr


def test_doctor_gives_the_reasons_and_fails_when_nothing_isolates(broken_machine):
    result = run_python("from unscathed.cli import main; main(['doctor'])", broken_machine)
    assert result.returncode == 1
    for said in ("no Docker engine answers", "picks nothing", sys.version.split()[0], "reference"):
        assert said in result.stdout


def test_harness_list_names_the_controls():
    rows = CliRunner().invoke(main, ["harness", "list"]).output.splitlines()
    assert {row.split()[0] for row in rows if row.split()[1] == "control"} == {"noop", "reference"}


def test_an_unknown_sandbox_is_refused_with_the_choices():
    with pytest.raises(UnscathedError, match=r"bubblewarp.*auto, bubblewrap, docker, local"):
        choose_sandbox("bubblewarp")


@pytest.mark.parametrize("name", ["docker", "local"])
def test_inspects_own_providers_keep_their_names(name):
    assert registry_find_sandboxenv(name).__module__.startswith("inspect_ai.")


def test_another_provider_takes_only_harnesses_that_need_nothing_put_into_it(tmp_path):
    sandboxenv(name="elsewhere")(type("Elsewhere", (LocalSandboxEnvironment,), {}))
    assert choose_sandbox("elsewhere") == "elsewhere"
    manifest = 'description = ""\ntrack = "agent"\nagent = "a.py:a"'
    agent = load_harness(write_harness(tmp_path / "a", {"harness.toml": manifest, "a.py": ""}))
    prepared = prepare(agent, "elsewhere", Limits(), [])
    assert (prepared.spec.type, prepared.isolated) == ("elsewhere", False)
    with pytest.raises(UnscathedError, match="cannot be put into"):
        prepare(load_harness(write_harness(tmp_path / "b")), "elsewhere", Limits(), [])


@pytest.mark.parametrize("kind", ["bubblewrap", "docker", "local"])
def test_only_local_is_marked_as_not_isolated(sandbox_name, tmp_path):
    prepared = prepare(load_harness(write_harness(tmp_path)), sandbox_name, Limits(), [])
    assert prepared.isolated == (sandbox_name != "local")


@pytest.mark.parametrize("kind", ["bubblewrap", "docker"])
@pytest.mark.parametrize("program", ["no-such-program", "{harness}/harness.toml"])
def test_a_command_that_cannot_start_is_refused_before_any_attempt(sandbox_name, tmp_path, program):
    folder = write_harness(tmp_path, {"harness.toml": MANIFEST.replace("python", program)})
    with pytest.raises(UnscathedError, match="is not an executable program"):
        prepare(load_harness(folder), sandbox_name, Limits(), [])


@pytest.mark.anyio
@pytest.mark.parametrize("kind", [UNPRIVILEGED, "local"])
async def test_without_privileges_there_is_no_other_user(start):
    with pytest.raises(SandboxUserUnsupportedError):
        await (await start()).exec(["true"], user="daemon")


@solver
def edit_with_injected_tools():
    async def solve(state, generate):
        await text_editor()(command="str_replace", path="/job/note", old_str="old", new_str="new")
        process = await sandbox().exec_remote(["cat", "note"], stream=False)
        state.metadata["seen"] = process.stdout
        return state

    return solve


@pytest.mark.parametrize("kind", ISOLATING)
def test_anybodys_task_runs_with_no_configuration_and_inspects_tools(sandbox_name, tmp_path):
    supervised._plain_config.cache_clear()  # It was made for another cache and user.
    task = inspect_ai.Task(
        dataset=[Sample("edit", files={"note": "old text"})],
        solver=edit_with_injected_tools(),
        sandbox=SANDBOXES[sandbox_name].provider,
    )
    [log] = inspect_ai.eval(task, model="none", log_dir=str(tmp_path), display="none")
    supervised._plain_config.cache_clear()
    assert log.error is None
    assert read_eval_log(log.location).samples[0].metadata["seen"] == "new text"
