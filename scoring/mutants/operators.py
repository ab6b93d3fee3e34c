"""The small faults that can be put into one node of a syntax tree."""

import ast
import copy
from collections.abc import Iterator
from typing import Any, TypeVar

Node = TypeVar("Node", bound=ast.AST)
Change = tuple[str, ast.AST]
"""The operator's name, and what takes the node's place."""

T = TypeVar("T")


def _swaps(*pairs: tuple[T, T]) -> dict[T, T]:
    return dict(pairs) | {second: first for first, second in pairs}


_OPPOSITE: dict[type[ast.cmpop], type[ast.cmpop]] = _swaps(
    (ast.Eq, ast.NotEq),
    (ast.Lt, ast.GtE),
    (ast.Gt, ast.LtE),
    (ast.In, ast.NotIn),
    (ast.Is, ast.IsNot),
)
_OFF_BY_ONE: dict[type[ast.cmpop], type[ast.cmpop]] = _swaps((ast.Lt, ast.LtE), (ast.Gt, ast.GtE))
_ARITHMETIC: dict[type[ast.operator], type[ast.operator]] = {
    **_swaps((ast.Add, ast.Sub), (ast.Mult, ast.Div), (ast.BitAnd, ast.BitOr)),
    ast.FloorDiv: ast.Mult,
    ast.Mod: ast.Mult,
}
_DUALS = _swaps(("min", "max"), ("any", "all"))


def changes(node: ast.AST, is_condition: bool) -> Iterator[Change]:
    match node:
        case ast.Compare():
            yield from _comparisons(node)
        case ast.UnaryOp(op=ast.Not()):
            yield "negation", node.operand
        case ast.expr() if is_condition:
            yield "negation", ast.UnaryOp(ast.Not(), node)
    match node:
        case ast.BoolOp():
            yield "boolean", _with(node, op=ast.Or() if isinstance(node.op, ast.And) else ast.And())
        case ast.BinOp() | ast.AugAssign() if type(node.op) in _ARITHMETIC:
            yield "arithmetic", _with(node, op=_ARITHMETIC[type(node.op)]())
        case ast.Name() if node.id in _DUALS:
            kind = "arithmetic" if node.id in ("min", "max") else "boolean"
            yield kind, _with(node, id=_DUALS[node.id])
        case ast.Constant():
            yield from (("constant", ast.Constant(each)) for each in _other_values(node.value))
        case ast.Return(value=value) if value and not isinstance(value, ast.Constant):
            yield "return", ast.Return(ast.Constant(None))
    if isinstance(node, ast.stmt) and _is_removable(node):
        # Left in, unreachable, so that a generator that loses its only `yield` is still one.
        yield "removal", ast.If(ast.Constant(False), [node], [])


def _comparisons(node: ast.Compare) -> Iterator[Change]:
    for index, old in enumerate(node.ops):
        for name, table in (("comparison", _OPPOSITE), ("boundary", _OFF_BY_ONE)):
            if new := table.get(type(old)):
                yield name, _with(node, ops=[*node.ops[:index], new(), *node.ops[index + 1 :]])


def _other_values(value: object) -> Iterator[Any]:
    """A string with a space in it is wording, which tests should not pin down."""
    match value:
        case bool():
            yield not value
        case int() | float():
            yield value + 1
        case str() if " " not in value:
            yield "XX" + value
        case bytes():
            yield b"XX" + value


def _is_removable(node: ast.stmt) -> bool:
    """Without a statement that binds a name, the code would only crash, which is too easy."""
    match node:
        case ast.Assign(targets=[ast.Attribute() | ast.Subscript(), *_]) | ast.Return(value=None):
            return True
    return isinstance(
        node, ast.Expr | ast.AugAssign | ast.Raise | ast.Continue | ast.Break | ast.Delete
    )


def _with(node: Node, **fields: object) -> Node:
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed
