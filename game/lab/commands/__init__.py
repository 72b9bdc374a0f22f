"""The lab's two commands, `balls match` and `balls tournament`."""

from game.lab.commands import match, tournament


def main(argv: list[str]) -> int:
    return {"match": match.main, "tournament": tournament.main}[argv[0]](argv[1:])
