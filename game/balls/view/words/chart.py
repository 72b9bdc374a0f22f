"""What the chart of a battle says.

Translators: Beside a chart of each side’s troops through a battle. {time} is like 1:05.
"""

from game.balls.rules.history import BattleHistory, LeadPattern
from game.balls.rules.setup import Setup
from game.balls.rules.state import ALLY, PLAYER, RED, Side
from game.balls.view.chart import Measure
from game.balls.view.words.names import clock, faction_name
from game.core.notation import number, sentences
from game.core.text import tr, tr_in


def measure_name(measure: Measure) -> str:
    return tr("Troops") if measure == "troops" else tr("Regions")


def reading(setup: Setup, side: Side, value: int) -> str:
    names = {PLAYER: tr_in("a line of a chart", "You"), ALLY: tr_in("a line of a chart", "Ally")}
    name = names[side] if side in names and not setup.match else faction_name(side)
    return tr("{label}: {text}", label=name, text=number(value))


def turn(history: BattleHistory) -> str:
    """Says when the battle turned, or why it did not."""
    pattern, for_player, tick = history.turn
    if pattern is LeadPattern.NOT_AHEAD:
        return tr("The number of troops did not decide this battle.")
    leader = faction_name(PLAYER if for_player else RED)
    if tick is None:
        if history.setup.versus:
            # Translators: {side} is Blue or Red.
            return tr("The battle never turned: {side} always had more troops.", side=leader)
        if for_player:
            return tr("The battle never turned: your side always had the most troops.")
        return tr("The battle never turned: the enemy always had more troops.")
    if pattern is LeadPattern.PULLED_AWAY:
        why = tr("The side with fewer troops never came so close again.")
    elif history.setup.versus:
        # Translators: {side} is Blue or Red.
        why = tr("From then on, {side} had more troops.", side=leader)
    elif for_player:
        why = tr("From then on, your side had the most troops.")
    else:
        why = tr("From then on, the enemy had more troops.")
    return sentences([tr("The battle turned at {time}.", time=clock(tick)), why])


def go_to_turn(tick: int) -> str:
    # Translators: A button that moves the replay to the moment at which the battle turned.
    return tr("Go to {time}", time=clock(tick))


def no_battle() -> str:
    return tr("Finish a battle first, and then press Chart.")


def bad_link(reason: str) -> str:
    # Translators: {reason} is a whole sentence.
    return tr("This chart cannot be opened. {reason}", reason=reason)
