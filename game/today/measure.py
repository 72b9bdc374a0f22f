"""Has the games' bots make more days and check the listed ones. The site never loads this module."""

from collections.abc import Iterator
from datetime import timedelta
from pathlib import Path
from typing import Any

from game.core.challenges import win
from game.core.daily import DailyChallenge, OwnScreen
from game.core.dice import Dice
from game.core.work import finish
from game.today import offers
from game.today.days import FIRST_DAY, DayLists

PACKAGE = Path(__file__).parents[1]
LISTS = {game: PACKAGE / game / "daily" / "days.txt" for game in offers.ABILITIES}


def list_texts() -> dict[str, str]:
    return {game: path.read_text("utf-8") for game, path in LISTS.items()}


def setup(challenge: DailyChallenge) -> Any:
    if isinstance(kind := offers.play(challenge), OwnScreen):
        return offers.setup(challenge, (PACKAGE / kind.content.replace("/", "/content/")).read_bytes())
    return offers.setup(challenge)


def sample(count: int, seed: int) -> list[DailyChallenge]:
    """Returns the challenges of `count` days, which are picked by the seed."""
    lists = DayLists(list_texts())
    numbers = sorted(Dice(seed, "sample").shuffled(range(max(map(len, lists.days.values()))))[:count])
    return [challenge for number in numbers for challenge in lists.on(FIRST_DAY + timedelta(number))]


def faults(challenge: DailyChallenge, thorough: bool = False) -> Iterator[str]:
    """Reports a par that the bot's replay does not prove, and a lazy strategy that wins."""
    if bots := offers.ABILITIES[challenge.game].bots:
        name = f"{challenge.date} {challenge.game}"
        got = finish(offers.replayed(challenge, setup(challenge), bots().par_replay(challenge)))
        if got != win(challenge.par):
            yield f"{name}: par is {challenge.par}, but the bot's run is {got.outcome.name} {got.score}"
        if lazy := bots().lazy_winner(challenge, thorough):
            yield f"{name}: falls to the recipe {lazy!r}"


def new_days(lists: DayLists, length: int) -> Iterator[tuple[str, str]]:
    """Lengthens the lists in memory, and yields the game and the text of each new day.

    Raises ValueError at once if a game's list cannot have that length.
    """
    makers = {game: ability.bots() for game, ability in offers.ABILITIES.items() if ability.bots}
    for game, bots in makers.items():
        if length % bots.length_step:
            raise ValueError(f"{length} is not a multiple of {bots.length_step}, as {game}'s list must be")
    for game, bots in makers.items():
        while len(days := lists.days[game]) < length:
            plan, par = bots.new_day([day.rpartition(" ")[0] for day in days])
            days.append(" ".join(map(str, (*plan, par))))
            yield game, days[-1]
