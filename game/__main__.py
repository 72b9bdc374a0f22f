"""The command line: `python3 -m game <game> <command>`, or `three-fronts <game> <command>` once installed.

The commands use only the standard library.
"""

import argparse
import os
import sys
from importlib import import_module

from game import GAMES, __version__
from game.core import arguments


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog=arguments.program(), description="Three Fronts without a browser.")
    parser.add_argument("--version", action="version", version=f"Three Fronts {__version__}")
    parser.add_argument("game", choices=[*GAMES, "today"])
    parser.add_argument("command", nargs=argparse.REMAINDER, help="add --help to list a game's commands")
    chosen = parser.parse_args(argv)
    owner, words = chosen.game, chosen.command
    # These two belong to the lab, and a game may not import the lab.
    if owner == "balls" and words[:1] in (["match"], ["tournament"]):
        owner = "lab"
    try:
        status: int = import_module(f"game.{owner}.commands").main(words)
        sys.stdout.flush()
    except BrokenPipeError:  # The reader, such as `head`, has finished. Discard the rest of the output.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
    return status


if __name__ == "__main__":
    sys.exit(main())
