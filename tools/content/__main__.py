"""`python -m tools.content [game [option…]]…`, which `make content` runs.

A module of this package is named after its game, and has `main(argv)`, which returns an exit status.
"""

import argparse
import pkgutil
import sys
from importlib import import_module

from tools import content

GAMES = [module.name for module in pkgutil.iter_modules(content.__path__) if module.name != "__main__"]


def main(argv: list[str]) -> int:
    """Runs the games that are named, or all of them. The words after a game's name are its options."""
    options: dict[str, list[str]] = {}
    for word in argv:
        if word in GAMES:
            current = options.setdefault(word, [])
        elif options:
            current.append(word)
        else:
            parser = argparse.ArgumentParser(
                prog="python -m tools.content",
                description="Makes the files that derive from the games' content.",
                epilog="A game's own options follow its name: try `balls --help`.",
            )
            parser.add_argument("game", nargs="?", choices=GAMES, help="one or more (default: all)")
            parser.parse_args([word])  # It prints the help or the error, and exits.
    chosen = options or {game: [] for game in GAMES}
    return max((import_module(f"tools.content.{game}").main(chosen[game]) or 0 for game in chosen), default=0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
