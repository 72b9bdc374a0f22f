"""Says why a bot stopped, and what to do about it."""

from game.core import notation
from game.core.text import isolated, tr, tr_n
from game.lab.isolation import MODULES
from game.lab.reports import BotFailure, Failed
from game.lab.words.advice import advice


def failure(failed: BotFailure) -> str:
    """Explains the failure in a paragraph. Python's own untranslated message is left to `traceback`."""
    return notation.sentences([_where(failed), advice(failed.slip) or cause(failed)])


def of_handed_in(failed: BotFailure) -> str:
    """Like `failure`, for a reader who need not be the bot's author."""
    where = tr("The bot stopped at line {line}.", line=failed.line) if failed.line else ""
    return notation.sentences([where, advice(failed.slip) or cause(failed)])


def forfeit(failed: BotFailure, name: str) -> str:
    """Like `failure`, for a bot in a tournament."""
    where = tr("{name} forfeited a game.", name=isolated(name))
    if failed.line:
        where = tr("{name} forfeited a game at line {line}.", name=isolated(name), line=failed.line)
    return notation.sentences([where, advice(failed.slip) or cause(failed)])


def traceback(failed: BotFailure, filename: str = "bot.py") -> str:
    """Returns a traceback in Python's format, or an empty string if there is nothing to show."""
    lines = []
    for frame in failed.frames:
        within = "" if failed.kind is Failed.SYNTAX else f", in {frame.function}"
        lines += [f'File "{filename}", line {frame.line}{within}', f"    {frame.code}"]
    return "\n".join(filter(None, [*lines, failed.error]))


def _where(failed: BotFailure) -> str:
    if failed.rival and failed.line:
        return tr("The opponent’s bot stopped at line {line}.", line=failed.line)
    if failed.rival:
        return tr("The opponent’s bot stopped.")
    if failed.line and failed.line == failed.marked:  # Otherwise it would point away from the slip.
        return tr("Your bot stopped at line {line}.", line=failed.line)
    return tr("Your bot stopped.")


def cause(failed: BotFailure) -> str:
    limit = failed.figures[0] if failed.figures else 0
    most = notation.number(limit)
    return {
        Failed.SYNTAX: tr("Python cannot read the code."),
        Failed.ERROR: tr("Python found an error while running it."),
        # Translators: {code} is a line of Python.
        Failed.NO_TURN: tr("It needs a function that begins with this line: {code}", code="def turn(view):"),
        # Translators: {code} is a line of Python; yield and async are Python's keywords.
        Failed.BAD_TURN: tr(
            "Its function must take one argument, with no yield or async: {code}", code="def turn(view):"
        ),
        # Translators: {most} is 1,000,000. A step is one round of a loop, or one call.
        Failed.STEPS: tr(
            "One turn took more than {most} steps. Look for a loop that never ends. "
            "Nothing in the game changes during a turn, so a loop cannot wait for it.",
            most=most,
        ),
        # Translators: {most} is 200.
        Failed.RECURSION: tr(
            "More than {most} function calls were running at once. "
            "Look for a function that keeps calling itself.",
            most=most,
        ),
        # Translators: {most} is 1,000.
        Failed.PRINTS: tr("It printed too much in one turn. The limit is {most} short lines.", most=most),
        # Translators: {most} is 100,000.
        Failed.TOO_LONG: tr("Its code is longer than the limit of {most} characters.", most=most),
        Failed.MEMORY: tr("It ran out of memory. Look for a list or a string that keeps growing."),
        # Translators: exit() and return are Python.
        Failed.EXIT: tr("It called exit(). To end a turn early, use return."),
        # Translators: input(), breakpoint() and print() are Python.
        Failed.INPUT: tr("A bot cannot wait for input() or breakpoint(). Use print() to look at a value."),
        # Translators: {name} is the name of a Python module, and {modules} a list of such names.
        Failed.MODULE: tr(
            "There is no module named {name} here. These always work: {modules}.",
            name=failed.name,
            modules=notation.listed(MODULES),
        ),
        Failed.STUCK: tr_n(
            "One turn took more than {n} second. "
            "Look for a loop that never ends, or a huge range, number or list.",
            "One turn took more than {n} seconds. "
            "Look for a loop that never ends, or a huge range, number or list.",
            limit,
        ),
        Failed.CRASHED: tr("It crashed Python, most likely by using too much memory."),
        Failed.SLOW: tr_n(
            "Its turns took more than {n} second in all.",
            "Its turns took more than {n} seconds in all.",
            limit,
        ),
        Failed.BROKE_OUT: tr(
            "It tried to change the rules or to reach outside the game. A bot can only give orders."
        ),
    }[failed.kind]
