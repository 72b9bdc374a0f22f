"""Finds a slip that raises no error, and only makes a bot do less than its author meant."""

import ast
from collections.abc import Iterator

from game.lab.advice.outline import CHOICES, VIEW_METHODS, Outline, bindings, inside, reads
from game.lab.reports import Advice, Slip

_MOST_CHARACTERS = 10_000
"""A longer bot is not a beginner's, and searching it would hold up the page."""


def slip(source: str) -> Slip:
    """Returns the first slip in the source, or an empty one. The source must be valid Python."""
    if len(source) > _MOST_CHARACTERS:
        return Slip()
    return next(_slips(Outline(source.removeprefix("\ufeff"))), Slip())


def _slips(outline: Outline) -> Iterator[Slip]:
    tree = outline.tree
    defined = [one for one in tree.body if isinstance(one, ast.FunctionDef)]
    for first, again in ((one, outline.functions[one.name]) for one in defined):
        if again is not first and again in defined and not again.decorator_list:
            yield Slip(Advice.TWICE, again.lineno, (again.name,), first.lineno)
    yield from _not_called(outline)
    yield from _values_of_nothing(outline)
    for compared in inside(tree, ast.Compare):
        match compared:
            case ast.Compare(ast.Attribute(attr=name), [ast.Eq() | ast.NotEq()], [ast.Constant(str(text))]):
                if name in CHOICES and text not in CHOICES[name] and not inside(tree, ast.ClassDef):
                    yield Slip(
                        Advice.NEVER_EQUAL,
                        compared.lineno,
                        (name, *(f'"{one}"' for one in (text, *CHOICES[name]))),
                    )
    for statement in inside(tree, ast.Assign):
        match statement.value:
            case ast.UnaryOp(ast.UAdd(), ast.Attribute() | ast.Name() | ast.Constant()):
                if statement.value.col_offset - (statement.targets[0].end_col_offset or 0) <= 2:
                    yield Slip(Advice.REPLACE, statement.lineno, ("=+", "+="))
    for function in defined:
        gives_orders = any(one.attr in VIEW_METHODS for one in inside(function, ast.Attribute))
        if function.name != "turn" and gives_orders and not reads(tree, function.name):
            yield Slip(Advice.UNUSED, function.lineno, (function.name,))


def _not_called(outline: Outline) -> Iterator[Slip]:
    """Finds a function that stands alone as a statement, or as a condition, without its brackets."""
    alone = [one.value for one in inside(outline.tree, ast.Expr)]
    alone += [one.test for one in inside(outline.tree, ast.If)]
    alone += [value for one in alone if isinstance(one, ast.BoolOp) for value in one.values]
    for node in alone:
        match node:
            case ast.Attribute(ast.Name("view"), name) if name in VIEW_METHODS:
                yield Slip(Advice.NOT_CALLED, node.lineno, (f"view.{name}", VIEW_METHODS[name]))
            case ast.Name(name) if name in outline.functions and not _is_variable(name, outline, node.lineno):
                yield Slip(Advice.NOT_CALLED, node.lineno, (name, outline.example_call(name)))


def _values_of_nothing(outline: Outline) -> Iterator[Slip]:
    """Finds a function whose value is tested, stored or passed on, although it has no `return` with one."""
    dropped: set[ast.expr | None] = {one.value for one in inside(outline.tree, ast.Return)}
    dropped |= {one.value for one in inside(outline.tree, ast.Expr)}
    for call in inside(outline.tree, ast.Call):
        keys = [one.value for one in call.keywords if one.arg == "key"]
        for used in [*keys, *[call.func] * (call not in dropped)]:
            if isinstance(used, ast.Name) and not _is_variable(used.id, outline, used.lineno):
                yield from filter(None, [outline.missing_return(used.id)])


def _is_variable(name: str, outline: Outline, line: int) -> bool:
    if not (function := outline.functions.get(name)):
        return True
    set_at = (bindings(scope).get(name) for scope in outline.scopes(line))
    return next(filter(None, set_at), 0) != function.lineno
