"""Rewrites a program so that it tells the recorder what it assigns and what it prints.

Comparing values can't show that `best = 0` ran while `best` was 0 already. Every line keeps its
number, and the program does the same things in the same order.
"""

import ast
from collections.abc import Callable
from typing import Any

# The names by which the rewritten program calls the recorder.
ASSIGNED, STORE, WRITER = "__assigned__", "__store__", "__writer__"

_WRITERS = ("print", "write")


class Store:
    """Stands for an object in `target[key] = value` and `target.key = value`."""

    def __init__(self, note: Callable[..., None], target: Any, is_field: bool) -> None:
        self.note, self.target, self.is_field = note, target, is_field

    def __getitem__(self, key: Any) -> Any:
        return getattr(self.target, key) if self.is_field else self.target[key]

    def __setitem__(self, key: Any, value: object) -> None:
        if self.is_field:
            setattr(self.target, key, value)
        else:
            self.target[key] = value
        self.note(self.target, key, self.is_field)


def rewrite(tree: ast.Module) -> ast.Module:
    return ast.fix_missing_locations(_Instrumenter().generic_visit(tree))  # type: ignore[return-value]


class _Instrumenter(ast.NodeTransformer):
    def visit(self, node: Any) -> Any:
        self.generic_visit(node)
        new: ast.expr
        match node:
            case ast.Assign(targets):
                return [node, *_report(node, targets)]
            case ast.AugAssign(target) | ast.AnnAssign(target, value=ast.expr()):
                return [node, *_report(node, [target])]
            case ast.For(target):
                node.body[:0] = _report(node, [target])
                return node
            case ast.NamedExpr(target):
                pair = ast.Tuple([node, _call(ASSIGNED, ast.Constant((target.id,)))])  # type: ignore[arg-type]
                new = ast.Subscript(pair, ast.Constant(0))
            case ast.Subscript(target, key, ast.Store()):
                new = ast.Subscript(_call(STORE, target, ast.Constant(False)), key, node.ctx)
            # A class renames its private fields, so those are left as they are.
            case ast.Attribute(target, name, ast.Store()) if not name.startswith("__"):
                holder = _call(STORE, target, ast.Constant(True))
                new = ast.Subscript(holder, ast.Constant(name), node.ctx)
            case ast.Name(name, ast.Load()) | ast.Attribute(_, name, ast.Load()) if (
                name in _WRITERS
            ):
                new = _call(WRITER, node)
            case _:
                return node
        return ast.copy_location(new, node)


def _call(name: str, *arguments: ast.expr) -> ast.expr:
    return ast.Call(ast.Name(name), list(arguments))


def _report(statement: ast.stmt, targets: list[ast.expr]) -> list[ast.stmt]:
    names: Any = tuple(name for target in targets for name in names_bound(target))
    report = ast.Expr(_call(ASSIGNED, ast.Constant(names)))
    return [ast.copy_location(report, statement)] if names else []


def names_bound(target: ast.expr) -> list[str]:
    match target:
        case ast.Name(name):
            return [name]
        case ast.Starred(rest):
            return names_bound(rest)
        case ast.Tuple(parts) | ast.List(parts):
            return [name for part in parts for name in names_bound(part)]
    return []
