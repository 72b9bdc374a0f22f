"""Describes a map's goal and its opponent.

Translators: A battle’s goal. A region is a round base that holds troops, an order is one sending of troops,
and the powers are Blitzkrieg and Air Strike. {time} is like 1:05.
"""

from game.balls.rules.goals import Defeat, defeat, enemies_left, progress
from game.balls.rules.maps import BotKind, GoalKind, Map
from game.balls.rules.state import SECOND, State
from game.balls.view.words.names import clock
from game.balls.view.words.rivals import rival_title
from game.core.text import tr, tr_n


def commander_name(bot: BotKind) -> str:
    if bot.rung:
        return rival_title(bot.rung)
    return {
        BotKind.RAIDER: tr("The classic AI"),
        # Translators: The stronger computer opponent, named for the army rank.
        BotKind.GENERAL: tr("The General"),
    }[bot]


def goal_name(kind: GoalKind) -> str:
    return {
        GoalKind.EVERYTHING: tr("Take everything"),
        GoalKind.ENEMIES: tr("Beat every enemy"),
        GoalKind.CAPITAL: tr("Take the capital"),
        # Translators: Survive until the time is up.
        GoalKind.HOLD_OUT: tr("Hold out"),
        GoalKind.FACTORIES: tr("Hold the factories"),
        GoalKind.ALLY: tr("Keep an ally alive"),
        GoalKind.FEW_ORDERS: tr("Win in few orders"),
        GoalKind.NO_POWERS: tr("Win without powers"),
    }[kind]


def goal(map: Map) -> str:
    time = clock(map.goal.seconds * SECOND)
    match map.goal.kind:
        case GoalKind.EVERYTHING:
            return tr("Take every region")
        case GoalKind.ENEMIES:
            return tr("Take every enemy region")
        case GoalKind.CAPITAL:
            return (
                tr("Take the capital within {time}", time=time)
                if map.goal.seconds
                else tr("Take the capital")
            )
        case GoalKind.HOLD_OUT:
            return tr("Defend the marked region for {time}, or take every enemy region", time=time)
        case GoalKind.FACTORIES:
            return tr(
                "Hold all the factories for {time} without a break, or take every enemy region", time=time
            )
        case GoalKind.ALLY:
            return tr("Keep your ally alive for {time}, or take every enemy region", time=time)
        case GoalKind.FEW_ORDERS:
            return tr_n(
                "Take every enemy region with just {n} order",
                "Take every enemy region with at most {n} orders",
                map.goal.orders,
            )
        case GoalKind.NO_POWERS:
            return tr("Take every enemy region without powers")


def goal_progress(state: State) -> str:
    """Says how near the goal is, or "" for a capital with no deadline, or once time no longer counts."""
    if state.result == "victory":
        return tr("Goal reached")
    match progress(state):
        case GoalKind.EVERYTHING, (held, balls):
            # Translators: Balls or factories that the player holds.
            return tr("{held} of {all} held", held=held, all=balls)
        case GoalKind.ENEMIES | GoalKind.NO_POWERS, (enemies,):
            return tr_n("{n} enemy region left", "{n} enemy regions left", enemies)
        case GoalKind.FEW_ORDERS, (orders,):
            return tr_n("{n} order left", "{n} orders left", orders)
        case GoalKind.FACTORIES, (held, factories, _) if held < factories:
            return tr("{held} of {all} held", held=held, all=factories)
        case _, (*_, seconds) if state.map.goal.seconds and not state.result:
            # Translators: Time left.
            return tr("{time} to go", time=clock(seconds * SECOND))
    return ""


def how_won(state: State) -> str:
    """Says which way a game was won, or "" if its goal offers only one."""
    time = clock(state.map.goal.seconds * SECOND)
    held = {
        GoalKind.HOLD_OUT: tr("You defended the marked region for {time}.", time=time),
        GoalKind.FACTORIES: tr("You held all the factories for {time}.", time=time),
        GoalKind.ALLY: tr("You kept your ally alive for {time}.", time=time),
    }.get(state.map.goal.kind, "")
    return tr("You won because no enemy is left.") if held and not enemies_left(state) else held


def why_lost(state: State) -> str:
    """Says why a game ended in defeat."""
    return {
        Defeat.NO_BALL: tr("You have no regions left."),
        Defeat.OUT_OF_TIME: tr("Time ran out."),
        Defeat.OUT_OF_ORDERS: tr("Your orders ran out."),
        Defeat.POST_LOST: tr("You lost the region that you had to defend."),
        Defeat.ALLY_LOST: tr("Your ally has no regions left."),
    }[defeat(state) or Defeat.NO_BALL]
