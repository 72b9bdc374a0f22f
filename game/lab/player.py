"""Lets a learner's bot play one side. It shows the bot the battle, and checks and applies its orders."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import islice
from random import Random

from game.balls.rules import Game
from game.balls.rules.actions import SHARES, Action, AirStrike, Blitzkrieg, Bombed, Launched, Send
from game.balls.rules.board import MOST_BALLS
from game.balls.rules.combat import FEWEST_TO_SEND
from game.balls.rules.refusals import ActionRefusal
from game.balls.rules.state import PLAYER, Side
from game.core.dice import Dice
from game.lab.api import SENDS_A_TURN
from game.lab.bot_view import Ball, ViewUpdater
from game.lab.log import BotLog, shortened
from game.lab.program import Program
from game.lab.reports import BadOrder, BotFailure, LogKind

REFUSALS_A_TURN = 10
"""Only this many refused orders are logged in a turn, so that one loop cannot fill the log."""


class BotPlayer:
    def __init__(
        self, source: str, game: Game, side: Side, log: BotLog, debugger: Callable[..., object] | None = None
    ) -> None:
        self.game, self.side, self.log = game, side, log
        self.refused = 0
        self._sends_left = self._refusals_left = 0
        generator = Random(Dice(game.setup.seed, f"bot {side.name}").below(1 << 64))
        self._program = Program(source, "bot" if side is PLAYER else "rival", generator, log, debugger)
        self._updater = ViewUpdater(game.state, side, generator, self)

    def load(self) -> BotFailure | None:
        return self._blamed(self._program.load())

    def turn(self) -> BotFailure | None:
        """Runs one turn. A side with no ball is skipped, so `view.mine` is never empty."""
        state = self.game.state
        if self.side not in state.owners:
            return None
        self.log.tick, self._sends_left, self._refusals_left = state.tick, SENDS_A_TURN, REFUSALS_A_TURN
        self._updater.begin_turn(state, self._sends_left)
        return self._blamed(self._program.turn(self._updater.view))

    def close(self) -> None:
        self._program.close()

    def send(self, source: object, target: object, percent: object) -> bool:
        """Implements `view.send`. The target, and balls with too few troops, are dropped from a list."""
        balls = [source]
        if isinstance(source, Iterable) and not isinstance(source, str):
            balls = [*islice(source, MOST_BALLS**2)]  # The iterable may be endless.
        for ball in balls:
            if not isinstance(ball, Ball):
                return self._refuse(BadOrder.SOURCE, given=(ball,))
        if not isinstance(target, Ball):
            return self._refuse(BadOrder.TARGET, given=(target,))
        if percent not in SHARES:
            return self._refuse(BadOrder.PERCENT, given=(percent,))
        if not balls:
            return self._refuse(BadOrder.NO_SOURCES)
        if not self._sends_left:
            return self._refuse(BadOrder.TOO_MANY, SENDS_A_TURN)
        state, aim = self.game.state, target.number - 1
        chosen = sorted({ball.number - 1 for ball in balls if isinstance(ball, Ball)})
        if foreign := [ball for ball in chosen if state.owners[ball] is not self.side]:
            return self._refuse(ActionRefusal.NOT_YOURS, foreign[0])
        chosen = [ball for ball in chosen if ball != aim] or chosen
        chosen = [ball for ball in chosen if state.troops(ball) >= FEWEST_TO_SEND] or chosen
        return self._order(Send(self.side, tuple(chosen), aim, SHARES[SHARES.index(percent)]))

    def blitzkrieg(self) -> bool:
        return self._order(Blitzkrieg(self.side))

    def air_strike(self, ball: object) -> bool:
        if not isinstance(ball, Ball):
            return self._refuse(BadOrder.TARGET, given=(ball,))
        return self._order(AirStrike(ball.number - 1, self.side))

    def _order(self, action: Action) -> bool:
        if reason := self.game.refusal(action):
            return self._refuse(reason.kind, *reason.figures)
        events, line = self.game.act(action), self._program.line()
        match action, events:
            case Send(sources=sources, target=target), _:
                self._sends_left -= 1
                troops = sum(event.swarm.troops for event in events if isinstance(event, Launched))
                self.log.add(LogKind.SEND, line, troops, target, *sources)
            case _, [Bombed(target, lost)]:
                self.log.add(LogKind.AIR_STRIKE, line, target, lost)
            case _:
                self.log.add(LogKind.BLITZKRIEG, line)
        self._updater.update(self.game.state, self._sends_left)
        return True

    def _refuse(self, reason: str, *figures: int, given: tuple[object, ...] = ()) -> bool:
        self.refused += 1
        if self._refusals_left:
            self._refusals_left -= 1
            text = "".join(map(_shown, given))
            self.log.add(LogKind.REFUSED, self._program.line(), *figures, text=text, reason=str(reason))
        return False

    def _blamed(self, failure: BotFailure | None) -> BotFailure | None:
        return failure and replace(failure, tick=self.game.state.tick, rival=self.side is not PLAYER)


def _shown(value: object) -> str:
    """Describes a value for the log, without running the bot's code or showing a memory address."""
    plain = (
        value is None or type(value) in (bool, float, str, Ball) or (type(value) is int and abs(value) < 1e18)
    )
    return shortened(repr(value), 40) if plain else f"<{type(value).__name__}>"
