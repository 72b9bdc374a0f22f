"""The screens before a game: the title, the objectives and the levels. Each has an address, for Back."""

from collections.abc import Callable
from dataclasses import replace

from game.shell import data, language
from game.shell.host import Host
from game.territory.page.parts import SoundPlayer
from game.territory.progress import PROGRESS
from game.territory.rules.model import Colour, Level, Setup
from game.territory.view.words import screens

FIRST, LEVELS, TABLE = "start", "levels", "table"
FREE = "free"
"""The place that shows the levels with Free play chosen."""
_BEFORE = {"objectives": FIRST, LEVELS: "objectives", FREE: FIRST, TABLE: FIRST}


class StartScreens:
    def __init__(self, host: Host, sound: SoundPlayer, begin: Callable[[Setup], None]) -> None:
        self._host, self._sound = host, sound
        root = host.root
        self._screens = {screen.get("data-screen"): screen for screen in root.all("[data-screen]")}
        self._place = FIRST
        self._chosen: Setup = language.carry(host.scope, "set-up", lambda: self._chosen) or Setup()
        """The chosen set-up is not stored, so that every visit starts with the standard game."""
        self._progress = host.stored(PROGRESS, self._show_choices)
        self._levels = dict(zip(Level, root.all("[data-do=level]"), strict=True))
        self._free, self._red = root.find("[data-do=free]"), root.find("[data-do=red]")
        self._assigned, self._lead = root.find(".assigned"), root.find(".choose .lead")
        handlers: dict[str, Callable[[str], object]] = {
            "screen": self._turn_to,
            "lesson": lambda topic: self._open_mode("learn", topic),
            "level": lambda level: begin(replace(self._chosen, level=Level(int(level)))),
            "assigned": lambda _: begin(host.invited),
            "leave-assignment": self._leave_assignment,
            "free": self._toggle_free,
            "red": lambda _: self._choose(replace(self._chosen, side=self._chosen.side.other)),
        }
        host.scope.actions(root, handlers)

    def show(self, place: str, focus: bool = True) -> None:
        self._place, screen = place, self._screens[LEVELS if place == FREE else place]
        self._chosen = replace(self._chosen, free=place == FREE)
        for other in self._screens.values():
            other.show(other is screen)
        for slot in screen.all(".volume-slot"):
            slot.put(self._sound.control)
        for slot in screen.all(".assigned-slot"):
            slot.put(self._assigned)
        self._progress.reload()  # A game may have been won since these screens were last shown.
        self._show_choices()
        self._show_location()
        if place == FIRST:
            self._show_last_game()
        if focus:
            self._host.root.scroll_to_top()
            screen.find("h1").focus()

    def _show_location(self) -> None:
        here, back = screens.location(self._place), _BEFORE.get(self._place)
        self._host.show_location(here, (screens.location(back), self._host.address(back)) if back else None)

    def _show_last_game(self) -> None:
        link, last = self._host.root.find(".last-game"), self._host.last_game()
        link.show(last is not None)
        if waiting := len(data.LIBRARY.visible("territory", your_move=True)):
            self._host.root.find("#territory-friend-line").text(screens.your_move_in(waiting))
        if last:
            link.set("href", last.address)
            link.find("small").text(last.words)

    def _toggle_free(self, _arg: str) -> None:
        place = LEVELS if self._place == FREE else FREE
        self._host.show_place(place)
        self.show(place, focus=False)

    def _pin_address(self) -> None:
        """Gives this screen its own address. Back to `#/territory` would resume the open game instead."""
        self._host.show_place(self._place)

    def _turn_to(self, place: str) -> None:
        self._pin_address()
        self._host.show_place(place, push=True)
        self.show(place)

    def _open_mode(self, mode: str, rest: str) -> None:
        self._pin_address()
        self._host.go(mode, rest)

    def _leave_assignment(self, _arg: str) -> None:
        self._host.end()
        self.show(self._place)

    def _choose(self, setup: Setup) -> None:
        self._chosen = setup
        self._show_choices()

    def _show_choices(self) -> None:
        host = self._host
        invited: Setup | None = host.invited
        setup, beaten = invited or self._chosen, self._progress.value.beaten
        for link in host.root.all("a[data-place]"):
            link.set("href", host.address(link.get("data-place") or ""))
        self._assigned.show(invited is not None)
        self._assigned.find("p").text(screens.kept_setup(setup))
        for level, button in self._levels.items():
            button.enable(not invited or (level is invited.level and not invited.two_players))
            button.find(".beaten").show(level in beaten)
        for button, pressed in ((self._free, setup.free), (self._red, setup.side is Colour.RED)):
            button.set("aria-pressed", pressed)
            button.enable(not invited)
        for card in host.root.all(".own-choice"):
            card.show(not invited)
        self._lead.text(screens.who_starts(setup))
