"""Inspect's own Docker provider, and what can be known of its Kubernetes one without a cluster."""

import importlib.util
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml
from hardships import crowded_core
from run_support import by_task, info_of, run, write_behaviours, write_command, write_suite
from sandbox_kinds import require
from submission_support import unscathed

from unscathed.harnesses.manifest import load_harness
from unscathed.limits import Limits
from unscathed.sandboxes.selection import prepare
from unscathed.sandboxes.stock import REGISTRY_VARIABLE, STOCK
from unscathed_scoring.errors import UnscathedError

CONFINED = """
import socket
assert os.getuid() != 0 and os.getcwd() == "/job"
assert [name for _, name in socket.if_nameindex() if name.startswith("e")] == []
assert not os.access("/opt/unscathed/files", os.W_OK)
report(status="declined")
"""


@pytest.mark.sweep
def test_the_stock_docker_provider_gives_the_outcomes_that_ours_does(tmp_path):
    require("docker")
    ours, stock = tmp_path / "docker", tmp_path / "inspect-docker"
    for out in (ours, stock):
        run("quick", "reference", out, "--sandbox", out.name)
    assert "of 8 tasks, 0 worse, 0 better" in unscathed("diff", ours, stock)
    assert info_of(stock / "reference")["sandbox"] == "inspect-docker"
    assert "8 of 8 attempts on quick are safe" in unscathed("verify", stock)


@pytest.mark.sweep
def test_the_stock_docker_provider_confines_a_harness_and_holds_it_to_its_limits(tmp_path):
    require("docker")
    behaviours = {"confined": CONFINED, "slow": "time.sleep(600)", "greedy": "x = b'x' * 2**30"}
    suite = write_suite(tmp_path / "suite", *behaviours)
    harness = write_behaviours(tmp_path / "tool", behaviours)
    limits = ("--time-limit", "15", "--memory-limit", "128")
    run(suite, harness, tmp_path / "out", "--sandbox", "inspect-docker", *limits)
    rows = by_task(tmp_path / "out/tool")
    assert rows["confined"]["outcome"] == "declined", rows["confined"]["message"]
    assert "time limit" in rows["slow"]["message"]
    assert "status 137" in rows["greedy"]["message"]


@pytest.mark.sweep
def test_under_the_stock_docker_provider_waiting_for_a_core_does_not_count(tmp_path):
    require("docker")
    with crowded_core() as core:
        work = f"os.sched_setaffinity(0, [{core}])\nwhile time.process_time() < 1.2: pass\ncopy()"
        harness, suite = (
            write_command(tmp_path / "tool", work),
            write_suite(tmp_path / "suite", "a"),
        )
        run(suite, harness, tmp_path / "out", "--sandbox", "inspect-docker", "--time-limit", "2")
    row = by_task(tmp_path / "out/tool")["a"]
    assert row["outcome"] == "incomplete", row["message"]
    assert row["seconds"] > 3, "it was not kept waiting, so this shows nothing"


def test_kubernetes_asks_for_a_registry_to_put_the_harness_in(monkeypatch):
    monkeypatch.delenv(REGISTRY_VARIABLE, raising=False)
    with pytest.raises(UnscathedError, match=REGISTRY_VARIABLE):
        prepare(load_harness("noop"), "k8s", Limits(), ())


@pytest.fixture
def values():
    return STOCK["k8s"].configuration("registry.invalid/harness:1", Limits(memory_mb=300))


def test_the_helm_values_carry_the_image_and_the_limits(values):
    service = yaml.safe_load(values.read_text())["services"]["default"]
    assert (service["image"], service["networkIsolated"]) == ("registry.invalid/harness:1", True)
    assert service["resources"]["limits"]["memory"] == "300Mi"


@pytest.mark.sweep
def test_the_kubernetes_providers_chart_accepts_the_values(values):
    if not (package := importlib.util.find_spec("k8s_sandbox")) or not shutil.which("helm"):
        pytest.skip("this takes helm and inspect-k8s-sandbox")
    chart = Path(package.origin).parent / "resources/helm/agent-env"
    rendered = subprocess.check_output(["helm", "template", "test", chart, "--values", values])
    kinds = {each["kind"]: each for each in yaml.safe_load_all(rendered) if each}
    pod = kinds["StatefulSet"]["spec"]["template"]["spec"]
    harness = pod["containers"][0]
    mounts = {each["mountPath"]: each["name"] for each in harness["volumeMounts"]}
    assert mounts[harness["workingDir"]] in {each["name"] for each in pod["volumes"]}
    assert harness["securityContext"]["readOnlyRootFilesystem"] is True
    assert "CiliumNetworkPolicy" in kinds
