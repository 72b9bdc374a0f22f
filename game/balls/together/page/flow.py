"""The flow of a battle of two players. It waits until both are ready, and leads on to the next battle."""

from game.balls.battle.flow import Flow, lines
from game.balls.battle.play import Battle
from game.balls.progress.together import TOGETHER
from game.balls.rules import Game
from game.balls.rules.new_game import next_battle
from game.balls.rules.setup import Match
from game.balls.rules.state import State
from game.balls.together.page.seats import Seats
from game.balls.view.theme import BoardTheme
from game.balls.view.words import together as words
from game.balls.view.words.battle import Banner, time_taken
from game.browser import device


class TogetherFlow(Flow):
    starts_paused = moves_on_after_defeat = True
    after_defeat = "next"

    def prepare(self) -> None:
        self._match, self.buttons = self.setup.match or Match(), words.buttons()
        self._seats: Seats | None = None
        self._was_paused: bool | None = None
        if self.setup.mission:  # Only the World Tour loads its code.
            from game.balls.rules.tour import MISSIONS
            from game.balls.tour.page.parts import fetch_theme

            fetch_theme(self.scope, self.host.root, MISSIONS[self.setup.mission], self._theme_arrived)

    def _theme_arrived(self, theme: BoardTheme) -> None:
        self.theme = theme
        self.context.refresh()

    def seat(self, battle: Battle) -> None:
        scope, root = self.scope, self.host.root
        self._battle, self._seats = battle, Seats(scope, root, battle, self.setup.people)
        self._options = options = root.find(".balls-overlay").add_copy(root.find(".together-options"))
        scope.on_close(options.remove)
        self._start = options.find(".primary")
        self._stored = self.host.stored(TOGETHER, self._arrange)
        scope.actions(
            options,
            {
                "facing": lambda _: self._toggle("facing"),
                "swap-keys": lambda _: self._toggle("first_has_keys"),
            },
        )
        scope.actions(root, {"pause": lambda _: battle.set_paused(not battle.paused)})
        self._arrange()

    def _toggle(self, field: str) -> None:
        value = not getattr(self._stored.value, field)
        self._stored.update(lambda chosen: setattr(chosen, field, value))
        self._arrange()

    def _arrange(self) -> None:
        if self._seats and not self.scope.closed:
            chosen = self._stored.value
            mouse, self._keys = self.setup.people[:: -1 if chosen.first_has_keys else 1]
            self._seats.give_keys(self._keys)
            self._options.find(".together-devices").text(words.who_has_what(mouse, self._keys))
            self._options.find("[data-do=facing]").set("aria-pressed", chosen.facing)
            self.host.root.toggle("facing", chosen.facing)

    def show_location(self) -> None:
        self.host.show_location(
            words.battle_number(self._match), (words.title(), self.host.address("together"))
        )

    def pause_banner(self, state: State) -> Banner:
        if state.tick:
            return super().pause_banner(state)._replace(line="")
        line = lines(words.aim(self.setup, self._match), *words.handicaps(self.setup))
        return Banner("paused", words.battle_number(self._match), line)

    def show(self, game: Game) -> None:
        if not self._seats:
            return
        battle = self._battle
        self._seats.update()
        self._options.show(not game.finished)
        self._start.text(words.start(begun=game.tick > 0))
        battle.panel.buttons["restart"].show(game.tick > 0 and not game.finished)
        over = self._match.after(game.state.result == "victory").over
        battle.panel.buttons["next"].text(words.move_on(over))
        if battle.paused != self._was_paused and not game.finished:
            self._was_paused = battle.paused
            if battle.paused:
                self._start.focus()
            elif device.has_mouse():  # Elsewhere the cursor appears at the first arrow key.
                battle.view.focus_strongest(self._keys)

    def summary(self, game: Game) -> str:
        return time_taken(game.state) if game.state.celebrated else ""

    def retry(self) -> None:
        self.host.end()
        self.host.go("together")

    def move_on(self) -> None:
        self.begin(next_battle(self.setup, self._battle.game.state.result == "victory"))
