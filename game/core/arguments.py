"""Helpers for the command line: the program's name, a list of commands, and argument types."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, RawDescriptionHelpFormatter
from collections.abc import Callable
from pathlib import Path

from game.core import typed
from game.core.dice import SEEDS


def program(*words: str) -> str:
    """Returns the name to show in a usage message, which depends on how the program was started."""
    installed = Path(sys.argv[0]).stem == "three-fronts"
    return " ".join(["three-fronts" if installed else "python3 -m game", *words])


class Commands:
    """A parser's commands. `--help` lists those for users first, and those for maintainers apart.

    The parsed arguments hold the chosen command's name in `command`.
    """

    def __init__(self, parser: ArgumentParser) -> None:
        self._parser = parser
        self._commands = parser.add_subparsers(
            title="commands", dest="command", metavar="command", required=True
        )
        parser.formatter_class = RawDescriptionHelpFormatter

    def add(self, name: str, help: str) -> ArgumentParser:
        """Adds a command for players and teachers, and returns its parser."""
        return self._commands.add_parser(name, help=help, description=help)

    def add_for_maintainers(self, name: str, help: str) -> ArgumentParser:
        """Adds a command that measures a game or makes its content, and returns its parser."""
        listed = self._parser.epilog or "commands for maintainers:"
        self._parser.epilog = f"{listed}\n    {name:<9} {help}"
        return self._commands.add_parser(name, description=help)


def whole_number(low: int, high: int) -> Callable[[str], int]:
    """Returns an argument type that accepts a whole number from `low` to `high`."""

    def read(text: str) -> int:
        if (number := typed.whole_number(text, low, high)) is not None:
            return number
        raise ArgumentTypeError(f"{text!r} is not a whole number from {low} to {high}")

    return read


seed = whole_number(0, SEEDS - 1)
