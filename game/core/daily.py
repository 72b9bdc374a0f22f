"""The ability to offer a daily challenge. docs/maintainers/today.md says how to give it to a game."""

import datetime
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from game.core import links, routes
from game.core.challenges import TryResult
from game.core.dice import Dice
from game.core.errors import Impossible
from game.core.session import AnySession
from game.core.speeds import FULL_SPEED
from game.core.work import Work

FRIEND_PLACE = "friend"
"""The place in a challenge's address at which an OwnScreen plays back a friend's try."""


@dataclass(frozen=True)
class DailyChallenge:
    """One game's challenge on one date. Links and stored results hold all of it, so they need no list."""

    date: str
    game: str
    plan: str
    """A few words or numbers from which the game makes the set-up. What a plan makes must never change."""
    par: int

    @property
    def day(self) -> datetime.date:
        return datetime.date.fromisoformat(self.date)

    @property
    def route(self) -> routes.Route:
        return routes.Route(self.game, routes.TODAY, links.pack((self.date, self.game, self.plan, self.par)))

    def numbers(self, count: int) -> list[int]:
        """Returns the plan as whole numbers. Raises BadData unless it is exactly `count` of them."""
        words = self.plan.split()
        if len(words) != count or not all(map(str.isdigit, words)):
            raise Impossible("plan")
        return [*map(int, words)]


class DailyPreview(NamedTuple):
    """What a card on the Today screen shows once its game has been downloaded."""

    title: str
    about: str
    tags: Sequence[tuple[str, str]] = ()
    """Each is a short label, and a value in bold that may be empty."""
    draw: Callable[[Any], None] | None = None
    """Takes a Painter. A WholeGame may leave it out, to show the game's own picture of the start."""


class WholeGame(NamedTuple):
    """A challenge that is an ordinary game on the game's main screen. Today saves, shares and replays it."""

    setup: Callable[[DailyChallenge], Any]
    """Raises BadData if the plan is not one of this game's."""
    score: Callable[[AnySession], int | None]
    """Returns the score of a finished game, or None if it was lost."""
    preview: Callable[[DailyChallenge, AnySession], DailyPreview]
    running_score: Callable[[AnySession], int | None] = lambda _session: None
    """Shown during play, for a game whose own screen does not show its score."""
    player_moves: Callable[[AnySession], int] = lambda session: len(session.actions)
    speed: Callable[[AnySession], int] = lambda _session: FULL_SPEED
    starts_paused: bool = False
    is_genuine: Callable[[AnySession], Work[bool]] | None = None
    """Checks the computer's moves in a friend's try. A game needs it if its replays hold those moves."""


class TodayServices(Protocol):
    """What Today gives to a challenge that has its own screen."""

    challenge: DailyChallenge
    way_back: str
    saved_moves: list[int]
    friend_moves: list[int]
    """The moves of a friend's try. They are withheld until the player has finished a try."""

    def save(self, result: TryResult, moves: list[int]) -> bool:
        """Stores the try so far. If another tab has played on, it reopens the screen and returns False."""

    def show_score(self, score: int | None, over: bool) -> None: ...
    def verdict_on(self, result: TryResult) -> str: ...
    def share(self) -> None: ...
    def leave(self) -> None: ...


class OwnScreen(NamedTuple):
    """A challenge with its own screen, www/<game>-today.html. A try at it is a list of numbered moves."""

    content: str
    """The content file that it needs, such as "territory/puzzles.json"."""
    setup: Callable[[DailyChallenge, bytes], Any]
    """Takes that file's bytes. Raises BadData if the plan is not one of this game's."""
    result: Callable[[Any, list[int]], TryResult]
    """Returns the result that some moves lead to from a set-up."""
    preview: Callable[[Any], DailyPreview]
    page: Callable[[], Callable[[Any, TodayServices, Any, str], object]]
    """Made with `later`. The page is called with a Host, Today, the set-up and the address's place."""


class DailyBots(NamedTuple):
    """The bots that make a game's days and check their pars. The site never loads them."""

    new_day: Callable[[list[str]], tuple[Iterable[object], int]]
    """Takes the plans of all the earlier days, and returns the words of the next plan and its par."""
    par_replay: Callable[[DailyChallenge], str]
    """Plays the challenge as the bot that set its par, and returns the replay as a link would hold it."""
    lazy_winner: Callable[[DailyChallenge, bool], str | None]
    """Names a lazy strategy that wins the challenge, if one does. True asks it to try unlikely ones too."""
    length_step: int = 1
    """The length of the game's list must be a multiple of this."""


class DailyAbility(NamedTuple):
    """A game's for_today.py holds this. It is read before the game is downloaded, so it uses `later`."""

    score_text: Callable[[int], str]
    win_text: Callable[[int], str]
    play: Callable[[], WholeGame | OwnScreen]
    bots: Callable[[], DailyBots] | None = None
    higher_is_better: bool = False
    first_try_note: Callable[[], str] | None = None
    """Give this to share and compare the first try, not the best. It returns the sentence that says why."""
    target_text: Callable[[int], str] | None = None
    """Give this if `score_text` would read as a figure that must be reached exactly."""


def in_turn(day: int, choices: int, purpose: str) -> int:
    """Picks one of three or more choices for a day. They take turns, and none comes twice running."""
    lap, place = divmod(day, choices)
    order, before = (Dice(at, purpose).shuffled(range(choices)) for at in (lap, max(lap - 1, 0)))
    if lap and order[0] == before[-1]:
        order[:2] = order[1], order[0]
    return order[place]
