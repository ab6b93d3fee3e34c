"""Every mutant of a package, and a seeded sample of them."""

import ast
import hashlib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, cast

from mutants.operators import changes


class Mutant(NamedTuple):
    id: str
    """Made from the text of its line, so that edits elsewhere leave it the same."""
    path: str
    line: int
    operator: str
    position: int
    """Among the mutants of its file."""
    lines: range
    """A test that runs none of these cannot notice it."""


class Site(NamedTuple):
    node: ast.expr | ast.stmt
    operator: str
    replacement: ast.AST
    lines: range


def population(package: Path) -> list[Mutant]:
    return [each for file in sorted(package.rglob("*.py")) for each in _mutants(package, file)]


def sample(mutants: list[Mutant], seed: int, size: int) -> list[Mutant]:
    """Uniform, as is any first part of it. A small edit to the code changes little of it."""
    return sorted(mutants, key=lambda each: _hash(seed, each.id))[:size]


def mutated(source: str, position: int) -> ast.Module:
    tree = ast.parse(source)
    site = list(_sites(tree))[position]

    class Replace(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> ast.AST:
            if node is site.node:
                return ast.copy_location(site.replacement, node)
            return self.generic_visit(node)

    return ast.fix_missing_locations(cast(ast.Module, Replace().visit(tree)))


def describe(source: str, position: int) -> str:
    site = list(_sites(ast.parse(source)))[position]
    new = "nothing" if site.operator == "removal" else ast.unparse(site.replacement)
    return f"{ast.unparse(site.node)}  →  {new}"


def _mutants(package: Path, file: Path) -> Iterator[Mutant]:
    source, path = file.read_text(encoding="utf-8"), file.relative_to(package).as_posix()
    text = source.split("\n")
    seen: Counter[tuple[str, str]] = Counter()
    for position, (node, operator, _, lines) in enumerate(_sites(ast.parse(source))):
        key = text[node.lineno - 1].strip(), operator
        seen[key] += 1
        yield Mutant(_hash(path, key, seen[key]), path, node.lineno, operator, position, lines)


def _sites(parent: ast.AST, first_line: int = 0, last_line: int = 0) -> Iterator[Site]:
    for field, node in _children(parent):
        first, last = first_line, last_line
        if isinstance(node, ast.stmt):
            decorators = getattr(node, "decorator_list", [])
            first, last = min(each.lineno for each in (node, *decorators)), 0
        if isinstance(node, ast.expr | ast.stmt):
            end = max(last, node.end_lineno or 0)
            for change in changes(node, is_condition=field in ("test", "ifs", "guard")):
                yield Site(node, *change, range(first, end + 1))
            last = end if isinstance(node, ast.expr) else 0
        yield from _sites(node, first, last)


def _children(parent: ast.AST) -> Iterator[tuple[str, ast.AST]]:
    for field, value in ast.iter_fields(parent):
        for node in value if isinstance(value, list) else [value]:
            if isinstance(node, ast.AST) and not _is_inert(parent, field, node):
                yield field, node


def _is_inert(parent: ast.AST, field: str, node: ast.AST) -> bool:
    """Docstrings, and what only a type checker reads."""
    match node:
        case ast.Expr(value=ast.Constant()) | ast.If(test=ast.Name("TYPE_CHECKING")):
            return True
        case ast.Call(func=ast.Name("TypeVar")) | ast.Assign(targets=[ast.Name("__all__")]):
            return True
    match parent:
        case ast.Call(func=ast.Name("cast"), args=[first, *_]) if node is first:
            return True
    return field in ("annotation", "returns")


def _hash(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:12]
