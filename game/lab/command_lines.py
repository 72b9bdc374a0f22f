"""Writes the commands that repeat the page's match and its tournament in a terminal."""

import re

from game.lab.matches import BotMatch
from game.lab.progress import Bot, Tournament
from game.lab.saving import file_name


def for_match(match: BotMatch, bot: str, rival: str) -> str:
    """`bot` and `rival` are the names of the two bots. A map's link is left for the reader to fill in."""
    words = ["three-fronts balls match", _file(bot)]
    if match.rival is not None:
        words += ["--against", _file(rival)]
    elif match.rung:
        words += ["--against", f"rival{match.rung}"]
    elif match.against is not None:
        words += ["--against", match.against.name.lower()]
    words.append('--map "LINK"' if match.map else f"--balls {match.balls}")
    return " ".join([*words, f"--games {match.games} --seed {match.seed}"])


def for_tournament(tournament: Tournament) -> str:
    """The command takes the bots from the folder in which it is run."""
    rivals = "".join(f" rival{one.rung}" for one in tournament.entrants if one.rung)
    return f"three-fronts balls tournament .{rivals} --games {tournament.games} --seed {tournament.seed}"


def _file(name: str) -> str:
    """Returns a bot's file as one word for a shell, which must not run any part of the name."""
    file = re.sub(r"^-", "./-", file_name(Bot(name, "")))
    if re.fullmatch(r"[\w./-]+", file):
        return file
    return "'" + file.replace("'", "'\\''") + "'" if re.search("[$`!“”]", file) else f'"{file}"'
