"""Explains an error that a value of the wrong kind causes, and a loop that never ends."""

import ast
import builtins
import re

from game.lab.advice.outline import VIEW_METHODS, Outline, bindings, inside
from game.lab.reports import Advice, Slip

_EMPTY = r"is an empty sequence|argument is empty|from an empty sequence"
_TWO_TYPES = r"(?:instances of|operand type\(s\) for .*:) '(\w+)' and '(\w+)'"
_WRONG_COUNT = (
    r"TypeError: (?:\w+\.<locals>\.)?([\w.]+)\(\) (missing \d|takes (?:from )?\d|got an unexpected keyword)"
)


def slip(text: str, outline: Outline, line: int) -> Slip:
    """`text` is the exception's type and message."""
    keys = [one.value for call in outline.on(line, ast.Call) for one in call.keywords if one.arg == "key"]
    called = next(
        (key.func.id for key in keys if isinstance(key, ast.Call) and isinstance(key.func, ast.Name)), ""
    )
    if called in outline.functions and re.search(rf"is not callable|{called}\(\) missing", text):
        return Slip(Advice.KEY_CALLED, line, (f"key={called}",))
    if "NoneType" in text:
        return _source_of_none(outline, line)
    if re.search(_EMPTY, text):
        return Slip(Advice.EMPTY, line)
    if "list index out of range" in text:
        return Slip(Advice.NO_ITEM, line)
    if types := re.search(_TWO_TYPES, text):
        return _mismatch({*types.groups()}, keys, outline, line)
    if 'can only concatenate str (not "' in text:
        return Slip(Advice.JOINED, line)
    if count := re.match(_WRONG_COUNT, text):
        return _arguments(count[1], count[2].startswith("takes"), outline, line)
    if "object is not callable" in text:
        for call in outline.on(line, ast.Call):
            if isinstance(call.func, ast.Attribute) and call.func.attr in Outline.API - {*VIEW_METHODS}:
                advice = Advice.SQUARE if call.args and "'list'" in text else Advice.NOT_FUNCTION
                return Slip(advice, line, (call.func.attr,))
    if "values to unpack" in text:
        return Slip(Advice.UNPACK, line)
    if re.search("(function|method)' object is not subscriptable", text):
        return Slip(Advice.ROUND, line)
    is_loop = any(
        one.lineno == line and isinstance(one.target, ast.Name) for one in outline.on(line, ast.For)
    )
    if is_loop and re.search("'(View|Ball|int)' object is not iterable", text):
        return Slip(Advice.NOT_LIST, line)
    return Slip()


def _mismatch(types: set[str], keys: list[ast.expr], outline: Outline, line: int) -> Slip:
    numbers = types & {"int", "float"}
    if types == {"Ball"} and not outline.on(line, ast.Compare) and not outline.on(line, ast.BinOp):
        if not keys:
            key = "size" if "size" in outline.functions else "lambda ball: ball.troops"
            return Slip(Advice.NO_KEY, line, (f"key={key}",))
        function = outline.functions.get(keys[0].id) if isinstance(keys[0], ast.Name) else None
        return Slip(Advice.NOT_NUMBER, function.body[-1].lineno if function else line, ("ball",))
    if types == {"Ball"} or (numbers and types & {"Ball", "Swarm"}):
        return Slip(Advice.NOT_NUMBER, line, ("swarm" if "Swarm" in types else "ball",))
    if numbers and "str" in types:
        return Slip(Advice.TEXT, line)
    if numbers and "list" in types:
        return Slip(Advice.LIST_NOT_NUMBER, line)
    if numbers and "function" in types:
        calls = [call.func for call in outline.on(line, ast.Call)]
        for name in outline.on(line, ast.Name):
            if name.id in outline.functions and name not in calls + keys:
                return Slip(Advice.NOT_CALLED, line, (name.id, outline.example_call(name.id)))
            match outline.assignment(name.id, line):
                case ast.Assign(value=ast.Name(named), lineno=at) if named in outline.functions:
                    return Slip(Advice.NOT_CALLED, at, (named, outline.example_call(named)))
    return Slip()


def _arguments(name: str, has_too_many: bool, outline: Outline, line: int) -> Slip:
    if example := VIEW_METHODS.get(name.removeprefix("view.")) if name.startswith("view.") else None:
        return Slip(Advice.CALL_LIKE, line, (example,))
    if function := outline.functions.get(name):
        known = {
            *dir(builtins),
            *(one for scope in outline.scopes(function.lineno) for one in bindings(scope)),
        }
        known |= {one.arg for one in inside(function, ast.arg)}
        known |= {one.asname or one.name for one in inside(outline.tree, ast.alias)}
        unknown = [one.id for one in inside(function, ast.Name) if one.id not in known]
        if has_too_many and unknown:
            return Slip(Advice.NO_PARAMETER, function.lineno, (unknown[0],))
        return Slip(Advice.ARGUMENTS, line, (outline.example_call(name),), function.lineno)
    return Slip()


def _source_of_none(outline: Outline, line: int) -> Slip:
    """Looks among the functions that the line names, and those that gave its variables their values."""
    names = [node.id for node in outline.on(line, ast.Name)]
    for origin in filter(None, [outline.assignment(name, line) for name in names]):
        names += [node.id for node in inside(origin.value, ast.Name)]
    functions = [outline.functions[name] for name in names if name in outline.functions]
    for function in functions:
        if found := outline.missing_return(function.name):
            return found
    for function in functions:
        returns = inside(last := function.body[-1], ast.Return)
        if returns and isinstance(last, ast.For | ast.If) and not last.orelse:
            return Slip(Advice.RETURN_SKIPPED, returns[-1].lineno, (function.name,))
    return Slip(Advice.NOTHING, line)


def endless_loop(outline: Outline, lines: list[int]) -> Slip:
    """Looks at the innermost `while` that was running when the time or the steps ran out."""
    loops = [loop for line in lines for loop in outline.on(line, ast.While)]
    if loops and any(member.attr == "send" for member in inside(loops[-1], ast.Attribute)):
        return Slip(Advice.ENDLESS_SEND, loops[-1].lineno)
    return Slip()
