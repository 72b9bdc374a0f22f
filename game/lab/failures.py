"""Turns a bot's exception into a `BotFailure`, with its kind, its line and the learner's own frames."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby
from traceback import walk_stack, walk_tb
from types import FrameType

from game.lab.advice import names, syntax, values
from game.lab.advice.outline import Outline
from game.lab.bot_view import ReadOnlyError
from game.lab.log import shortened
from game.lab.reports import Advice, BotFailure, Failed, Slip, TracebackFrame

MOST_FRAMES = 10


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
    failure = replace(failure, line=frames[-1].line if frames else 0, frames=tuple(frames[-MOST_FRAMES:]))
    try:
        return replace(failure, slip=_slip(error, failure, "\n".join(lines)))
    except Exception:  # The bot may have patched a module that the advice uses, or left it no memory.
        return failure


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
    return BotFailure(Failed.ERROR, error=_text(error))


def _text(error: BaseException) -> str:
    try:
        message = str(error)
    except BaseException:  # The `__str__` of the bot's own exception class may raise too.
        message = ""
    return shortened(": ".join(filter(None, (type(error).__name__, message))))


def _slip(error: BaseException, failure: BotFailure, source: str) -> Slip:
    line = failure.line
    if failure.kind is Failed.SYNTAX and isinstance(error, SyntaxError):
        return syntax.slip(error, source)
    if failure.kind in (Failed.STEPS, Failed.STUCK) and line:
        return values.endless_loop(Outline(source), [frame.line for frame in failure.frames])
    if failure.kind is not Failed.ERROR or not line:
        return Slip()
    match error:
        case ReadOnlyError():
            return Slip(Advice.READ_ONLY, line)
        case UnboundLocalError() if variable := re.search(r"'(\w+)'", failure.error):
            return names.unbound_name(variable[1], Outline(source), line)
        case NameError(name=str(name)):
            return names.unknown_name(shortened(name, 80), Outline(source), line)
        case AttributeError(name=str(name)) if error.obj is not None:
            return names.unknown_attribute(shortened(name, 80), error.obj, Outline(source), line)
    return values.slip(failure.error, Outline(source), line)


def without_turn(source: str) -> BotFailure:
    return BotFailure(Failed.NO_TURN, slip=names.no_turn(Outline(source)))
