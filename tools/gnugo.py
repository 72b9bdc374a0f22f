"""Finds GNU Go, which the tests play against. Run as a program, it installs GNU Go if it can."""

import shutil

from tools.debian import apt_install


def program() -> str | None:
    """Debian puts it in /usr/games, which is not on root's path."""
    return shutil.which("gnugo") or shutil.which("gnugo", path="/usr/games")


if __name__ == "__main__" and not program() and not apt_install("gnugo"):
    print("GNU Go is not installed, so the games against it are skipped. Its package is called gnugo.")
