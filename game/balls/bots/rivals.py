"""Plays the eight rivals. They see what a player sees, and each steers one planner by its own style."""

from game.balls.bots.general import general
from game.balls.bots.powers import use_powers
from game.balls.bots.turns import ScheduledBot
from game.balls.content.rivals import RIVALS
from game.balls.rules.setup_maps import HUMAN_PACE
from game.balls.rules.state import Side


def rival_bots(rung: int, side: Side, powers: bool | None = None) -> list[ScheduledBot]:
    """Returns the bots with which a rival plays any side. `powers` overrules whether it uses them."""
    style = RIVALS[rung]
    bots = [ScheduledBot(side, general, style.interval, opens=1)]
    armed = style.powers if powers is None else powers
    return bots + [ScheduledBot(side, use_powers, HUMAN_PACE)] * armed
