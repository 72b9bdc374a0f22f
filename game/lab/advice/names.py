"""Explains a name or an attribute that does not exist."""

import ast
import builtins
import re
from collections.abc import Iterable
from difflib import get_close_matches

from game.lab import solutions
from game.lab.advice.outline import CHOICES, MEMBERS, VIEW_METHODS, Outline, bindings, inside, reads
from game.lab.isolation import MODULES
from game.lab.reports import Advice, Slip

_CONSTANTS = {"true": "True", "false": "False", "none": "None", "null": "None"}
_TAUGHT = frozenset(re.findall(r"\w+", solutions.solution(8) + solutions.solution(12)))
"""The names that the hints use. If a bot spells a name in two ways, the hints' spelling counts as right."""


def similar(name: str, known: Iterable[str], cutoff: float = 0.7) -> str:
    """Returns the known name that is most like this one, whatever their capitals, or "" if none is close."""
    folded = {one.lower(): one for one in sorted(known) if one != name and not one.startswith("_")}
    return "".join(folded[one] for one in get_close_matches(name.lower(), folded, 1, cutoff))


def unknown_name(name: str, outline: Outline, line: int) -> Slip:
    scopes = outline.scopes(line)
    if len(scopes) == 1 and (cut_off := outline.at_margin(line, name)):
        return cut_off
    if len(scopes) == 1 and name in bindings(outline.tree):
        return Slip(Advice.TOO_EARLY, line, (name,), bindings(outline.tree)[name])
    if name.lower() in _CONSTANTS:
        return Slip(Advice.REPLACE, line, (name, _CONSTANTS[name.lower()]))
    is_alone = any(_is_name(statement.value, name) for statement in outline.on(line, ast.Expr))
    if is_alone and (keyword := similar(name, ("continue", "break", "return", "pass"))):
        return Slip(Advice.SPELLING, line, (keyword,))
    is_object = any(_is_name(node.value, name) for node in outline.on(line, ast.Attribute))
    if is_object and name in MODULES:
        return Slip(Advice.IMPORT, line, (f"import {name}",))
    if misspelled := _other_spelling(name, outline, line) or _not_unpacked(name, outline, line):
        return misspelled
    if name == "view":
        owner = scopes[0]
        if isinstance(owner, ast.FunctionDef):
            return Slip(Advice.NOT_PASSED, owner.lineno, (owner.name,))
        return Slip(Advice.OUTSIDE, line)
    if _is_text(name, outline, line):
        return Slip(Advice.UNQUOTED, line, (name,))
    if name in MEMBERS["View"] and not is_object:
        return Slip(Advice.REPLACE, line, (name, f"view.{name}"))
    if name in MEMBERS["Ball"] and not any(name in bindings(one) for one in outline.functions.values()):
        return Slip(Advice.OF_BALL, line, (name,))
    if name in outline.functions:
        return Slip(Advice.NESTED, outline.functions[name].lineno, (name,))
    is_called = any(_is_name(call.func, name) for call in outline.on(line, ast.Call))
    if (
        is_called
        and name not in _TAUGHT
        and (meant := similar(name, filter(str.islower, dir(builtins)), 0.8))
    ):
        return Slip(Advice.SPELLING, line, (meant,))
    return Slip(Advice.UNDEFINED, line, (name,))


def unbound_name(name: str, outline: Outline, line: int) -> Slip:
    if name in bindings(outline.tree):
        return Slip() if name in outline.functions else Slip(Advice.GLOBAL, line, (name,))
    return _other_spelling(name, outline, line, unread_only=True) or Slip(Advice.UNBOUND, line, (name,))


def _other_spelling(name: str, outline: Outline, line: int, unread_only: bool = False) -> Slip | None:
    """Finds a similar name that the bot does set. The advice points to the line with the rarer spelling."""
    bound = {
        one: (at, scope) for scope in reversed(outline.scopes(line)) for one, at in bindings(scope).items()
    }
    unread = [one for one, (_, scope) in bound.items() if not reads(scope, one) and one != "turn"]
    # Two names of the hints, such as `target` and `targets`, are no misspellings of each other.
    known = [one for one in (unread if unread_only else bound) if not {name, one} <= _TAUGHT or one in unread]
    if not (other := similar(name, unread, 0.65) or similar(name, known, 0.75)):
        return None
    at, scope = bound[other]
    if other not in unread:
        return Slip(Advice.SPELLING, line, (other,))
    uses = len(reads(scope, name))
    if (name in _TAUGHT, uses > 1) > (other in _TAUGHT, False):
        return Slip(Advice.TWO_SPELLINGS, at, (other, name), line)
    return Slip(Advice.TWO_SPELLINGS, line, (name, other), at)


