"""Whether a listed challenge still has its par, and still defeats the lazy recipes."""

from collections.abc import Iterator
from datetime import timedelta

from game.balls.daily import measure as battles
from game.balls.daily import plan_of as battle_plan
from game.core.dice import Dice
from game.core.session import AnySession, Session
from game.territory.daily import measure as puzzles
from game.today import contests, days
from game.today.days import Challenge, Days
from game.today.measure import making
from game.today.results import Outcome, Result
from game.world.daily import measure as terms
from game.world.daily import plan_of as term_plan
from game.world.measure.players import PLAYERS


def listed() -> Days:
    return Days(making.PATH.read_text("utf-8"))


def sample(count: int, seed: int) -> list[Challenge]:
    """Those of so many days."""
    found = listed()
    numbers = sorted(Dice(seed, "sample").shuffled(range(len(found)))[:count])
    return [challenge for number in numbers for challenge in found.on(days.FIRST_DAY + timedelta(number))]


def par_run(challenge: Challenge) -> AnySession:
    """The bot's actions, made again in the very set-up that a player gets."""
    balls = challenge.game == "balls"
    run: AnySession = battles.run(battle_plan(challenge)) if balls else terms.run(term_plan(challenge))
    again = Session(run.rules, contests.setup(challenge))
    again.times, again.actions = run.times, run.actions
    again = again.retry_from(len(run.actions))
    again.retried = False
    while again.tick < run.tick:
        again.step()
    return again


def faults(challenge: Challenge, every_recipe: bool = False) -> Iterator[str]:
    if challenge.game == "territory":
        got = Result(Outcome.WON, sum(puzzles.run(challenge.plan).slips))
        lazy = puzzles.lazy_winner(tuple(challenge.plan.split()))
    elif challenge.game == "balls":
        got, lazy = contests.result(par_run(challenge)), battles.lazy_winner(battle_plan(challenge))
    else:
        plan = term_plan(challenge)
        recipes = terms.lazy(plan)
        recipes += [name for name in PLAYERS if every_recipe and name[:5] == "only " and name not in recipes]
        got, lazy = contests.result(par_run(challenge)), terms.lazy_winner(plan, recipes)
    name = f"{challenge.date} {challenge.game}"
    if got != Result(Outcome.WON, challenge.par):
        yield f"{name}: par is {challenge.par}, but the bot's run is {got.outcome.name} {got.score}"
    if lazy:
        yield f"{name}: falls to the recipe {lazy!r}"
