"""Territory as an engine that speaks version 2 of the Go Text Protocol.

Black is blue and white is red. GTP counts rows from the bottom, and the game counts them from the top.
"""

import re
from collections.abc import Callable, Iterable
from typing import TextIO

from game.core.work import finish
from game.territory.bots import opponent
from game.territory.coach import quality
from game.territory.rules import board, play
from game.territory.rules.model import Colour, Level, Position

_GTP_COLOURS = {"b": Colour.BLUE, "black": Colour.BLUE, "w": Colour.RED, "white": Colour.RED}
_CONTROL = re.compile(r"[\x00-\x08\x0a-\x1f\x7f]")
_INT = re.compile(r"[0-9]{1,10}")
_FLOAT = re.compile(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?")
_VERTEX = re.compile(r"([A-HJ-Z])([1-9][0-9]?)", re.ASCII | re.IGNORECASE)


class GtpError(Exception):
    """A command has failed, and gets a `?` answer."""


def _side(text: str) -> Colour:
    if text.lower() not in _GTP_COLOURS:
        raise GtpError("syntax error: a colour is black or white")
    return _GTP_COLOURS[text.lower()]


def _cell(text: str) -> int:
    match = _VERTEX.fullmatch(text)
    if not match:
        raise GtpError("syntax error: a vertex is a letter and a number, such as D4")
    column, row = board.COLUMNS.find(match[1].upper()), int(match[2])
    if column < 0 or row > board.SIZE:
        raise GtpError("illegal move")
    return (board.SIZE - row) * board.SIZE + column


def vertex(cell: int) -> str:
    return f"{board.COLUMNS[cell % board.SIZE]}{board.SIZE - cell // board.SIZE}"


class Engine:
    """As the protocol asks, either colour may move at any time.

    A referee scores a refused move as a forfeit, and a Go program knows neither that Territory has no pass
    nor that it ends. So a pass uses up one of the 30 moves, and later moves are accepted but change nothing.
    """

    def __init__(self, level: Level, seed: int) -> None:
        self.level = level
        self.seed = seed
        self.running = True
        self.boards = [(0, 0)]
        """Black's and white's stones at the start and after each move."""
        self.commands: dict[str, tuple[int, Callable[..., str | None]]] = {
            "protocol_version": (0, lambda: "2"),
            "name": (0, lambda: "Territory"),
            "version": (0, lambda: "1.0"),
            "known_command": (1, lambda name: str(name in self.commands).lower()),
            "list_commands": (0, lambda: "\n".join(self.commands)),
            "quit": (0, self.quit),
            "boardsize": (1, self.boardsize),
            "clear_board": (0, self.clear_board),
            "komi": (1, self.komi),
            "play": (2, self.play),
            "genmove": (1, self.genmove),
            "undo": (0, self.undo),
            "showboard": (0, self.showboard),
            "list_stones": (1, self.list_stones),
            "final_score": (0, self.final_score),
        }

    def answer(self, line: str) -> str:
        """Returns the whole response to one line, which is empty for a blank line or a comment."""
        words = [word for word in re.split(r"[ \t]+", _CONTROL.sub("", line).partition("#")[0]) if word]
        if not words:
            return ""
        number = words.pop(0) if _INT.fullmatch(words[0]) else ""
        try:
            if not words or words[0] not in self.commands:
                raise GtpError("unknown command")
            arguments, run = self.commands[words[0]]
            if len(words) - 1 != arguments:
                raise GtpError("syntax error: wrong number of arguments")
            return f"={number} {run(*words[1:]) or ''}\n\n"
        except GtpError as failure:
            return f"?{number} {failure}\n\n"

    def quit(self) -> None:
        self.running = False

    def boardsize(self, size: str) -> None:
        if not _INT.fullmatch(size):
            raise GtpError("syntax error: a size is a whole number")
        if int(size) != board.SIZE:
            raise GtpError("unacceptable size")
        self.clear_board()

    def clear_board(self) -> None:
        self.boards = [(0, 0)]

    def komi(self, points: str) -> None:
        """An engine must accept any komi. Territory has none, so it changes no score."""
        if not _FLOAT.fullmatch(points):
            raise GtpError("syntax error: komi is a number")

    def play(self, colour: str, where: str) -> None:
        side, cell = _side(colour), None if where.lower() == "pass" else _cell(where)
        if cell is None or not self._position(side).legal():
            self._place(side, None)
        elif play.illegal(self._position(side), cell):
            raise GtpError("illegal move")
        else:
            self._place(side, cell)

    def genmove(self, colour: str) -> str:
        side = _side(colour)
        position = self._position(side)
        earlier = {(stones[side], stones[side.other]) for stones in self.boards}
        # Territory has no ko rule, but a Go program refuses a move that brings back an earlier board.
        fresh = [cell for cell in board.each(position.legal()) if position.after(cell)[:2] not in earlier]
        if not fresh:
            self._place(side, None)
            return "pass"
        cell = finish(opponent.choose(position, self.level, self.seed, earlier))
        if cell not in fresh:
            cell = max(fresh, key=quality.worths(position, position.legal()).__getitem__)
        self._place(side, cell)
        return vertex(cell)

    def undo(self) -> None:
        if len(self.boards) == 1:
            raise GtpError("cannot undo")
        self.boards.pop()

    def showboard(self) -> str:
        rows = board.diagram(*self.boards[-1]).replace("B", "X").replace("R", "O").splitlines()
        numbered = [f"{board.SIZE - index} {row}" for index, row in enumerate(rows)]
        return "\n".join(["", f"  {' '.join(board.COLUMNS)}", *numbered])

    def list_stones(self, colour: str) -> str:
        return " ".join(map(vertex, board.each(self.boards[-1][_side(colour)])))

    def final_score(self) -> str:
        position = self._position(Colour.BLUE)
        both_have_played = all(any(stones[side] for stones in self.boards) for side in Colour)
        lead = (
            position.lead() if both_have_played else position.mine.bit_count() - position.theirs.bit_count()
        )
        return f"B+{lead}" if lead > 0 else f"W+{-lead}" if lead else "0"

    def _position(self, side: Colour) -> Position:
        stones = self.boards[-1]
        return Position(stones[side], stones[side.other], len(self.boards) - 1)

    def _place(self, side: Colour, cell: int | None) -> None:
        position = self._position(side)
        mine, theirs, _ = position if cell is None else position.after(cell)
        self.boards.append((mine, theirs) if side is Colour.BLUE else (theirs, mine))


def serve(engine: Engine, lines: Iterable[bytes], out: TextIO) -> None:
    for line in lines:
        out.write(engine.answer(line.decode("ascii", "replace")))
        out.flush()
        if not engine.running:
            return