def _not_unpacked(name: str, outline: Outline, line: int) -> Slip | None:
    """Finds an earlier call that returns this name among several values, and keeps them in one variable."""
    for statement in inside(outline.scopes(line)[0], ast.Assign):
        match statement:
            case ast.Assign([ast.Name()], ast.Call(ast.Name(called))) if called in outline.functions:
                match outline.functions[called].body[-1]:
                    case ast.Return(ast.Tuple(values)) if statement.lineno < line:
                        names = [next((one.id for one in inside(value, ast.Name)), "…") for value in values]
                        if name in names:
                            code = f"{', '.join(names)} = {called}(…)"
                            return Slip(Advice.SEVERAL_VALUES, statement.lineno, (code,))
    return None


def _is_text(name: str, outline: Outline, line: int) -> bool:
    """Whether the name is an owner or a kind of region that lacks its quotes."""
    compared = (inside(node, ast.Attribute) for node in outline.on(line, ast.Compare))
    if any(name in CHOICES.get(one.attr, ()) for attributes in compared for one in attributes):
        return True
    own_calls = (call for call in outline.on(line, ast.Call) if isinstance(call.func, ast.Name))
    return name in ("me", "enemy") and any(_is_name(one, name) for call in own_calls for one in call.args[1:])


def _is_name(node: ast.AST, name: str) -> bool:
    return isinstance(node, ast.Name) and node.id == name


def unknown_attribute(name: str, owner: object, outline: Outline, line: int) -> Slip:
    kind = type(owner).__name__
    if kind == "list" and name in MEMBERS["Ball"] + MEMBERS["Swarm"]:
        holders = (node.value for node in outline.on(line, ast.Attribute) if node.attr == name)
        set_by = (outline.assignment(one.id, line) for one in holders if isinstance(one, ast.Name))
        origin = next(set_by, None)
        is_cause = origin and isinstance(origin.value, ast.Attribute)
        return Slip(Advice.LIST, origin.lineno if origin and is_cause else line)
    if kind == "View" and name in MEMBERS["Ball"]:
        is_typed = any(n.attr == name and _is_name(n.value, "view") for n in outline.on(line, ast.Attribute))
        return Slip(Advice.OF_BALL, line, (name,)) if is_typed else Slip()
    if kind == "Ball" and name in MEMBERS["View"]:
        return Slip(Advice.OF_VIEW, line, (name, VIEW_METHODS.get(name, f"view.{name}")))
    if kind == "list" and name in ("length", "size", "len"):
        return Slip(Advice.LENGTH, line)
    if kind == "list" and name in ("add", "push"):
        return Slip(Advice.SPELLING, line, ("append",))
    if kind not in MEMBERS:
        meant = similar(name, object.__dir__(owner), 0.8)
        return Slip(Advice.SPELLING, line, (meant,)) if meant else Slip()
    if name in outline.functions:
        return Slip(Advice.OWN_FUNCTION, line, (name, outline.example_call(name)))
    same_start = [one for one in MEMBERS[kind] if one[:4] == name[:4]]
    if meant := similar(name, MEMBERS[kind], 0.75) or similar(name, same_start, 0.6):
        return Slip(Advice.SPELLING, line, (meant,))
    return Slip(Advice.MEMBERS, line, (name, *MEMBERS[kind]))


def no_turn(outline: Outline) -> Slip:
    if turn := outline.functions.get("turn"):
        return Slip() if turn in outline.tree.body else Slip(Advice.NESTED, turn.lineno, ("turn",))
    if name := similar("turn", outline.functions):
        return Slip(Advice.REPLACE, outline.functions[name].lineno, (name, "turn"))
    return Slip()
