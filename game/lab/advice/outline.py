"""Answers questions about the structure of a bot's source, which Python must be able to read."""

import ast
from collections.abc import Iterator
from itertools import pairwise
from typing import TypeVar

from game.lab import api
from game.lab.reports import Advice, Slip

Node = TypeVar("Node", bound=ast.AST)

VIEW_METHODS = {
    "send": "view.send(ball, target)",
    "blitzkrieg": "view.blitzkrieg()",
    "air_strike": "view.air_strike(ball)",
    "march_time": "view.march_time(ball, target)",
}
"""An example of a call of each."""
MEMBERS = {
    "View": (*api.View.__annotations__, *VIEW_METHODS),
    "Ball": (*api.Ball.__annotations__,),
    "Swarm": (*api.Swarm.__annotations__,),
}
CHOICES = {"owner": ("me", "enemy", "neutral", "ally"), "kind": ("plain", "factory", "fortress")}


def inside(parent: ast.AST, kind: type[Node]) -> list[Node]:
    """Returns the nodes of this kind, in the order of their lines."""
    found = (node for node in ast.walk(parent) if isinstance(node, kind))
    return sorted(found, key=lambda node: getattr(node, "lineno", 0))


def spans(node: ast.stmt | ast.expr, line: int) -> bool:
    return node.lineno <= line <= (node.end_lineno or node.lineno)


def reads(scope: ast.AST, name: str) -> list[ast.Name]:
    return [node for node in inside(scope, ast.Name) if node.id == name and isinstance(node.ctx, ast.Load)]


def gives_a_value(function: ast.FunctionDef) -> bool:
    return any(one.value for one in _own(function) if isinstance(one, ast.Return | ast.Yield | ast.YieldFrom))


def _own(parent: ast.AST) -> Iterator[ast.AST]:
    """Yields the nodes under this one, without those of the functions that it defines."""
    waiting = [*ast.iter_child_nodes(parent)]
    while waiting:
        yield (node := waiting.pop())
        if not isinstance(node, ast.FunctionDef | ast.ClassDef):
            waiting += ast.iter_child_nodes(node)


def bindings(scope: ast.AST) -> dict[str, int]:
    """Returns the first line on which the function, or the module, gives each of its names a value."""
    found = [
        (
            node.lineno,
            node.arg if isinstance(node, ast.arg) else node.id if isinstance(node, ast.Name) else node.name,
        )
        for node in _own(scope)
        if isinstance(node, ast.arg | ast.FunctionDef | ast.ClassDef)
        or (isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store))
    ]
    return {name: line for line, name in sorted(found, reverse=True)}


class Outline:
    API = frozenset(name for names in MEMBERS.values() for name in names)

    def __init__(self, source: str) -> None:
        self.tree = ast.parse(source)
        self.functions = {function.name: function for function in inside(self.tree, ast.FunctionDef)}

    def on(self, line: int, kind: type[Node]) -> list[Node]:
        """Returns the expressions or statements of this kind that reach over the line, outermost first."""
        found = inside(self.tree, kind)
        return [node for node in found if isinstance(node, ast.stmt | ast.expr) and spans(node, line)]

    def scopes(self, line: int) -> list[ast.AST]:
        """Returns the functions that hold the line, innermost first, and then the module."""
        return [*reversed(self.on(line, ast.FunctionDef)), self.tree]

    def assignment(self, name: str, line: int) -> ast.Assign | None:
        """Returns the statement that sets a variable, or None unless exactly one statement does."""
        scope = self.scopes(line)[0]
        stores = [one for one in inside(scope, ast.Name) if one.id == name and isinstance(one.ctx, ast.Store)]
        return next((one for one in inside(scope, ast.Assign) if one.targets == stores), None)

    def at_margin(self, line: int, name: str = "") -> Slip | None:
        """Finds an unindented statement that ends the function above too early, leaving this line outside.

        If `name` is given, that function must set it.
        """
        above = [statement for statement in self.tree.body if statement.lineno <= line]
        for function, following in reversed([*pairwise(above)]):
            if isinstance(function, ast.FunctionDef):
                if isinstance(above[-1], ast.FunctionDef) or (name and name not in bindings(function)):
                    return None
                return Slip(Advice.MARGIN, following.lineno, (function.name,), function.body[0].lineno)
        return None

    def example_call(self, name: str) -> str:
        return f"{name}({', '.join(one.arg for one in self.functions[name].args.args)})"

    def missing_return(self, name: str) -> Slip | None:
        function = self.functions.get(name)
        match function and function.body[-1]:
            case ast.Expr(
                ast.BinOp() | ast.Compare() | ast.BoolOp() | ast.Tuple() | ast.Attribute() | ast.Name()
                | ast.Call(ast.Name("min" | "max" | "sum" | "len"))
            ) as last:  # fmt: skip
                return Slip(Advice.DROPPED, last.lineno, (name,))
            case ast.For(body=[*_, ast.Return(value=ast.expr()) as early], orelse=[]) as loop:
                if not inside(loop, ast.Continue):
                    return Slip(Advice.RETURN_IN_LOOP, early.lineno, other_line=loop.lineno)
        if function and not gives_a_value(function):
            return Slip(Advice.NO_RETURN, function.body[-1].lineno, (name,))
        return None
