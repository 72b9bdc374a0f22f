"""Sample games for tests and benchmarks, which bots play up to a useful moment."""

from dataclasses import replace

from game.balls.bots import opponents
from game.balls.bots.general import general
from game.balls.bots.stand_ins import STEADY
from game.balls.bots.turns import ScheduledBot, advance
from game.balls.measure.matches import play
from game.balls.rules import Game
from game.balls.rules.actions import HALF, Send
from game.balls.rules.nations import PlayerNation
from game.balls.rules.new_game import level_setup, map_setup, mission_setup, skirmish_setup
from game.balls.rules.refusals import source_refusal
from game.balls.rules.setup import Difficulty
from game.balls.rules.setup_maps import HUMAN_PACE
from game.balls.rules.state import NEUTRAL, PLAYER, SECOND, Side, State
from game.balls.rules.tour import MISSIONS


def sample_sessions() -> dict[str, Game]:
    skirmish = skirmish_setup(24, 2, PlayerNation.JAPAN, Difficulty.HARD, seed=7)
    own_map = map_setup(replace(MISSIONS["spice"].map, name="Spice Islands"), PlayerNation.UK, seed=5)
    return {
        "level-4": play(level_setup(4, PlayerNation.BRAZIL, seed=1), STEADY.bots, 25 * SECOND),
        "level-1-won": play(level_setup(1, PlayerNation.FRANCE, seed=2), STEADY.bots),
        "skirmish": play(skirmish, STEADY.bots, 30 * SECOND),
        "hard-lost": play(level_setup(3, PlayerNation.INDIA, Difficulty.HARD, seed=3), []),
        "mission": play(mission_setup("north-sea"), STEADY.bots),
        "own-map": play(own_map, STEADY.bots, 25 * SECOND),
    }


def level_4_battle() -> Game:
    """Level 4 with the roads full, and five seconds of fighting ahead that need no input."""
    game = play(level_setup(4, PlayerNation.GERMANY, seed=3), STEADY._replace(opening=0).bots, 40 * SECOND)
    _play_on(game, [], 6 * SECOND)
    _play_on(game, [ScheduledBot(PLAYER, _barrage, 3)], 4 * SECOND)
    return game


def big_skirmish() -> Game:
    """Sixty balls against the best opponent, with about 1,000 arrows in flight for five seconds."""
    game = play(
        skirmish_setup(60, 1, PlayerNation.GERMANY, Difficulty.HARD, seed=3),
        [ScheduledBot(PLAYER, general, HUMAN_PACE)],
        70 * SECOND,
    )
    _play_on(game, [], 25 * SECOND)
    _play_on(game, [ScheduledBot(PLAYER, _barrage, HUMAN_PACE // 2)], 26)
    return game


def last_mission() -> Game:
    """The whole world's map in mid-battle, with five seconds of fighting ahead that need no input."""
    return play(mission_setup("world"), STEADY.bots, 40 * SECOND)


def _play_on(game: Game, player: list[ScheduledBot], ticks: int) -> None:
    bots = [*opponents(game.state), *player]
    for _ in range(ticks):
        advance(game, bots)


def _barrage(state: State, side: Side) -> Send | None:
    """Sends troops to a far enemy, to fill the roads: from every ball in a Skirmish, else the fullest."""
    able = [ball for ball in state.balls_of(side) if not source_refusal(state, side, ball)]
    if not able:
        return None
    fullest = max(able, key=state.troops)
    nearest = state.board.reach(fullest).nearest
    farthest = [ball for ball in nearest if state.owners[ball] not in (side, NEUTRAL)][-3:]
    target = farthest[state.orders % len(farthest)]
    return (
        Send(side, tuple(able), target, 25) if state.setup.skirmish else Send(side, (fullest,), target, HALF)
    )
