"""The rivals' table, as lines of Markdown: each against the one below, Hard and the stand-ins."""

from collections.abc import Iterator
from itertools import repeat

from game.balls.bots.forecaster import forecaster_bots
from game.balls.bots.matches import Tally
from game.balls.bots.rivals import rival_bots
from game.balls.bots.stand_ins import STEADY
from game.balls.content.rivals import RIVALS
from game.balls.measure.matches import tally
from game.balls.measure.recipes import NEAREST_RUSH
from game.balls.measure.tables import Mapper, head, percent, row, verdict
from game.balls.rules.new_game import skirmish_setup
from game.balls.rules.setup import Difficulty
from game.balls.rules.state import PLAYER, SECOND
from game.balls.view.words.rivals import rival_name

BALLS = 12
TICKS = 10 * 60 * SECOND
SENDS = 4


def against_rival(rung: int, other: int, seeds: range) -> Tally:
    """Returns one rival's results against another. It has the player's seat on every second seed."""
    home = tally(skirmish_setup(BALLS, rung=other), rival_bots(rung, PLAYER), seeds[::2], TICKS)
    away = tally(skirmish_setup(BALLS, rung=rung), rival_bots(other, PLAYER), seeds[1::2], TICKS)
    return Tally(home.wins + away.losses, home.losses + away.wins, home.drawn + away.drawn)


def rivals_table(seeds: range, run: Mapper) -> Iterator[str]:
    hard, rungs = skirmish_setup(BALLS, difficulty=Difficulty.HARD), list(RIVALS)
    setups = [skirmish_setup(BALLS, rung=rung) for rung in rungs]
    steps = [percent(result) for result in run(against_rival, rungs[1:], rungs, repeat(seeds))]
    players = [rival_bots(rung, PLAYER) for rung in rungs]
    on_hard = [percent(result) for result in run(tally, repeat(hard), players, repeat(seeds), repeat(TICKS))]
    steady = map(percent, run(tally, setups, repeat(STEADY.bots), repeat(seeds), repeat(TICKS)))
    rush = map(percent, run(tally, setups, repeat(NEAREST_RUSH.bots), repeat(seeds), repeat(TICKS)))
    columns = ["Rival", "Beats the one below", "Beats Hard", "Loses to Steady", "Loses to a rush"]
    yield from head(f"The rivals on {BALLS} balls", columns)
    for rung, *cells in zip(rungs, [None, *steps], on_hard, steady, rush, strict=True):
        yield row([f"{rung}, {rival_name(rung)}", *("" if one is None else f"{one:.0f}%" for one in cells)])

    yield from head("The forecasting bot's wins", ["Pace", "Hard", rival_name(rungs[-1])])
    on_top = []
    for pace, bots in (
        ("Four orders a second", forecaster_bots(sends=SENDS)),
        ("One action", forecaster_bots()),
    ):
        shares = [*map(percent, run(tally, (hard, setups[-1]), repeat(bots), repeat(seeds), repeat(TICKS)))]
        on_top.append(shares[-1])
        yield row([pace, *(f"{share:.0f}%" for share in shares)])
    yield ""
    yield verdict(all(60 <= step <= 85 for step in steps), "each rival beats the one below in 60 to 85%")
    yield verdict(min(on_hard[-2:]) > 50, "the top two beat Hard")
    yield verdict(max(on_top) <= 50, "the forecasting bot wins at most half against the top one")
