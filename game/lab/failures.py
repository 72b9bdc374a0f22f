"""Turns a bot's exception into a `BotFailure`, with its kind, its line and the learner's own frames."""

import re
from collections.abc import Iterable
from dataclasses import replace
from difflib import get_close_matches
from itertools import groupby
from traceback import walk_stack, walk_tb
from types import FrameType

from game.lab.bot_view import ReadOnlyError
from game.lab.log import shortened
from game.lab.reports import Advice, BotFailure, Failed, TracebackFrame

MOST_FRAMES = 10
_SIGNS = {
    Advice.EMPTY: r"is an empty sequence|argument is empty|from an empty sequence|list index out of range",
    Advice.NO_KEY: r"not supported between instances of 'Ball' and",
    Advice.LIST: r"'list' object has no attribute '(troops|number|owner|kind|neighbours|incoming)'",
    Advice.NOTHING: r"'NoneType' object",
}
"""For each kind of advice, a pattern to look for in the text of Python's exception."""


class Halt(BaseException):
    """Stops a bot. It records its own traceback, because the bot may catch it and be stopped elsewhere."""

    def __init__(self, kind: Failed, figures: tuple[int, ...], frame: FrameType) -> None:
        self.kind, self.figures = kind, figures
        self.places = _places(walk_stack(frame))[::-1]


def failure_of(error: BaseException, source: str, filename: str, deepest: int) -> BotFailure:
    places = error.places if isinstance(error, Halt) else _places(walk_tb(error.__traceback__))
    if isinstance(error, SyntaxError) and error.filename == filename:
        places = [(filename, error.lineno or 0, "<module>")]
    own = [(line, function) for file, line, function in places if file == filename]
    if isinstance(error, RecursionError) and len(own) > 1:
        # The last call is only where the stack ran out. The ones before show the recursion: list each once.
        own = [*dict.fromkeys(own[:-1])]
    lines = re.split(r"\r\n?|\n", source)
    frames = [
        TracebackFrame(line, function, shortened(lines[line - 1].strip()))
        for (line, function), _ in groupby(_without_comprehensions(own))
        if 0 < line <= len(lines)
    ]
    failure = _classified(error, filename, deepest)
    return replace(failure, line=frames[-1].line if frames else 0, frames=tuple(frames[-MOST_FRAMES:]))


def _places(frames: Iterable[tuple[FrameType, int]]) -> list[tuple[str, int, str]]:
    return [(frame.f_code.co_filename, line or 0, frame.f_code.co_name) for frame, line in frames]


def _without_comprehensions(places: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """Merges each comprehension's frame into its caller's, as Python 3.12 and later do."""
    folded: list[tuple[int, str]] = []
    for line, function in places:
        folded.append((line, folded.pop()[1] if folded and function.endswith("comp>") else function))
    return folded


def _classified(error: BaseException, filename: str, deepest: int) -> BotFailure:
    match error:
        case Halt():
            return BotFailure(error.kind, figures=error.figures)
        case SyntaxError() if error.filename in (filename, None):
            return BotFailure(Failed.SYNTAX, error=shortened(f"{type(error).__name__}: {error.msg}"))
        case RecursionError():
            return BotFailure(Failed.RECURSION, figures=(deepest,))
        case MemoryError():
            return BotFailure(Failed.MEMORY)
        case SystemExit():
            return BotFailure(Failed.EXIT)
        case ModuleNotFoundError(name=str(name)):
            return BotFailure(Failed.MODULE, name=shortened(name))
    text = _text(error)
    advice, name = _advice(error, text)
    return BotFailure(Failed.ERROR, error=text, advice=advice, name=name)


def _text(error: BaseException) -> str:
    try:
        message = str(error)
    except BaseException:  # The `__str__` of the bot's own exception class may raise too.
        message = ""
    return shortened(": ".join(filter(None, (type(error).__name__, message))))


def _advice(error: BaseException, text: str) -> tuple[Advice, str]:
    if isinstance(error, ReadOnlyError):
        return Advice.READ_ONLY, ""
    if isinstance(error, UnboundLocalError) and (variable := re.search(r"'(\w+)'", text)):
        return Advice.UNBOUND, variable[1]
    if isinstance(error, NameError) and error.name == "view":
        return Advice.OUTSIDE, ""
    for advice, sign in _SIGNS.items():
        if re.search(sign, text):
            return advice, ""
    if isinstance(error, AttributeError | NameError) and error.name:
        known = (name for name in _names_at(error) if not name.startswith("_") and name != error.name)
        for name in get_close_matches(error.name, sorted(known), n=1, cutoff=0.7):
            return Advice.SPELLING, name
    return Advice.NONE, ""


def _names_at(error: AttributeError | NameError) -> list[str]:
    if isinstance(error, AttributeError):
        return [*object.__dir__(error.obj)]
    frame = [*walk_tb(error.__traceback__)][-1][0]
    return [*frame.f_locals, *frame.f_globals, *frame.f_builtins]
