"""The flows of a mission that a teacher has set, by itself or as one of several."""

from game.balls.battle.flow import AssignedFlow, FlowContext
from game.balls.progress.mission_sets import MISSION_SETS, KeptTry
from game.balls.progress.tour import NO_STARS, Stars
from game.balls.rules import Game
from game.balls.rules.setup import Setup
from game.balls.tour.mission_sets import WORK, read_set, stars_of
from game.balls.tour.page.mission import MissionFlow
from game.balls.view.words import assignments as words
from game.balls.view.words.tour_screen import mission_number
from game.core import challenges


class AssignedMissionFlow(AssignedFlow, MissionFlow):
    offers_challenge = False

    def stars_kept(self) -> Stars:
        """Only the stars of one battle are marked, so those from the World Tour do not show."""
        return NO_STARS


class MissionInSetFlow(AssignedMissionFlow):
    """Keeps the pupil's best try, and leads back to the list from which they hand in."""

    def __init__(self, context: FlowContext, setup: Setup, token: str) -> None:
        super().__init__(context, setup)
        self.mission_set, self.buttons = token, words.set_buttons()

    def show_location(self) -> None:
        back = words.title(), self.host.address(WORK, self.mission_set)
        self.host.show_location(mission_number(self._mission), back)

    def retry(self) -> None:
        self.host.end()
        self.host.go(WORK, self.mission_set)

    def record(self, game: Game) -> str:
        key = read_set(self.mission_set).key(self.setup.mission)
        new = KeptTry(stars_of(game.state), challenges.pack_replay(game, with_setup=False))
        self.host.stored(MISSION_SETS).update(lambda tries: tries.keep(key, new))
        return super().record(game)
