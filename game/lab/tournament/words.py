"""A tournament's sentences.

Translators: In a round robin every bot plays every other. In the knockout that follows, the loser of a game
is out. A bot forfeits a game, and so loses it, when its code fails.
"""

from game.balls.view.words.rivals import rival_choice
from game.core import notation
from game.core.text import isolated, tr, tr_in, tr_n
from game.lab.progress import Entrant, Tournament
from game.lab.reports import BotFailure, Failed
from game.lab.tournament.knockout import bracket, first_goes_through
from game.lab.tournament.league import League
from game.lab.tournament.results import FixtureResult
from game.lab.words import failures


def name(entrant: Entrant) -> str:
    return rival_choice(entrant.rung) if entrant.rung else entrant.name


def title(tournament: Tournament, number: int) -> str:
    return tournament.title or tr("Tournament {number}", number=number)


def _first_place(league: League, games: str) -> str:
    best = [isolated(name(row.entrant)) for row in league.table() if row.place == 1]
    if len(best) == 1:
        return tr("All {games} games are played. {name} is first.", games=games, name=best[0])
    shared = tr_n("{n} bot shares first place.", "{n} bots share first place.", len(best))
    return notation.sentences([tr("All {games} games are played.", games=games), shared])


def progress(league: League, running: bool) -> str:
    played, games = notation.number(league.played), notation.number(len(league.fixtures))
    if not league.fixtures:
        return tr("Add at least two bots.")
    if league.is_over:
        champion = bracket(league)[-1].winner
        won = [tr("{name} won the knockout.", name=isolated(name(champion)))] if champion else []
        return notation.sentences([_first_place(league, games), *won])
    so_far = tr("Games played: {played} of {games}.", played=played, games=games)
    if running:
        return so_far
    if league.played:
        return notation.sentences([so_far, tr("Press Run to go on.")])
    return tr("Press Run to play {games} games.", games=games)


def brief(failure: BotFailure) -> str:
    """Says briefly why a bot forfeited."""
    why = failure.error or failures.cause(failure)
    if failure.kind is Failed.MODULE:  # Its cause goes on to list the modules.
        why = f"ModuleNotFoundError: {failure.name}"
    # Translators: {reason} is a sentence, or an error message of Python's.
    return tr("Line {line}: {reason}", line=failure.line, reason=why) if failure.line else why


def outcome(points: int, forfeited: bool) -> str:
    """Names a game's result for the bot that got these points."""
    if forfeited:
        return tr_in("a game", "Won by forfeit") if points else tr_in("a game", "Forfeited")
    return (tr_in("a game", "Lost"), tr_in("a game", "Drawn"), tr_in("a game", "Won"))[points]


def ending(result: FixtureResult, first: Entrant, second: Entrant, must_have_winner: bool) -> str:
    pair = [isolated(name(first)), isolated(name(second))]
    winner, loser = pair if first_goes_through(result) else pair[::-1]
    if result.forfeit:
        said = tr("{winner} wins, because {loser} forfeits.", winner=winner, loser=loser)
        return notation.sentences([said, brief(result.forfeit)])
    if result.points != 1:
        return tr("{name} wins.", name=winner)
    if not must_have_winner:
        return tr("Time is up, and the game is drawn.")
    if result.lead:
        return tr("Time is up. {name} wins with more regions.", name=winner)
    return tr("Time is up with equal regions. {name} wins by standing higher in the table.", name=winner)


def round_name(round: int) -> str:
    return (tr("Quarterfinals"), tr("Semifinals"), tr_in("a knockout’s last game", "Final"))[round]
