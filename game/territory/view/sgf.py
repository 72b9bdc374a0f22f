"""Writes a game in the Smart Game Format, always in English. Blue is Black, and rows count from the top."""

from game.core.text import english, undirected
from game.territory.rules import board
from game.territory.rules.model import Colour, Game, Move, Setup
from game.territory.view.words import WORDS, names


@english()
def sgf(game: Game) -> str:
    root = {
        "FF": "4",
        "GM": "1",
        "CA": "UTF-8",
        "SZ": str(board.SIZE),
        "KM": str(-game.setup.advance),
        "RU": "Territory",
        "GN": undirected(WORDS.setup(game.setup)),
        "PB": undirected(names.player(game.setup, Colour.BLUE)),
        "PW": undirected(names.player(game.setup, Colour.RED)),
        "C": "Territory: 30 moves, no pass, no ko, no self-capture. Stones and enclosed cells score.",
    }
    if game.finished:
        lead = game.lead(Colour.BLUE)
        root["RE"] = f"B+{lead}" if lead > 0 else f"W+{-lead}" if lead else "0"
    nodes = [root]
    for index, move in enumerate(game.moves):
        row, column = divmod(move.cell, board.SIZE)
        point = "abcdefgh"[column] + "abcdefgh"[row]
        nodes.append({"BW"[index % 2]: point, "C": _comment(game.setup, move)})
    lines = (
        ";" + "".join(f"{key}[{_escaped(value)}]" for key, value in node.items() if value) for node in nodes
    )
    return "(" + "\n".join(lines) + ")\n"


def _comment(setup: Setup, move: Move) -> str:
    lines = []
    if move.reason:
        lines.append(f"Reason: {names.reason(move.reason)}")
    if move.prediction:
        lines.append(f"Prediction: {names.prediction(move.prediction, setup.two_players)}")
    if move.previewed:
        lines.append(f"Compared (rows from the top): {', '.join(map(board.name, move.previewed))}")
    return "\n".join(lines)


def _escaped(text: str) -> str:
    return text.replace("\\", "\\\\").replace("]", "\\]")
