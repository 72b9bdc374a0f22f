"""Searches for runs. Bots of many styles try a mission at a person's pace until each star is earned."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from game.balls.bots.general import general
from game.balls.bots.goal_orders import goal_order
from game.balls.bots.powers import use_powers
from game.balls.bots.stand_ins import STEADY
from game.balls.measure.runs import GESTURE, Pace, Run, proved_stars, ticking
from game.balls.rules import RULES, Game
from game.balls.rules.actions import Action
from game.balls.rules.new_game import mission_setup
from game.balls.rules.stars import stars_earned
from game.balls.rules.state import PLAYER, State
from game.balls.rules.tour import MISSIONS
from game.core.dice import Dice
from game.core.session import Session

MOST_ATTEMPTS = 600


def record_all(missions: Iterable[str]) -> dict[str, list[Run]]:
    """Searches for each mission's runs, and prints how many of its stars they earn."""
    found = {}
    for mission in missions:
        found[mission] = record(mission)
        proved = proved_stars(mission, found[mission])
        print(f"{mission}: {proved} of {len(MISSIONS[mission].stars)} stars", flush=True)
    return found


def record(mission: str) -> list[Run]:
    """Returns a few runs that together earn every star that any attempt earned."""
    kept: list[tuple[set[int], Run]] = []
    for game, run in attempts(mission, MOST_ATTEMPTS):
        stars = {star for star, earned in enumerate(stars_earned(game.state)) if earned}
        if stars.difference(*(had for had, _ in kept)):
            kept = [(had, other) for had, other in kept if not had <= stars] + [(stars, run)]
        if len(set().union(*(had for had, _ in kept))) == len(MISSIONS[mission].stars):
            break
    return [run for _, run in kept]


def attempts(mission: str, count: int) -> Iterator[tuple[Game, Run]]:
    for number in range(count):
        game, pace, style = Session(RULES, mission_setup(mission)), Pace(), _Style(number)
        run: Run = []
        intent: Action | None = None
        for tick in ticking(game):
            # It chooses as one gesture ends, and acts once a person could have made the order.
            if not intent and tick >= pace.last + GESTURE and tick % style.interval == 0:
                intent = style.choose(game.state)
            if intent and tick >= pace.earliest(intent):
                if not game.refusal(intent):
                    pace.note(tick, intent)
                    run.append((tick, RULES.pack_action(intent)))
                    game.act(intent)
                intent = None
        yield game, run


class _Style:
    """One attempt's mix of the General's and the steady stand-in's play."""

    def __init__(self, number: int) -> None:
        self.number = number
        dice = Dice(number, "style")
        self.interval = dice.pick((3, 4, 4, 12, 25, 40))
        self.powers = dice.chance(75)
        self.goal_first, self.steady = dice.pick((0, 50, 100)), dice.pick((0, 0, 25, 100))
        """The percentages of turns on which it puts the goal first, and on which it plays as the stand-in."""

    def choose(self, seen: State) -> Action | None:
        state = replace(seen, setup=replace(seen.setup, seed=self.number))  # The seed varies its choices.
        dice = Dice(self.number, "turn", state.tick)
        power = use_powers(state, PLAYER) if self.powers and PLAYER in state.setup.powers else None
        for_goal = goal_order(state) if dice.chance(self.goal_first) else None
        bot = STEADY._replace(slips=0).drag if dice.chance(self.steady) else general
        return power or for_goal or bot(state, PLAYER)
