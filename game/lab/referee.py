"""Runs a battle on the real rules. It never runs a bot's code: it asks for orders, and checks each one."""

from collections.abc import Generator
from copy import copy
from time import monotonic
from typing import NamedTuple, TypeVar

from game.balls.bots import opponents
from game.balls.bots.rivals import rival_bots
from game.balls.bots.turns import ScheduledBot, advance
from game.balls.rules import RULES, Game
from game.balls.rules.actions import unpack_action
from game.balls.rules.state import PLAYER, SECOND, Side, State
from game.core import codec, links
from game.core.errors import Refused
from game.core.session import Session
from game.lab.isolation import TURN_SECONDS
from game.lab.log import MOST_ENTRIES
from game.lab.matches import DRAW_SECONDS, TURN_TICKS, has_turn, other_seats
from game.lab.messages import BETWEEN_TURNS, SeatRequest, WorkerRequest, read_turn
from game.lab.reports import BattleOutcome, BattleReport, BattleRequest, BotFailure, Failed, LogEntry

T = TypeVar("T")

_TURNS_A_QUESTION = 10


class SeatQuestion(NamedTuple):
    seat: int
    """0 is the player's bot, and 1 its rival."""
    text: str
    is_first: bool = False
    """Whether it begins a game, so that it must go to a fresh Python."""


Refereeing = Generator[SeatQuestion | None, bytes | None, T]
"""A generator that yields questions for the bots and is sent each answer. It yields None for a pause."""


def refereed(request: BattleRequest) -> Refereeing[BattleReport]:
    game = Session(RULES, request.setup)
    state = game.state
    built_in = opponents(state) if request.rival is None else other_seats(state)
    bots = []
    for seat, (source, side) in enumerate([(request.source, PLAYER), (request.rival, state.enemies[0])]):
        if request.rungs[seat]:
            built_in += rival_bots(request.rungs[seat], side)
        elif source is not None:
            bots.append(_SeatedBot(seat, source, side, game, request))
    ticks = (request.seconds or DRAW_SECONDS + state.map.goal.seconds) * SECOND
    failure = yield from _fight(game, bots, built_in, ticks)
    yield None
    outcomes: dict[str | None, BattleOutcome] = {"victory": "won", "defeat": "lost", None: "drawn"}
    own = [bot for bot in bots if bot.side is PLAYER]
    return BattleReport(
        "failed" if failure else outcomes[state.result],
        game.tick,
        links.encode(game.record()),
        game.setup.seed,
        tuple(own[0].log) if own else (),
        own[0].refused if own else 0,
        failure,
        state.losses,
        state.owners.count(PLAYER) - state.owners.count(state.enemies[0]),
    )


def _fight(
    game: Game, bots: list["_SeatedBot"], built_in: list[ScheduledBot], ticks: int
) -> Refereeing[BotFailure | None]:
    state = game.state
    for bot in bots:
        if failure := (yield from bot.load()):
            return failure
    while not state.result and game.tick < ticks:
        advance(game, built_in)
        if has_turn(game.tick) and not state.result:
            # The second bot to move sees the first one's orders, so they alternate who goes first.
            order = bots[::-1] if (game.setup.seed + game.tick // TURN_TICKS) % 2 else bots
            for bot in order:
                most = _TURNS_A_QUESTION if len(bots) == 1 else 2 if bot is order[-1] else 1
                if bot.side in state.owners and (failure := (yield from bot.turn(most, built_in))):
                    return failure
        if built_in:
            yield None
    return None


def _turns_in_a_row(state: State, most: int, built_in: list[ScheduledBot]) -> int:
    """Returns how many turns a bot has, counting this one, before a built-in bot may give an order."""
    if built_in:
        later = copy(state)
        for ticks in range((most - 1) * TURN_TICKS):
            later.tick += 1
            for bot in built_in:
                if bot.has_turn(later):
                    return 1 + ticks // TURN_TICKS
    return most


class _SeatedBot:
    def __init__(self, seat: int, source: str, side: Side, game: Game, request: BattleRequest) -> None:
        self._seat, self._source, self.side, self._game = seat, source, side, game
        self._logged, self._most_seconds = request.logged and side is PLAYER, request.thinking_seconds
        self.log: list[LogEntry] = []
        self.refused = 0
        self._actions_sent = 0
        """How many of the game's actions the bot's own copy has."""
        self._seconds = 0.0
        self._answers: list[bytes] = []

    def load(self) -> Refereeing[BotFailure | None]:
        asked = WorkerRequest(SeatRequest(self._source, self._game.setup, self.side, self._logged))
        return (
            yield from self._apply_answer((yield SeatQuestion(self._seat, codec.dumps(asked), is_first=True)))
        )

    def turn(self, most: int, built_in: list[ScheduledBot]) -> Refereeing[BotFailure | None]:
        """Plays one turn. Asking is slower than a simple turn, so it asks for up to `most` turns at once."""
        game = self._game
        if not self._answers:
            asked_at, turns = monotonic(), _turns_in_a_row(game.state, most, built_in)
            news = [turns, game.tick, game.times[self._actions_sent :], game.actions[self._actions_sent :]]
            answers = yield SeatQuestion(self._seat, str(news))
            self._answers = (answers or b"").split(BETWEEN_TURNS, turns - 1)
            # A longer wait is a computer's sleep, since the turn itself would have been stopped.
            self._seconds += min(monotonic() - asked_at, TURN_SECONDS)
        answer = self._answers.pop(0)
        failure = (yield from self._apply_answer(answer)) if answer else None
        self._actions_sent = len(game.actions)
        if not failure and 0 < self._most_seconds < self._seconds:
            return self._failure(Failed.SLOW, self._most_seconds)
        return failure

    def _apply_answer(self, answer: bytes | None) -> Refereeing[BotFailure | None]:
        turn = yield from read_turn(answer or b"", self._source, self.side, self._game.tick)
        if self._logged:
            self.log += turn.log[: MOST_ENTRIES + 1 - len(self.log)]
        self.refused += turn.refused
        if turn.actions and not self._game.tick:
            return self._failure(Failed.BROKE_OUT)
        try:
            for action in turn.actions:
                self._game.act(unpack_action(action))
        except Refused:  # Its copy allowed this, so the bot has changed its copy or its rules.
            return self._failure(Failed.BROKE_OUT)
        return turn.failure

    def _failure(self, kind: Failed, *figures: int) -> BotFailure:
        return BotFailure(kind, figures=figures, tick=self._game.tick, rival=self.side is not PLAYER)
