"""What a user installs. `.ci/try-install` goes on to install and use it."""

import re
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import PurePosixPath

import pytest
from hatchling.builders.sdist import SdistBuilder
from hatchling.builders.wheel import WheelBuilder
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from unscathed.paths import DATA

PACKAGES = ("scoring/unscathed_scoring", "benchmark/unscathed", "leaderboard/unscathed_leaderboard")
READ_AT_RUN_TIME = ("tasks", "harnesses", "corpus/builtin", "corpus/real.jsonl")
# By pydantic, and by the extra `datasets`.
BROUGHT_ALONG = ("pydantic_core", "huggingface_hub")
# Python has these only if it was built against a later C library than conda's, which is glibc 2.17.
NOT_IN_EVERY_BUILD = r"\b(?:memfd_create|pidfd_\w+|copy_file_range|getrandom)\b"


def committed(*places):
    listed = subprocess.run(
        ["git", "ls-files", "-z", *places], cwd=DATA, capture_output=True, text=True
    )
    if listed.returncode:
        pytest.skip("this is no Git checkout")
    return listed.stdout.split("\0")[:-1]


def packed_by(builder):
    """Each file's place in the checkout, and in the archive."""
    return {
        each.relative_path: each.distribution_path
        for each in builder(str(DATA)).recurse_included_files()
    }


@pytest.fixture(scope="module")
def wheel():
    return packed_by(WheelBuilder)


@pytest.fixture(scope="module")
def modules():
    return {
        name: (DATA / name).read_text("utf-8")
        for name in committed(*PACKAGES)
        if name.endswith(".py")
    }


def test_the_wheel_holds_every_file_of_the_product_where_it_is_looked_for(wheel):
    expected = {name: name.partition("/")[2] for name in committed(*PACKAGES)}
    expected |= {name: f"unscathed/data/{name}" for name in committed(*READ_AT_RUN_TIME)}
    assert len(expected) > 1000
    assert {name: wheel.get(name) for name in expected} == expected


def test_the_wheel_holds_no_test_and_no_cache(wheel):
    unwanted = {"tests", "__pycache__", "node_modules"}
    assert [name for name in wheel if unwanted & {*PurePosixPath(name).parts}] == []


def test_the_source_archive_holds_all_that_the_wheel_does(wheel):
    assert wheel.keys() - packed_by(SdistBuilder).keys() == set()


def test_every_library_that_the_product_imports_is_declared(modules):
    project = tomllib.loads((DATA / "pyproject.toml").read_text())["project"]
    lines = sum(project["optional-dependencies"].values(), project["dependencies"])
    declared = {canonicalize_name(Requirement(line).name) for line in lines}
    imports = r"(?m)^ *(?:from (\w+)[\w.]* import |import (\w+)[\w.]*(?: as \w+)?$)"
    imported = {"".join(found) for text in modules.values() for found in re.findall(imports, text)}
    makers = packages_distributions()
    libraries = (imported & makers.keys()) - sys.stdlib_module_names - {"unscathed", *BROUGHT_ALONG}
    assert "lxml" in libraries
    assert {
        name for name in libraries if declared.isdisjoint(map(canonicalize_name, makers[name]))
    } == set()


def test_the_product_calls_nothing_that_some_builds_of_python_lack(modules):
    assert [name for name, text in modules.items() if re.search(NOT_IN_EVERY_BUILD, text)] == []
