"""Plays a bot's source on a set-up, and reports the battle as an ordinary replay with a log."""

from collections.abc import Callable

from game.balls.bots import opponents
from game.balls.bots.turns import ScheduledBot, advance
from game.balls.rules import RULES, Game
from game.balls.rules.setup import Setup
from game.balls.rules.state import PLAYER, SECOND, State
from game.core import links
from game.core.session import Session
from game.lab.log import BotLog
from game.lab.matches import DRAW_SECONDS, TURN_TICKS, has_turn, other_seats
from game.lab.player import BotPlayer
from game.lab.reports import BattleOutcome, BattleReport, BattleRequest, BotFailure, TurnReport

Pulse = Callable[[int, bool], None]
"""Is called just before a bot's code runs, with the tick and whether that bot is the rival."""


def play(request: BattleRequest, pulse: Pulse = lambda _tick, _rival: None) -> BattleReport:
    """Plays one battle. An exception from a bot is not raised, but returned as the report's failure."""
    game, log = Session(RULES, request.setup), BotLog(request.logged)
    players = [BotPlayer(request.source, game, PLAYER, log)]
    seats = opponents(game.state)
    if request.rival is not None:
        players.append(BotPlayer(request.rival, game, game.state.enemies[0], BotLog(kept=False)))
        seats = other_seats(game.state)
    ticks = (request.seconds or DRAW_SECONDS + game.state.map.goal.seconds) * SECOND
    try:
        failure = _fight(game, seats, players, ticks, pulse)
    finally:
        for player in players:
            player.close()
    outcomes: dict[str | None, BattleOutcome] = {"victory": "won", "defeat": "lost", None: "drawn"}
    outcome = "failed" if failure else outcomes[game.state.result]
    replay, refused = links.encode(game.record()), players[0].refused
    return BattleReport(
        outcome, game.tick, replay, game.setup.seed, log.take(), refused, failure, game.state.losses
    )


def _fight(
    game: Game, seats: list[ScheduledBot], players: list[BotPlayer], ticks: int, pulse: Pulse
) -> BotFailure | None:
    for player in players:
        pulse(0, player.side is not PLAYER)
        if failure := player.load():
            return failure
    while not game.finished and game.tick < ticks:
        advance(game, seats)
        if has_turn(game.tick) and not game.finished:
            # The second bot to move sees the first one's orders, so they alternate who goes first.
            swapped = (game.setup.seed + game.tick // TURN_TICKS) % 2
            for player in players[::-1] if swapped else players:
                pulse(game.tick, player.side is not PLAYER)
                if failure := player.turn():
                    return failure
    return None


class DuelBot:
    """A bot that plays the first enemy against a person. The game itself runs in the page."""

    def __init__(self, source: str, setup: Setup) -> None:
        game = Session(RULES, setup)
        self._player = BotPlayer(source, game, game.state.enemies[0], BotLog())
        self._failure = self._player.load()

    def turn(self, state: State) -> TurnReport:
        """Plays a turn on a copy of the page's state. At tick 0 it only reports whether the bot loaded."""
        player = self._player
        player.game = Session(RULES, state.setup, state)
        if state.tick and not state.result:
            self._failure = self._failure or player.turn()
        return TurnReport(tuple(player.game.actions), player.log.take(), self._failure)

    def close(self) -> None:
        self._player.close()
