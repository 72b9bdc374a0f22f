"""A World Tour challenge is the replay of a won mission. Playing it through proves its time."""

from typing import NamedTuple

from game.balls.bots.checking import is_genuine
from game.balls.rules import RULES, Game
from game.balls.rules.new_game import mission_setup
from game.balls.rules.setup import SetupMode
from game.balls.view.words.tour_screen import not_a_challenge
from game.core import challenges
from game.core.errors import BadData
from game.core.work import Work


class TourChallenge(NamedTuple):
    mission: str
    result: challenges.TryResult
    player: str
    run: str


def is_fair_win(game: Game) -> bool:
    """Whether the game is a win of an unaltered mission, played from its start."""
    setup = game.setup
    unaltered = setup.mode is SetupMode.MISSION and setup == mission_setup(setup.mission)
    return unaltered and game.state.result == "victory" and not game.retried


def verify_challenge(run: str) -> Work[TourChallenge | BadData]:
    """Returns the challenge in a replay's token, or the reason why it is not one."""
    refusal = BadData(not_a_challenge())
    try:
        record = challenges.read_replay(run, RULES.name, refusal=refusal)
        game = yield from challenges.verify_replay(RULES, record)
    except BadData as error:
        return error
    if not is_fair_win(game):
        return refusal
    if not (yield from is_genuine(game)):
        return challenges.not_genuine()
    won = challenges.win(game.state.tick, game.state.speed)
    return TourChallenge(game.setup.mission, won, record.player, run)
