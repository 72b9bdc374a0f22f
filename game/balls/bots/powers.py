"""Decides when a bot uses Blitzkrieg and Air Strike."""

from game.balls.rules.actions import Action, AirStrike, Blitzkrieg
from game.balls.rules.state import Side, State

WORTH_BOMBING = 10


def use_powers(state: State, side: Side) -> Action | None:
    """Uses a power that is ready: Blitzkrieg if it has two balls, or Air Strike on the fullest enemy."""
    powers = state.powers[side]
    if state.tick >= powers.blitz_ready and state.owners.count(side) > 1:
        return Blitzkrieg(side)
    if state.tick >= powers.strike_ready and side in state.owners:
        enemies = [ball for ball, owner in enumerate(state.owners) if state.hostile(side, owner)]
        if enemies and state.troops(biggest := max(enemies, key=state.troops)) >= WORTH_BOMBING:
            return AirStrike(biggest, side)
    return None
