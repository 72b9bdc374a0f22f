"""The dialog before a mission. It shows the map, goal and stars, the best run, and a friend's challenge."""

from game.balls.progress.tour import Tour
from game.balls.rules import RULES
from game.balls.rules.new_game import mission_setup
from game.balls.rules.tour import REGIONS, Mission
from game.balls.tour.challenge import TourChallenge
from game.balls.tour.page.parts import fetch_theme, list_stars, send_challenge
from game.balls.view.effects import Effects
from game.balls.view.gestures import Pending
from game.balls.view.layout import lay_out
from game.balls.view.scene import BattleFrame, BattleScene
from game.balls.view.theme import BoardTheme
from game.balls.view.words import tour_screen as words
from game.balls.view.words.maps import goal
from game.balls.view.words.tour import mission_story, mission_title
from game.browser.canvas import Canvas
from game.browser.frames import Loop
from game.core import codec, routes
from game.core.session import Session
from game.shell.dialogs import Dialog
from game.shell.host import Host


class Briefing:
    def __init__(self, host: Host, tour: Tour) -> None:
        self._host, self._tour = host, tour
        self._box = box = host.root.find(".tour-briefing")
        self._dialog = Dialog(host.scope, box, self._forget_address)
        self._shown = host.scope.child()
        self._mission = REGIONS[0].missions[0]
        self._friend: TourChallenge | None = None
        self._theme: BoardTheme | None = None
        self._loop = Loop(host.scope, self._draw)
        self._canvas = Canvas(host.scope, box.find("canvas"), self._loop.redraw)
        host.scope.actions(box, {"start": lambda _: self._start(), "challenge": lambda _: self._challenge()})

    def open(self, mission: Mission, challenge: TourChallenge | None) -> None:
        """Shows the mission. With a friend's challenge, even a mission in a locked region can be played."""
        self._shown.close()
        self._shown = self._host.scope.child()
        self._mission, self._theme, self._friend = mission, None, challenge
        playable = self._fill()
        fetch_theme(self._shown, self._host.root, mission, self._theme_arrived)
        self._loop.redraw()
        self._dialog.open()
        self._box.find("[data-do=start]" if playable else "h2").focus()

    def say(self, text: str) -> None:
        """Shows a line in the place of a friend's challenge."""
        line = self._box.find(".tour-challenge")
        line.text(text)
        line.show()

    def follow(self, tour: Tour) -> None:
        self._tour = tour
        if self._dialog.is_open:
            self._fill()

    def _fill(self) -> bool:
        """Returns whether the mission can be played."""
        mission, challenge = self._mission, self._friend
        needed = next(region.stars_to_open for region in REGIONS if region.id == mission.region)
        playable = needed <= self._tour.total or challenge is not None or mission.id in self._tour.missions
        lines = {
            ".tour-number": words.mission_place(mission),
            "h2": mission_title(mission.id),
            ".tour-challenge": words.time_to_beat(challenge.result, challenge.player) if challenge else "",
            ".tour-story": mission_story(mission.id),
            ".tour-goal": goal(mission.map),
            ".tour-locked": "" if playable else words.locked(mission.region, needed - self._tour.total),
        }
        for selector, text in lines.items():
            line = self._box.find(selector)
            line.text(text)
            line.show(bool(text))
        self._box.find(".tour-warning").show(mission.map.opponent.powers)
        list_stars(self._box.find("ul"), mission, self._tour.stars(mission.id))
        self._show_runs(challenge)
        self._box.find("[data-do=start]").enable(playable)
        return playable

    def _show_runs(self, challenge: TourChallenge | None) -> None:
        row, best = self._box.find(".tour-best"), self._tour.missions.get(self._mission.id)
        time, watch, send = row.all("*")
        row.show(bool(challenge or best))
        time.text(words.best_time(best.result) if best else "")
        send.show(best is not None)
        if shown := challenge or best:
            watch.text(words.watch(challenged=challenge is not None))
            watch.set("href", routes.Route(RULES.name, routes.REPLAY, shown.run).fragment)

    def _forget_address(self) -> None:
        """Takes the mission out of the address, so that a reload shows the map. A challenge stays in it."""
        if not self._dialog.is_open and not self._friend:
            self._host.show_place("tour")

    def _theme_arrived(self, theme: BoardTheme) -> None:
        self._theme = theme
        self._loop.redraw()

    def _draw(self, _now: float) -> bool:
        painter = self._canvas.begin()
        painter.clear()
        if self._theme and painter.width:
            state = RULES.start(mission_setup(self._mission.id))
            scene = BattleScene(
                state, lay_out(state.board, state.setup, painter.width, painter.height, hud=0), self._theme
            )
            scene.draw(painter, BattleFrame(state, (), Effects(still=True), 0, hud=None))
        return False

    def _start(self) -> None:
        pending = codec.parse(
            codec.dumps(Pending().challenged(self._friend.result if self._friend else None))
        )
        self._host.launch(Session(RULES, mission_setup(self._mission.id)), pending)

    def _challenge(self) -> None:
        send_challenge(self._host.scope, self._mission, self._tour.missions[self._mission.id])
