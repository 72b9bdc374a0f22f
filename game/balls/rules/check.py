"""Checks set-ups and saved states. A value can have the right types and still be impossible in play."""

from dataclasses import replace

from game.balls.content.generals import GENERALS
from game.balls.content.rivals import RIVALS
from game.balls.rules.actions import Action, Send, SlowDown
from game.balls.rules.advantages import TraitName, valid_advantages
from game.balls.rules.board import MOST_BALLS
from game.balls.rules.faults import faults
from game.balls.rules.goals import defeat, has_a_ball
from game.balls.rules.levels import LEVELS
from game.balls.rules.maps import GoalKind, Map
from game.balls.rules.new_game import mission_setup
from game.balls.rules.play import BLITZ_COOLDOWN, BLITZ_LASTS, STRIKE_COOLDOWN
from game.balls.rules.refusals import MOST_SWARMS
from game.balls.rules.setup import FEWEST_BALLS, MOST_RIVALS, ConquestLabel, Setup, SetupMode
from game.balls.rules.setup_maps import board_of, map_of
from game.balls.rules.state import NEUTRAL, PLAYER, TROOP, Side, State, SwarmState
from game.core.dice import SEEDS
from game.core.errors import Impossible, NewerData
from game.core.speeds import FULL_SPEED

_LARGEST = 10**8
"""No real game has this many ticks, orders or troops."""
_SHARED_FIELDS = ("mode", "nation", "seed", "powers", "opponent_version")
_OWN_FIELDS = {
    SetupMode.LEVEL: ("level", "difficulty"),
    SetupMode.SKIRMISH: ("balls", "rivals", "difficulty", "rung", "duel", "advantages"),
    SetupMode.MISSION: ("mission",),
    SetupMode.CUSTOM: ("map", "duel", "advantages", "conquest"),
    SetupMode.TOGETHER: ("balls", "mission", "map", "rung", "advantages", "match"),
}


def check_setup(setup: Setup) -> None:
    own = {name: getattr(setup, name) for name in _OWN_FIELDS[setup.mode]}
    shared = {name: getattr(setup, name) for name in _SHARED_FIELDS}
    _require(setup == Setup(**shared, **own), "mode")
    _require(setup.opponent_version >= 0, "opponent")
    if setup.opponent_version > max(GENERALS):
        raise NewerData
    _require(0 <= setup.seed < SEEDS, "seed")
    _require(NEUTRAL not in setup.powers and list(setup.powers) == sorted(set(setup.powers)), "powers")
    _require(valid_advantages(setup.advantages), "advantages")
    match setup.mode:
        case SetupMode.LEVEL:
            _require(setup.level in LEVELS, "level")
        case SetupMode.SKIRMISH:
            _require(1 <= setup.rivals <= MOST_RIVALS, "rivals")
            _require(not setup.rung or setup.rung in RIVALS, "opponent")
            fair = setup.balls % (setup.rivals + 1) == 0
            _require(fair and FEWEST_BALLS <= setup.balls <= MOST_BALLS, "balls")
        case SetupMode.MISSION:
            _check_mission(setup)
        case SetupMode.CUSTOM:
            if setup.map is None or faults(setup.map):
                raise Impossible("map")
            _require(PLAYER not in setup.powers or setup.map.goal.kind is not GoalKind.NO_POWERS, "powers")
            if setup.conquest:
                _check_conquest(setup.conquest, setup.map)
        case SetupMode.TOGETHER:
            _check_together(setup)


def _check_together(setup: Setup) -> None:
    _require(setup.match is not None and not setup.match.over, "match")
    _require(not setup.rung or setup.rung in RIVALS, "opponent")
    _require(setup.nation is Setup.nation, "nation")
    _require(sum(map(bool, (setup.balls, setup.mission, setup.map))) == 1, "map")
    if setup.mission:
        _standard_mission(setup.mission)
    elif setup.map:
        _require(not faults(setup.map), "map")
    else:
        _require(setup.balls % 4 == 0 and FEWEST_BALLS <= setup.balls <= MOST_BALLS, "balls")
    _require(all(map(map_of(setup).balls_of, setup.people)), "map")
    production = (one.trait is TraitName.PRODUCTION and one.side in setup.people for one in setup.advantages)
    _require(all(production), "advantages")


def _check_conquest(label: ConquestLabel, map: Map) -> None:
    """The battle is drawn with the front's land and the player's flag, so both must exist and fit."""
    from game.balls.rules.tour import COUNTRIES  # Only the Tour's maps load its content.

    land = map_of(_standard_mission(label.front))
    _require([ball.country for ball in map.balls] == [ball.country for ball in land.balls], "map")
    _require(label.home in COUNTRIES and label.number > 0, "run")


def _check_mission(setup: Setup) -> None:
    """Only the seed may differ from the mission's own set-up, so that a link cannot make it easier."""
    _require(setup == replace(_standard_mission(setup.mission), seed=setup.seed), "mission")


def _standard_mission(mission: str) -> Setup:
    try:
        return mission_setup(mission)
    except KeyError:
        raise NewerData from None


def check(state: State) -> None:
    check_setup(state.setup)
    _require(state.board == board_of(state.setup), "map")
    sides = {ball.owner for ball in state.map.balls}
    _require(_valid_balls(state, sides), "balls")
    counts = (state.tick, state.orders, state.losses, state.held)
    _require(all(0 <= count < _LARGEST for count in counts) and state.held <= state.tick, "clock")
    _require(len(state.powers) == len(Side), "powers")
    _require(all(_valid_powers(state, side) for side in Side), "powers")
    landings = [swarm.lands for swarm in state.swarms]
    _require(len(landings) <= len(Side) * MOST_SWARMS and landings == sorted(landings), "swarms")
    _require(all(_valid_swarm(state, swarm, sides) for swarm in state.swarms), "swarms")


def agrees(state: State, setup: Setup, ticks: int, actions: list[Action]) -> bool:
    orders = sum(isinstance(action, Send) and action.side is PLAYER for action in actions)
    on_time = state.tick <= ticks if state.result else state.tick == ticks
    speed = min((action.speed for action in actions if isinstance(action, SlowDown)), default=FULL_SPEED)
    return state.setup == setup and (state.orders, state.speed) == (orders, speed) and on_time


def _require(valid: bool, part: str) -> None:
    if not valid:
        raise Impossible(part)


def _valid_balls(state: State, sides: set[Side]) -> bool:
    return (
        len(state.owners) == len(state.garrisons) == len(state.board.spots)
        and all(0 <= garrison < _LARGEST * TROOP for garrison in state.garrisons)
        and sides.issuperset(state.owners)
        and (defeat(state) is not None if state.result == "defeat" else has_a_ball(state))
    )


def _valid_powers(state: State, side: Side) -> bool:
    tick, powers, traits = state.tick, state.powers[side], state.traits[side]
    return (
        0 <= powers.blitz_ends <= tick + BLITZ_LASTS * traits.blitz_length // 100
        and 0 <= powers.blitz_ready <= tick + BLITZ_COOLDOWN
        and 0 <= powers.strike_ready <= tick + STRIKE_COOLDOWN * traits.strike_wait // 100
    )


def _valid_swarm(state: State, swarm: SwarmState, sides: set[Side]) -> bool:
    balls = range(len(state.owners))
    return (
        swarm.side in sides - {NEUTRAL}
        and swarm.source in balls
        and swarm.target in balls
        and swarm.source != swarm.target
        and 0 < swarm.troops < _LARGEST
        and 0 <= swarm.left <= state.tick < swarm.lands < _LARGEST
    )
