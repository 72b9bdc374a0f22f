"""The flow of a Tour mission. It loads the land and flags, awards stars, and leads back to the Tour."""

from game.balls.battle.flow import GoalFlow, lines
from game.balls.progress.tour import NO_STARS, TOUR, MissionBest, Stars
from game.balls.rules import Game
from game.balls.rules.stars import stars_earned, stars_lost
from game.balls.rules.state import State
from game.balls.rules.tour import MISSIONS, MissionTopic, open_regions
from game.balls.tour import progression
from game.balls.tour.challenge import is_fair_win
from game.balls.tour.page.parts import fetch_theme, list_stars, send_challenge
from game.balls.view.theme import BoardTheme
from game.balls.view.words import tour_screen as words
from game.balls.view.words.battle import Message, time_taken
from game.balls.view.words.maps import how_won
from game.balls.view.words.tour import mission_hint
from game.core import challenges

_TAUGHT: dict[MissionTopic | None, str] = {
    MissionTopic.BLITZKRIEG: "blitzkrieg",
    MissionTopic.AIR_STRIKE: "air-strike",
    MissionTopic.SEVERAL: "select-all",
}


class MissionFlow(GoalFlow):
    offers_challenge = True

    def prepare(self) -> None:
        super().prepare()
        root = self.host.root
        self._mission, self._stored = MISSIONS[self.setup.mission], self.host.stored(TOUR)
        self._conditions, self._earned = root.all(".balls-stars")
        self._challenge = root.find("[data-do=challenge]")
        self._shown: object = ()
        self.teaches_dragging = self._mission.teaches is MissionTopic.REINFORCING
        self.scope.actions(root, {"challenge": lambda _: self._send_challenge()})
        self.scope.on_close(self._tidy_up)
        fetch_theme(self.scope, root, self._mission, self._theme_arrived)

    def _theme_arrived(self, theme: BoardTheme) -> None:
        self.theme = theme
        self.context.refresh()

    def _tidy_up(self) -> None:
        self._conditions.clear()
        self._earned.clear()
        self._challenge.show(False)

    def show_location(self) -> None:
        self.host.show_location(
            words.mission_number(self._mission), (words.title(), self.host.address("tour"))
        )

    def retry(self) -> None:
        self._back_to_tour("")

    def move_on(self) -> None:
        ahead = progression.next_mission(self._stored.value, after=self._mission.number)
        self._back_to_tour(ahead.id if ahead else "")

    def _back_to_tour(self, briefing: str) -> None:
        self.host.end()
        self.host.go("tour", briefing)

    def _send_challenge(self) -> None:
        send_challenge(self.scope, self._mission, self._stored.value.missions[self._mission.id])

    def message(self, state: State) -> Message:
        if self.to_beat:
            return Message(words.time_to_beat(self.to_beat))
        hint = mission_hint(state)
        return Message(hint, "lesson", _TAUGHT.get(self._mission.teaches, "")) if hint else Message()

    def stars_kept(self) -> Stars:
        """Returns the stars that need not be earned again."""
        return self._stored.value.stars(self._mission.id)

    def show(self, game: Game) -> None:
        super().show(game)
        mission, tour = self._mission, self._stored.value
        won, kept = game.state.result == "victory", self.stars_kept()
        lost = stars_lost(game.state)
        if self._shown == (won, kept, lost):
            return
        self._shown = (won, kept, lost)
        self._tidy_up()
        earned = stars_earned(game.state) if is_fair_win(game) else NO_STARS
        list_stars(self._conditions, mission, earned if self.host.watching else kept, lost)
        if is_fair_win(game):
            list_stars(self._earned, mission, earned)
            self._challenge.show(self.offers_challenge and mission.id in tour.missions)

    def record(self, game: Game) -> str:
        if not is_fair_win(game):
            return self.summary(game)
        mission, state = self._mission.id, game.state
        first, second, third = stars_earned(game.state)
        before, opened = self._stored.value.missions.get(mission), open_regions(self._stored.value.total)
        won = MissionBest((first, second, third), state.tick, challenges.pack_replay(game), state.speed)
        self._stored.update(lambda tour: tour.record(mission, won))
        new = [region.id for region in open_regions(self._stored.value.total) if region not in opened]
        time = time_taken(state, before.result if before else None)
        return lines(how_won(state), time, *self._challenge_lines(state), *map(words.region_opened, new))

    def summary(self, game: Game) -> str:
        if game.state.result != "victory":
            return super().summary(game)
        more = self._challenge_lines(game.state) if is_fair_win(game) else [words.sets_no_record()]
        return lines(super().summary(game), *more)

    def _challenge_lines(self, state: State) -> list[str]:
        won = challenges.win(state.tick, state.speed)
        return [words.challenge_result(won, self.to_beat)] if self.to_beat else []
