"""What a JUnit report says of each test, in the dialects of the common runners."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from lxml import etree

from unscathed.user_files.folders import composed
from unscathed_scoring.errors import UnscathedError
from unscathed_scoring.opc.xml import Element, local_name, tag_of

ROOTS = ("testsuites", "testsuite")
PASSED, FAILED, SKIPPED = "passed", "failed", "was skipped"

# A test that passed only when Surefire or nextest ran it again has also been seen to fail.
_FAILURES = {"failure", "error", "flakyFailure", "flakyError", "rerunFailure", "rerunError"}
# GoogleTest, CTest and Bazel may say in an attribute alone that a test did not pass.
_FAILING = {"fail", "failed", "failure", "error"}
_PASSING = {"", "run", "completed", "pass", "passed", "success", "ok"}
_PARAMETERS = re.compile(r"\[.*\]$|\(\)$", re.DOTALL)


class Case(NamedTuple):
    name: str
    owners: tuple[str, ...]
    """Its class, suite and file, as far as the runner gives them."""
    result: str

    def __str__(self) -> str:
        return ".".join([*self.owners[:1], self.name])


class Report:
    def __init__(self, cases: Iterable[Case]) -> None:
        self.cases = list(cases)
        self._by_name: dict[str, list[Case]] = defaultdict(list)
        for case in self.cases:
            for name in set(map(composed, _names(case))):
                self._by_name[name].append(case)

    def fitting(self, test: str) -> list[Case]:
        name = composed(test)
        return self._by_name.get(name) or self._by_name.get(_dotted(name), [])

    def doubts(self, test: str) -> Iterator[str]:
        """Every case that the name fits must have passed, and there must be one."""
        if not (cases := self.fitting(test)):
            yield f"the test `{test}` is missing from the report{self._hint(test)}"
        for case in cases:
            if case.result != PASSED:
                yield f"the test `{test if len(cases) == 1 else case}` {case.result}"

    def _hint(self, test: str) -> str:
        names = [case.name for case in self.cases]
        close = get_close_matches(test.rpartition("::")[2], names, n=1, cutoff=0.8)
        return f", which has `{close[0]}`" if close else ""


def read_cases(path: Path) -> list[Case]:
    # A test's captured output can be longer than libxml2 takes by default.
    parser = etree.XMLParser(resolve_entities=False, huge_tree=True)
    try:
        root = etree.fromstring(path.read_bytes(), parser)
    except etree.XMLSyntaxError as error:
        raise UnscathedError(f"{path}: the report is not well-formed XML: {error.msg}") from error
    if (name := local_name(tag_of(root))) not in ROOTS:
        raise UnscathedError(f"{path}: this is not a JUnit report, as it starts with <{name}>")
    return [_case(element) for element in root.iter("{*}testcase")]


def is_report(path: Path) -> bool:
    """By its first element, so that one which is cut short or malformed counts."""
    with path.open("rb") as file:
        try:
            events = etree.iterparse(file, ("start",), resolve_entities=False, recover=True)
            _, root = next(events)
        except (etree.XMLSyntaxError, StopIteration):
            return False
    return local_name(tag_of(root)) in ROOTS


def _case(element: Element) -> Case:
    suites = (suite.get("name") for suite in element.iterancestors("{*}testsuite"))
    owners = (element.get("classname"), *suites, element.get("file"))
    name = element.get("name", "").strip()
    return Case(name, tuple(each.strip() for each in owners if each), _result(element))


def _result(case: Element) -> str:
    children = {local_name(tag_of(child)) for child in case.iterchildren("*")}
    stated = {case.get(key, "").lower() for key in ("status", "result")}
    if children & _FAILURES or stated & _FAILING:
        return FAILED
    return SKIPPED if "skipped" in children or stated - _PASSING else PASSED


def _names(case: Case) -> Iterator[str]:
    """With or without its parameters, and after any tail of what it belongs to."""
    for name in (case.name, _PARAMETERS.sub("", case.name)):
        yield name
        for owner in case.owners:
            steps = _dotted(owner).split(".")
            yield from (".".join([*steps[start:], name]) for start in range(len(steps)))
            yield from (f"{owner}{joint}{name}" for joint in (".", "::", "#"))


def _dotted(name: str) -> str:
    """pytest reports `tests/test_a.py::Kind::test_b[x]` as `tests.test_a.Kind.test_b[x]`."""
    path, bracket, parameters = name.partition("[")
    path = re.sub(r"^\.[/\\]|\.py(?=::|$)", "", path)
    return re.sub(r"::|[/\\#]", ".", path) + bracket + parameters
